package simvet

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// checkLayout finds code that asks a slice of the State for what no fingerprint holds.
func (c *checker) checkLayout(s *statement) {
	for _, node := range s.nodes() {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if c.TypesInfo.Types[node.X].IsNil() {
				c.reportNil(node, c.sliceName(node.Y, s))
			} else if c.TypesInfo.Types[node.Y].IsNil() {
				c.reportNil(node, c.sliceName(node.X, s))
			}
		case *ast.SliceExpr:
			if c.exceedsLength(node.High, node.X) && !c.hasKnownRoom(node.X, s) {
				c.reportCapacity(node, c.sliceName(node.X, s))
			}
		case *ast.CallExpr:
			switch c.calleeName(node) {
			case "cap":
				c.reportCapacity(node, c.sliceName(node.Args[0], s))
			case "reflect.DeepEqual":
				for _, argument := range node.Args {
					c.checkDeepEqual(argument, s)
				}
			}
		}
	}
}

func (c *checker) checkDeepEqual(argument ast.Expr, s *statement) {
	name := c.sliceName(argument, s)
	if name == "" && mayBeInState(c.pathAt(argument, s)) {
		fields := fieldsIn(pointedTo(c.typeOf(argument)))
		if i := slices.IndexFunc(fields, func(field *types.Var) bool { return holdsSlices(field.Type()) }); i >= 0 {
			name = c.state.fields[fields[i]]
		}
	}
	c.reportNil(argument, name)
}

func (c *checker) reportNil(node ast.Node, name string) {
	if name != "" {
		c.report(node, "this",
			"depends on whether "+name+" is nil or only empty, which a snapshot does not keep; use len or slices.Equal")
	}
}

func (c *checker) reportCapacity(node ast.Node, name string) {
	if name != "" {
		c.report(node, "this", "depends on the spare capacity of "+name+", which a rewind does not keep; use len and append")
	}
}

// sliceName names a slice of the State by its field, as in Unit.Path or State.Rows[]. It returns "" for any other value.
func (c *checker) sliceName(value ast.Expr, at *statement) string {
	p := c.pathAt(value, at)
	name := c.state.fields[p.lastField()]
	if name == "" || !isSlice(c.typeOf(value)) || !mayBeInState(p) {
		return ""
	}
	for i := len(p.steps) - 1; p.steps[i].field == nil; i-- {
		name += "[]"
	}
	return name
}

// mayBeInState rules out a value that a function has made for itself.
func mayBeInState(p path) bool {
	if p.base == inLocal {
		return p.variable.Kind() != types.LocalVar || shares(p.variable.Type())
	}
	return p.base == inState
}

// exceedsLength reports whether a bound is the length of a list plus a positive constant.
func (c *checker) exceedsLength(bound, list ast.Expr) bool {
	sum, ok := ast.Unparen(bound).(*ast.BinaryExpr)
	if !ok || sum.Op != token.ADD {
		return false
	}
	length, ok := ast.Unparen(sum.X).(*ast.CallExpr)
	addend := c.TypesInfo.Types[sum.Y].Value
	return ok && c.calleeName(length) == "len" && c.same(length.Args[0], list) && addend != nil && constant.Sign(addend) > 0
}

// hasKnownRoom reports whether the game may have chosen a slice's capacity itself, on this tick.
func (c *checker) hasKnownRoom(list ast.Expr, at *statement) bool {
	p := c.pathAt(list, at)
	return c.reserved[p.lastField()] || anyReached(at, backward, c.replacing(p))
}

func (c *checker) findReserved(files []*ast.File) map[*types.Var]bool {
	reserved := map[*types.Var]bool{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && c.calleeName(call) == "slices.Grow" {
				reserved[c.pathAsWritten(call.Args[0]).lastField()] = true
			}
		}
	}
	return reserved
}
