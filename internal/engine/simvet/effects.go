package simvet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// effects is what some code may do to slices, even by a call. What could lead to a finding is
// known by its path. What could excuse one is known only by its field, in any value, so doubt acquits.
type effects struct {
	// grown slices are appended to, and so may move. Their paths are exact.
	grown []path
	// written places are changed in memory that their slices had when the code began.
	written []path
	loans   []loan

	// replaced fields are assigned in any other way than by growing.
	replaced         []*types.Var
	replacesAnything bool
}

// loan is a place in the State that has taken slices of the Setup or of a package variable.
type loan struct{ borrower, lender path }

func (e *effects) add(more effects) {
	sameLoan := func(a, b loan) bool { return a.borrower.equal(b.borrower) }
	e.grown = union(e.grown, more.grown, path.equal)
	e.written = union(e.written, more.written, path.equal)
	e.loans = union(e.loans, more.loans, sameLoan)
	e.replaced = union(e.replaced, more.replaced, func(a, b *types.Var) bool { return a == b })
	e.replacesAnything = e.replacesAnything || more.replacesAnything
}

func union[T any](all, more []T, same func(a, b T) bool) []T {
	for _, item := range more {
		if !slices.ContainsFunc(all, func(known T) bool { return same(known, item) }) {
			all = append(all, item)
		}
	}
	return all
}

func (e effects) replaces(p path) bool {
	isReplaced := func(s step) bool { return s.field != nil && slices.Contains(e.replaced, s.field) }
	return e.replacesAnything || slices.ContainsFunc(p.steps, isReplaced)
}

// moves reports whether a slice on the path may come to lie elsewhere.
func (e effects) moves(p path) bool {
	return e.replaces(p) || slices.ContainsFunc(e.grown, p.startsWith)
}

func (c *checker) replacing(p path) func(*statement) bool {
	return func(s *statement) bool { return c.effectsOf(s).replaces(p) }
}

func (c *checker) moving(p path) func(*statement) bool {
	return func(s *statement) bool { return c.effectsOf(s).moves(p) }
}

func (c *checker) effectsOf(s *statement) effects {
	if s.effects != nil {
		return *s.effects
	}
	// The paths of loans and writes depend on what other statements replace, and those may lead back here.
	s.effects = &effects{}
	for _, a := range s.assignments {
		s.effects.add(c.effectsOfAssignment(a))
	}
	for _, call := range s.calls() {
		s.effects.add(c.effectsOfCall(call))
	}

	for _, a := range s.assignments {
		borrower, lender := c.pathAsWritten(a.place), c.pathAt(a.value, s)
		isLent := lender.base == inSetup || lender.base == inPackage
		if isLent && borrower.base == inState && borrower.isExact() && holdsSlices(c.typeOf(a.place)) {
			s.effects.add(effects{loans: []loan{{borrower, lender}}})
		}
	}
	for _, place := range c.placesWritten(s) {
		s.effects.add(effects{written: []path{c.pathAt(place, s)}})
	}
	return *s.effects
}

func (c *checker) effectsOfAssignment(a assignment) effects {
	if c.variableOf(a.place) != nil || !holdsSlices(c.typeOf(a.place)) {
		return effects{}
	}
	place := c.pathAsWritten(a.place)
	if place.isExact() && c.same(c.appendedTo(a.value), a.place) {
		return effects{grown: []path{place}}
	}
	if _, isField := ast.Unparen(a.place).(*ast.SelectorExpr); isField && len(place.steps) > 0 {
		return effects{replaced: []*types.Var{place.lastField()}}
	}
	return effects{replacesAnything: true}
}

func (c *checker) effectsOfCall(call *ast.CallExpr) effects {
	if body := c.bodyOf(call.Fun); body != nil {
		return c.effectsOfBody(body)
	}
	switch callee := typeutil.Callee(c.TypesInfo, call).(type) {
	case *types.Builtin, *types.TypeName:
		return effects{}
	case *types.Func:
		return effects{replacesAnything: mayAssignSlices(callee.Signature())}
	}
	return effects{replacesAnything: !c.TypesInfo.Types[call.Fun].IsType()}
}

// mayAssignSlices judges a function whose body is unknown by what it is given.
func mayAssignSlices(signature *types.Signature) bool {
	parameters := slices.Collect(signature.Params().Variables())
	if receiver := signature.Recv(); receiver != nil && !isSim(receiver.Type(), "Tick", "Pool") {
		if types.IsInterface(receiver.Type()) {
			return true
		}
		parameters = append(parameters, receiver)
	}
	return slices.ContainsFunc(parameters, func(parameter *types.Var) bool {
		pointer, ok := parameter.Type().Underlying().(*types.Pointer)
		return ok && holdsSlices(pointer.Elem())
	})
}

// effectsOfBody sums up a function for its callers, who share only the State with it.
func (c *checker) effectsOfBody(body *ast.BlockStmt) effects {
	all, known := c.effects[body]
	if known {
		return all
	}
	c.effects[body] = effects{replacesAnything: true} // for a call to itself
	for _, s := range c.statementsOf(body) {
		own := c.effectsOf(s)
		all.add(effects{replaced: own.replaced, replacesAnything: own.replacesAnything})
		for _, p := range own.grown {
			if p.base == inState {
				all.add(effects{grown: []path{p}})
			} else {
				all.add(effects{replaced: []*types.Var{p.lastField()}})
			}
		}
		for _, p := range own.written {
			if p.base == inState && !anyReached(s, backward, c.moving(p)) {
				all.add(effects{written: []path{p}})
			}
		}
		for _, l := range own.loans {
			if !anyReached(s, forward, c.ending(l)) {
				all.add(effects{loans: []loan{l}})
			}
		}
	}
	c.effects[body] = all
	return all
}

// bodyOf knows only function literals and the package's own functions.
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

// placesWritten lists what a statement itself writes to through a pointer or slice.
func (c *checker) placesWritten(s *statement) (places []ast.Expr) {
	for _, a := range s.assignments {
		places = append(places, a.place)
	}
	if step, ok := s.node.(*ast.IncDecStmt); ok {
		places = append(places, step.X)
	}
	for _, call := range s.calls() {
		name := c.calleeName(call)
		writesFirst := changesFirst.MatchString(name) || name == "append" && isShortened(call.Args[0])
		// Insert writes in place only if there is room.
		if writesFirst && name != "slices.Insert" && len(call.Args) > 0 && isSlice(c.typeOf(call.Args[0])) {
			places = append(places, elementOf(call.Args[0]))
		}
	}
	return slices.DeleteFunc(places, func(place ast.Expr) bool { return c.reference(place) == nil })
}

// isShortened reports whether a value is like x[:n], to which an append writes over x[n].
func isShortened(value ast.Expr) bool {
	cut, ok := ast.Unparen(value).(*ast.SliceExpr)
	return ok && cut.High != nil && !cut.Slice3
}

// appendedTo returns x from append(x, ...) and the like, or nil.
func (c *checker) appendedTo(value ast.Expr) ast.Expr {
	call, ok := ast.Unparen(value).(*ast.CallExpr)
	if !ok || !slices.Contains([]string{"append", "slices.Insert", "slices.AppendSeq"}, c.calleeName(call)) {
		return nil
	}
	return call.Args[0]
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
