package simvet

import (
	"go/ast"
	"go/types"
	"slices"
)

// effects names the slices of the State to which some code may do each thing, even by a call.
type effects struct {
	// grown ones are appended to, and so may move.
	grown []string
	// lent ones are left holding a slice of the Setup, and replaced ones are given anything else.
	lent, replaced []string
	// written ones have their elements changed, in memory that they had when their function began.
	written []string
}

func (e *effects) add(more effects) {
	union := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	e.grown, e.written = union(e.grown, more.grown), union(e.written, more.written)
	e.lent, e.replaced = union(e.lent, more.lent), union(e.replaced, more.replaced)
}

func (c *checker) effectsOf(s *statement) (e effects) {
	for _, a := range s.assignments {
		name := c.flow.stateName(site{a.place, s})
		switch {
		case name == "" || a.value == nil || !isSlice(c.TypesInfo.TypeOf(a.place)):
		case c.flow.same(c.appendedTo(a.value), a.place):
			e.grown = append(e.grown, name)
		case c.isBorrowed(site{a.value, s}):
			e.lent = append(e.lent, name)
		case !slices.Contains(c.flow.stateSlices(site{a.value, s}), name):
			e.replaced = append(e.replaced, name)
		}
	}
	for _, changed := range c.placesChanged(s) {
		if changed.reference != nil {
			e.written = append(e.written, c.flow.stateSlices(site{changed.reference, s})...)
		}
	}
	for _, call := range s.calls() {
		e.add(c.effectsOfFunction(call.Fun))
	}
	return e
}

// effectsOfFunction knows only the package's own functions.
func (c *checker) effectsOfFunction(function ast.Expr) effects {
	body := c.bodyOf(function)
	all, known := c.effects[body]
	if known || body == nil {
		return all
	}
	c.effects[body] = all // first, so that recursion ends
	for _, s := range c.flow.bodies[body] {
		all.add(c.effectsOf(s))
	}
	all.lent = slices.DeleteFunc(all.lent, func(name string) bool {
		return !slices.ContainsFunc(c.flow.bodies[body], func(s *statement) bool { return c.lendsUntilReturn(s, name) })
	})
	c.effects[body] = all
	return all
}

func (c *checker) lendsUntilReturn(s *statement, name string) bool {
	returns := func(s *statement) bool { return len(s.next) == 0 }
	return slices.Contains(c.effectsOf(s).lent, name) && (returns(s) || slices.ContainsFunc(c.whileLent(s, name), returns))
}

func (c *checker) bodyOf(function ast.Expr) *ast.BlockStmt {
	switch function := ast.Unparen(function).(type) {
	case *ast.FuncLit:
		return function.Body
	case *ast.SelectorExpr:
		return c.bodyOf(function.Sel)
	case *ast.Ident:
		if object, ok := c.TypesInfo.Uses[function].(*types.Func); ok && c.bodies[object.Origin()] != nil {
			return c.bodies[object.Origin()].Body
		}
	}
	return nil
}
