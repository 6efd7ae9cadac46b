package simvet

import (
	"go/ast"
	"go/types"
	"slices"
)

// checkHeld finds a local that points into a slice, and is written through after an append to that slice.
func (c *checker) checkHeld(a assignment, taken *statement) {
	held := c.variableOf(a.place)
	if held == nil || a.value == nil || !shares(held.Type()) {
		return
	}
	list := c.pointee(a.value)
	name, p := c.sliceName(list, taken), c.pathAsWritten(list)
	if name == "" || !p.isExact() || c.variableOf(list) != nil || c.hasKnownRoom(list, taken) {
		return
	}
	parts := func(s *statement) bool {
		return c.assigning(held)(s) || c.assigning(p.variable)(s) || c.replacing(p)(s)
	}
	for _, growing := range before(taken, parts) {
		if parts(growing) || !slices.ContainsFunc(c.effectsOf(growing).grown, p.equal) {
			continue
		}
		for _, later := range before(growing, c.assigning(held)) {
			if c.writesThrough(later, a.place) {
				c.report(later.node, held.Name(),
					"was taken from "+name+" before an append that may have moved it, so this write may be lost; take it again")
			}
		}
	}
}

// checkFork finds b = append(a, ...), after which a write to one may or may not show in the other.
func (c *checker) checkFork(a assignment, s *statement) {
	list := c.appendedTo(a.value)
	if _, isCut := list.(*ast.SliceExpr); list == nil || isCut || c.variableOf(list) != nil {
		return
	}
	name, p := c.sliceName(list, s), c.pathAsWritten(list)
	if name == "" || !p.isExact() || c.hasKnownRoom(list, s) || c.moving(p)(s) {
		return
	}
	// The result may be about to take the place of the original, so that only one of them counts.
	if anyReached(s, forward, c.replacing(p)) {
		return
	}
	reassigns := func(later *statement) bool {
		return slices.ContainsFunc(later.assignments, func(other assignment) bool { return c.same(other.place, a.place) })
	}
	// A local may be done with before the original changes.
	lasts := c.variableOf(a.place) == nil
	conflicts := func(later *statement) bool {
		changesOriginal := c.writesThrough(later, list) || c.moving(p)(later)
		return c.writesThrough(later, a.place) || lasts && changesOriginal
	}
	if slices.ContainsFunc(before(s, reassigns), conflicts) {
		why := "shares memory with " + name + " only if that has spare capacity, which a rewind does not keep; use slices.Concat"
		c.report(a.place, types.ExprString(a.place), why)
	}
}

func (c *checker) writesThrough(s *statement, reference ast.Expr) bool {
	return slices.ContainsFunc(c.placesWritten(s), func(place ast.Expr) bool { return c.same(c.reference(place), reference) })
}
