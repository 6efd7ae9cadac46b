package simvet

import (
	"go/ast"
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
	// effects is nil until they are worked out.
	effects *effects
}

// assignment has a nil value if that is not one expression.
type assignment struct{ place, value ast.Expr }

// elementOf makes up an expression for any element of a list.
func elementOf(list ast.Expr) ast.Expr { return &ast.IndexExpr{X: list} }

// statementsOf returns those of a function's body, less those of the function literals in it.
func (c *checker) statementsOf(body *ast.BlockStmt) []*statement {
	all, known := c.statements[body]
	if known {
		return all
	}
	graph := cfg.New(body, func(*ast.CallExpr) bool { return true })
	starts := make([]*statement, len(graph.Blocks))
	for i, block := range graph.Blocks {
		starts[i] = &statement{entry: i == 0}
		if loop, ok := block.Stmt.(*ast.RangeStmt); ok && block.Kind == cfg.KindRangeBody && loop.Value != nil {
			starts[i].assignments = []assignment{{loop.Value, elementOf(loop.X)}}
		}
	}
	for i, block := range graph.Blocks {
		if !block.Live {
			continue
		}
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
	c.statements[body] = all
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

func isEntry(s *statement) bool { return s.entry }

func forward(s *statement) []*statement  { return s.next }
func backward(s *statement) []*statement { return s.previous }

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

func anyReached(from *statement, way func(*statement) []*statement, test func(*statement) bool) bool {
	_, found := reach(from, way, test)
	return len(found) > 0
}

// before lists the statements that follow one, as far as those that pass a test. It
// leaves out any that could also come after one of those, since a condition may see to that.
func before(from *statement, stop func(*statement) bool) []*statement {
	passed, stops := reach(from, forward, stop)
	all := slices.Concat(passed, stops)
	for _, end := range stops {
		if end != from {
			after, _ := reach(end, forward, func(s *statement) bool { return s == from })
			all = slices.DeleteFunc(all, func(s *statement) bool { return slices.Contains(after, s) })
		}
	}
	return all
}
