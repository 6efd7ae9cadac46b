package simvet

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// checkLayout finds code that asks a slice of the State for what no fingerprint holds.
func (c *checker) checkLayout(s *statement) {
	for _, node := range s.nodes() {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if c.TypesInfo.Types[node.X].IsNil() {
				c.reportNil(node, c.slicesOf(site{node.Y, s}))
			} else if c.TypesInfo.Types[node.Y].IsNil() {
				c.reportNil(node, c.slicesOf(site{node.X, s}))
			}
		case *ast.SliceExpr:
			if node.High != nil && c.exceedsLength(site{node.High, s}, node.X) {
				c.reportCapacity(node, c.slicesOf(site{node.X, s}))
			}
		case *ast.CallExpr:
			c.checkLayoutCall(node, s)
		}
	}
}

func (c *checker) checkLayoutCall(call *ast.CallExpr, s *statement) {
	switch c.calleeName(call) {
	case "cap":
		if list := (site{call.Args[0], s}); isSlice(c.TypesInfo.TypeOf(list.Expr)) && c.flow.setupPath(list) == "" {
			c.reportCapacity(call, c.flow.aliasedSlices(list))
		}
	case "reflect.DeepEqual":
		for _, argument := range call.Args {
			if value := (site{argument, s}); c.flow.setupPath(value) == "" {
				c.reportNil(call, append(c.slicesOf(value), c.flow.state.slicesIn(c.TypesInfo.TypeOf(argument))...))
			}
		}
	}
}

func (c *checker) reportNil(node ast.Node, names []string) {
	if len(names) > 0 {
		c.report(node, "this", "depends on whether "+names[0]+" is nil or only empty, which a snapshot does not keep; use len or slices.Equal")
	}
}

func (c *checker) reportCapacity(node ast.Node, names []string) {
	if len(names) > 0 {
		c.report(node, "this", "depends on the spare capacity of "+names[0]+", which a rewind does not keep; use len and append")
	}
}

// slicesOf names the slices of the State that a value may be.
func (c *checker) slicesOf(value site) []string {
	if !isSlice(c.TypesInfo.TypeOf(value.Expr)) {
		return nil
	}
	return c.flow.stateSlices(value)
}

// exceedsLength reports whether a bound is something added to the length of a list.
func (c *checker) exceedsLength(bound site, list ast.Expr) bool {
	isLength := func(value site) bool {
		call, ok := ast.Unparen(value.Expr).(*ast.CallExpr)
		return ok && c.calleeName(call) == "len" && c.flow.same(call.Args[0], list)
	}
	adds := func(length, addend ast.Expr, at *statement) bool {
		fixed := c.TypesInfo.Types[addend].Value
		return (fixed == nil || constant.Sign(fixed) > 0) && c.mayBe(site{length, at}, isLength)
	}
	return c.mayBe(bound, func(value site) bool {
		sum, ok := ast.Unparen(value.Expr).(*ast.BinaryExpr)
		return ok && sum.Op == token.ADD && (adds(sum.X, sum.Y, value.at) || adds(sum.Y, sum.X, value.at))
	})
}

// mayBe reports whether a value, or one that was assigned to it, passes a test.
func (c *checker) mayBe(value site, test func(site) bool) bool {
	sources, _ := c.flow.sources(value)
	return test(value) || slices.ContainsFunc(sources, test)
}

// calleeName returns the likes of "cap" and "slices.Grow", or "".
func (c *checker) calleeName(call *ast.CallExpr) string {
	switch callee := typeutil.Callee(c.TypesInfo, call).(type) {
	case *types.Builtin:
		return callee.Name()
	case *types.Func:
		return callee.FullName()
	}
	return ""
}
