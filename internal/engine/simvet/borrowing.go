package simvet

import (
	"go/ast"
	"go/types"
	"slices"
)

// checkSetupWrites finds a write to the Setup, directly or through a local variable.
func (c *checker) checkSetupWrites(s *statement) {
	for _, place := range c.placesWritten(s) {
		written := c.pathAt(place, s)
		if written.base == inSetup && c.pathAt(c.reference(place), s).base == inSetup {
			c.report(place, "this", "writes to "+written.String()+", which every copy of the world shares; clone it first")
		}
	}
}

// checkLoans finds a write through a field that has taken a slice of the Setup or of a package variable.
func (c *checker) checkLoans(s *statement) {
	for _, l := range c.effectsOf(s).loans {
		for _, later := range before(s, c.ending(l)) {
			c.checkLoan(l, c.effectsOf(later), later.node)
		}
	}
}

// checkStepOrder is [checker.checkLoans] for a list of steps, which all run before the field gets its own copy.
func (c *checker) checkStepOrder(list *ast.CompositeLit) {
	var loans []loan
	for _, element := range list.Elts {
		step, ok := element.(*ast.CompositeLit)
		if !ok || !isSim(c.TypesInfo.TypeOf(step), "Step") || c.bodyOf(runOf(step)) == nil {
			loans = nil // this may be a step that ends them
			continue
		}
		run := c.effectsOfBody(c.bodyOf(runOf(step)))
		for _, l := range loans {
			c.checkLoan(l, run, step)
		}
		loans = append(slices.DeleteFunc(loans, run.ends), run.loans...)
	}
}

// runOf returns the function of a literal sim.Step, or nil.
func runOf(step *ast.CompositeLit) ast.Expr {
	for i, element := range step.Elts {
		field, keyed := element.(*ast.KeyValueExpr)
		switch {
		case keyed && field.Key.(*ast.Ident).Name == "Run":
			return field.Value
		case !keyed && i == 1:
			return element
		}
	}
	return nil
}

func (c *checker) checkLoan(l loan, code effects, at ast.Node) {
	if !slices.ContainsFunc(code.written, func(p path) bool { return p.isInSliceOf(l.borrower) }) {
		return
	}
	lender := l.lender.String()
	if l.lender.base == inPackage {
		lender = "the package variable " + lender
	}
	c.report(at, "this",
		"writes through "+l.borrower.String()+", which may share memory with "+lender+" until the tick ends; clone that")
}

// ends reports whether the borrower, or any part of it, may be given other memory.
func (e effects) ends(l loan) bool {
	grows := slices.ContainsFunc(e.grown, func(p path) bool { return p.startsWith(l.borrower) })
	return grows || e.replaces(l.borrower) || slices.ContainsFunc(e.replaced, l.holdsField)
}

func (l loan) holdsField(field *types.Var) bool {
	whole := l.borrower.lastField()
	return whole == nil || slices.Contains(fieldsIn(whole.Type()), field)
}

func (c *checker) ending(l loan) func(*statement) bool {
	return func(s *statement) bool { return c.effectsOf(s).ends(l) }
}
