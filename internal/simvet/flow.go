package simvet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/cfg"
)

// statement is a node of a function's control-flow graph.
type statement struct {
	// node is nil where a block only begins.
	node           ast.Node
	assignments    []assignment
	next, previous []*statement
	// entry marks where the function begins.
	entry bool
}

// assignment has a nil value if that is not one expression.
type assignment struct{ place, value ast.Expr }

// site is an expression, and the statement at which it is evaluated.
type site struct {
	ast.Expr
	at *statement
}

// statementsOf returns those of a function's body, less those of the function literals in it.
func statementsOf(body *ast.BlockStmt) (all []*statement) {
	graph := cfg.New(body, func(*ast.CallExpr) bool { return true })
	starts := make([]*statement, len(graph.Blocks))
	for i, block := range graph.Blocks {
		starts[i] = &statement{entry: i == 0}
		if loop, ok := block.Stmt.(*ast.RangeStmt); ok && block.Kind == cfg.KindRangeBody && loop.Value != nil {
			starts[i].assignments = []assignment{{loop.Value, &ast.IndexExpr{X: loop.X, Index: loop.Key}}}
		}
	}
	for i, block := range graph.Blocks {
		last := starts[i]
		for _, node := range block.Nodes {
			s := &statement{node: node, assignments: assignmentsOf(node)}
			last.leadTo(s)
			all, last = append(all, s), s
		}
		for _, successor := range block.Succs {
			last.leadTo(starts[successor.Index])
		}
	}
	return all
}

func (s *statement) leadTo(next *statement) {
	s.next, next.previous = append(s.next, next), append(next.previous, s)
}

func assignmentsOf(node ast.Node) (assignments []assignment) {
	var places, values []ast.Expr
	switch node := node.(type) {
	case *ast.AssignStmt:
		places, values = node.Lhs, node.Rhs
	case *ast.ValueSpec:
		for _, name := range node.Names {
			places = append(places, name)
		}
		values = node.Values
	}
	for i, place := range places {
		assignments = append(assignments, assignment{place: place})
		if len(values) == len(places) {
			assignments[i].value = values[i]
		}
	}
	return assignments
}

// nodes lists the syntax that the statement itself runs.
func (s *statement) nodes() (nodes []ast.Node) {
	if s.node == nil {
		return nil
	}
	ast.Inspect(s.node, func(node ast.Node) bool {
		_, literal := node.(*ast.FuncLit)
		if node != nil && !literal {
			nodes = append(nodes, node)
		}
		return !literal
	})
	return nodes
}

func (s *statement) calls() (calls []*ast.CallExpr) {
	for _, node := range s.nodes() {
		if call, ok := node.(*ast.CallExpr); ok {
			calls = append(calls, call)
		}
	}
	return calls
}

func forward(s *statement) []*statement  { return s.next }
func backward(s *statement) []*statement { return s.previous }

// reach goes one way from a statement, until one of the places is assigned.
func (f *flow) reach(from *statement, way func(*statement) []*statement, places ...ast.Expr) (passed, stops []*statement) {
	return reach(from, way, func(s *statement) bool {
		return slices.ContainsFunc(places, func(place ast.Expr) bool { return f.assigns(s, place) })
	})
}

// reach returns the statements that lie one way from another, and those at which it stopped.
func reach(from *statement, way func(*statement) []*statement, stop func(*statement) bool) (passed, stops []*statement) {
	seen := map[*statement]bool{}
	for queue := slices.Clone(way(from)); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		switch {
		case seen[s]:
		case stop(s):
			stops = append(stops, s)
		default:
			passed, queue = append(passed, s), append(queue, way(s)...)
		}
		seen[s] = true
	}
	return passed, stops
}

func (f *flow) assigns(s *statement, place ast.Expr) bool {
	return slices.ContainsFunc(s.assignments, func(a assignment) bool { return f.same(a.place, place) })
}

// same reports whether two expressions are written alike, from the same variable.
func (f *flow) same(a, b ast.Expr) bool {
	return a != nil && b != nil && f.root(a) == f.root(b) && types.ExprString(ast.Unparen(a)) == types.ExprString(ast.Unparen(b))
}

// root returns the variable that an expression begins with, or nil.
func (f *flow) root(e ast.Expr) *types.Var {
	for container(e) != nil {
		e = container(e)
	}
	name, ok := ast.Unparen(e).(*ast.Ident)
	if !ok {
		return nil
	}
	variable, _ := f.info.ObjectOf(name).(*types.Var)
	return variable
}

// container returns x from x.f, x[i], x[i:j], *x or &x, and nil from anything else.
func container(e ast.Expr) ast.Expr {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return e.X
	case *ast.IndexExpr:
		return e.X
	case *ast.SliceExpr:
		return e.X
	case *ast.StarExpr:
		return e.X
	case *ast.UnaryExpr:
		return e.X
	}
	return nil
}
