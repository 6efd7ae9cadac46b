package simvet

import (
	"cmp"
	"go/ast"
	"slices"
)

// checkBorrowed finds a write to the Setup, or to a package variable by way of a field.
func (c *checker) checkBorrowed(changed change, s *statement) {
	if changed.reference == nil {
		return
	}
	for _, origin := range c.flow.origins(site{changed.reference, s}) {
		if path := c.flow.setupPath(origin); path != "" {
			path = cmp.Or(c.flow.setupPath(site{changed.place, s}), path) // which may name a field within it
			c.report(changed.place, "this", "writes to "+path+", which every copy of the world shares; clone it first")
			return
		}
		_, byField := changed.reference.(*ast.SelectorExpr)
		if variable := c.flow.root(origin.Expr); byField && origin.at != s && variable != nil && isPackageVariable(variable) {
			c.report(changed.place, "this", writesTo(variable))
		}
	}
}

func (c *checker) isBorrowed(value site) bool {
	return slices.ContainsFunc(c.flow.origins(value), func(origin site) bool { return c.flow.setupPath(origin) != "" })
}

// checkLoans finds a field that takes a slice of the Setup in one function, and is written through in another.
func (c *checker) checkLoans(s *statement) {
	for _, name := range c.effectsOf(s).lent {
		for _, later := range c.whileLent(s, name) {
			if slices.Contains(c.effectsOf(later).written, name) {
				c.reportLoan(later.node, name)
			}
		}
	}
}

// whileLent lists the statements that may follow a loan, before the field is replaced.
func (c *checker) whileLent(loan *statement, name string) []*statement {
	passed, _ := reach(loan, forward, func(s *statement) bool { return slices.Contains(c.effectsOf(s).replaced, name) })
	return passed
}

// checkStepOrder is [checker.checkLoans] for a list of steps, which all run before the field gets its own copy.
func (c *checker) checkStepOrder(list *ast.CompositeLit) {
	var lent []string
	for _, element := range list.Elts {
		step, ok := element.(*ast.CompositeLit)
		if !ok || !isSim(c.TypesInfo.TypeOf(step), "Step") {
			return
		}
		run := c.effectsOfFunction(runOf(step))
		for _, name := range lent {
			if slices.Contains(run.written, name) {
				c.reportLoan(step, name)
			}
		}
		lent = slices.DeleteFunc(lent, func(name string) bool { return slices.Contains(run.replaced, name) })
		lent = append(lent, run.lent...)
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

func (c *checker) reportLoan(node ast.Node, name string) {
	c.report(node, "this", "writes through "+name+", which may have taken a slice of the Setup earlier in the tick; clone that")
}
