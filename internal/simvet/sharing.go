package simvet

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// checkSharing finds writes to memory that is shared, or that is shared only if an append fits.
func (c *checker) checkSharing(s *statement) {
	for _, place := range c.placesChanged(s) {
		c.checkBorrowed(place, s)
	}
	c.checkLoans(s)
	for _, reference := range c.writtenThrough(s) {
		c.checkHeld(site{reference, s})
	}
	for _, a := range s.assignments {
		if a.value != nil {
			c.checkFork(a, s)
			c.checkPoolCopy(a, s)
		}
	}
}

// change is a place that is written to, and the pointer or slice through which it is reached.
type change struct{ place, reference ast.Expr }

// placesChanged lists what a statement itself is sure to write to. What it has a
// function of the package write is found there.
func (c *checker) placesChanged(s *statement) (changes []change) {
	for _, a := range s.assignments {
		changes = append(changes, change{a.place, c.flow.reference(a.place)})
	}
	if step, ok := s.node.(*ast.IncDecStmt); ok {
		changes = append(changes, change{step.X, c.flow.reference(step.X)})
	}
	for _, call := range s.calls() {
		name, changed := c.calleeName(call), c.poolChangedBy(call)
		if changesFirst.MatchString(name) || name == "append" && c.mayBe(site{call.Args[0], s}, isShortened) {
			changed = call.Args[0]
		}
		if changed != nil {
			changes = append(changes, change{changed, c.flow.pointee(changed)})
		}
	}
	return changes
}

// isShortened reports whether a value is like x[:n], to which an append writes over x[n].
func isShortened(value site) bool {
	cut, ok := ast.Unparen(value.Expr).(*ast.SliceExpr)
	return ok && cut.High != nil && !cut.Slice3
}

// poolChangedBy returns the pool that a call adds to or removes from, or nil.
func (c *checker) poolChangedBy(call *ast.CallExpr) ast.Expr {
	pool := c.flow.receiver(call)
	if pool == nil || !isSim(c.TypesInfo.TypeOf(pool), "Pool") {
		return nil
	}
	if method := typeutil.Callee(c.TypesInfo, call).Name(); method != "Add" && method != "Remove" {
		return nil
	}
	return pool
}

// writtenThrough lists the pointers and slices through which a statement may write, even by a call.
func (c *checker) writtenThrough(s *statement) (references []ast.Expr) {
	for _, changed := range c.placesChanged(s) {
		references = append(references, changed.reference)
	}
	for _, call := range s.calls() {
		for _, argument := range c.changedBy(call) {
			references = append(references, c.flow.pointee(argument))
		}
	}
	return slices.DeleteFunc(references, func(reference ast.Expr) bool { return reference == nil })
}

// checkHeld finds a write through a pointer or slice that an append may have left behind.
func (c *checker) checkHeld(reference site) {
	own := c.flow.stateName(reference)
	between, _ := c.flow.reach(reference.at, backward, reference.Expr)
	for _, s := range between {
		for _, name := range c.effectsOf(s).grown {
			if name != own && slices.Contains(c.flow.aliasedSlices(site{reference.Expr, s}), name) {
				const why = "was taken from %s before an append that may have moved it, so this write may be lost; take it again"
				c.report(reference.Expr, types.ExprString(reference.Expr), fmt.Sprintf(why, name))
			}
		}
	}
}

// appendedTo returns x from append(x, ...) and the like, or nil.
func (c *checker) appendedTo(value ast.Expr) ast.Expr {
	call, ok := ast.Unparen(value).(*ast.CallExpr)
	if !ok || !slices.Contains([]string{"append", "slices.Insert", "slices.Grow", "slices.AppendSeq"}, c.calleeName(call)) {
		return nil
	}
	return call.Args[0]
}

// checkFork finds b = append(a, ...), after which a write to one may or may not show in the other.
func (c *checker) checkFork(a assignment, s *statement) {
	list := c.appendedTo(a.value)
	if list == nil || c.flow.assigns(s, list) {
		return
	}
	name := c.flow.stateName(site{list, s})
	after, _ := c.flow.reach(s, forward, a.place)
	if name == "" || c.assignsBack(after, a.place, list) {
		return
	}
	conflicts := func(later *statement) bool {
		changesOriginal := c.writesThrough(later, list) || c.appendsTo(later, list)
		return c.writesThrough(later, a.place) || changesOriginal && c.isLive(a.place, later)
	}
	if slices.ContainsFunc(after, conflicts) {
		why := "shares memory with " + name + " only if that has spare capacity, which a rewind does not keep; use slices.Concat"
		c.report(a.place, types.ExprString(a.place), why)
	}
}

// checkPoolCopy finds a change to one of two pools that share their entities.
func (c *checker) checkPoolCopy(a assignment, s *statement) {
	if !isSim(c.TypesInfo.TypeOf(a.value), "Pool") || c.flow.assigns(s, a.value) {
		return
	}
	name := c.flow.stateName(site{a.value, s})
	after, stops := c.flow.reach(s, forward, a.place, a.value)
	if name == "" || c.assignsBack(stops, a.place, a.value) {
		return
	}
	changesEither := func(call *ast.CallExpr) bool {
		pool := c.poolChangedBy(call)
		return c.flow.same(pool, a.place) || c.flow.same(pool, a.value)
	}
	if slices.ContainsFunc(after, func(later *statement) bool { return slices.ContainsFunc(later.calls(), changesEither) }) {
		why := "shares its entities with " + name + " until the tick ends, and one of them is changed before then"
		c.report(a.place, types.ExprString(a.place), why)
	}
}

// assignsBack reports whether a copy takes the place of its original, so that only one of them counts.
func (c *checker) assignsBack(statements []*statement, copied, original ast.Expr) bool {
	return slices.ContainsFunc(statements, func(s *statement) bool {
		return slices.ContainsFunc(s.assignments, func(a assignment) bool {
			return c.flow.same(a.place, original) && c.flow.same(a.value, copied)
		})
	})
}

func (c *checker) writesThrough(s *statement, list ast.Expr) bool {
	return slices.ContainsFunc(c.writtenThrough(s), func(reference ast.Expr) bool { return c.flow.same(reference, list) })
}

func (c *checker) appendsTo(s *statement, list ast.Expr) bool {
	return slices.ContainsFunc(s.calls(), func(call *ast.CallExpr) bool { return c.flow.same(c.appendedTo(call), list) })
}

// isLive reports whether a place may be read after a statement.
func (c *checker) isLive(place ast.Expr, after *statement) bool {
	if _, isLocal := place.(*ast.Ident); !isLocal {
		return true
	}
	mentions := func(node ast.Node) bool {
		name, ok := node.(*ast.Ident)
		return ok && c.flow.same(name, place)
	}
	later, _ := c.flow.reach(after, forward, place)
	return slices.ContainsFunc(later, func(s *statement) bool { return slices.ContainsFunc(s.nodes(), mentions) })
}
