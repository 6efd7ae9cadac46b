package simvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// path is the way to a value, as in State.Units[].HP. The zero path is unknown.
type path struct {
	base base
	// variable is where it begins, unless that is the State or the Setup.
	variable *types.Var
	steps    []step
}

type base uint8

const (
	inUnknown base = iota
	inState
	inSetup
	inPackage
	inLocal // a variable or parameter that was not followed further
)

// step is to a field, or else to an element.
type step struct {
	field   *types.Var
	ofSlice bool
}

func (p path) then(steps ...step) path {
	p.steps = slices.Concat(p.steps, steps)
	return p
}

// isExact reports whether the path leads to one place only, as Units[].Path does not.
func (p path) isExact() bool {
	return p.base != inUnknown && !slices.ContainsFunc(p.steps, func(s step) bool { return s.field == nil })
}

func (p path) startsWith(outer path) bool {
	return p.base == outer.base && p.variable == outer.variable &&
		len(p.steps) >= len(outer.steps) && slices.Equal(p.steps[:len(outer.steps)], outer.steps)
}

func (p path) equal(other path) bool { return len(p.steps) == len(other.steps) && p.startsWith(other) }

// isInSliceOf reports whether the path leads to memory that a copy of another value would share.
func (p path) isInSliceOf(outer path) bool {
	return p.startsWith(outer) && slices.ContainsFunc(p.steps[len(outer.steps):], func(s step) bool { return s.ofSlice })
}

// lastField returns nil if the path has none.
func (p path) lastField() *types.Var {
	for _, s := range slices.Backward(p.steps) {
		if s.field != nil {
			return s.field
		}
	}
	return nil
}

func (p path) String() string {
	text := "State"
	if p.base == inSetup {
		text = "Setup"
	} else if p.variable != nil {
		text = p.variable.Name()
	}
	for _, s := range p.steps {
		if s.field == nil {
			text += "[]"
		} else {
			text += "." + s.field.Name()
		}
	}
	return text
}

// pathAsWritten does not follow local variables.
func (c *checker) pathAsWritten(e ast.Expr) path {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return c.pathOfVariable(e)
	case *ast.SelectorExpr:
		selection := c.TypesInfo.Selections[e]
		switch {
		case selection == nil: // another package's
			return c.pathOfVariable(e.Sel)
		case e.Sel.Name == "Setup" && isSim(selection.Recv(), "Tick"):
			return path{base: inSetup}
		case selection.Kind() == types.FieldVal:
			return c.pathAsWritten(e.X).then(step{field: selection.Obj().(*types.Var).Origin()})
		}
	case *ast.IndexExpr:
		return c.pathAsWritten(e.X).then(step{ofSlice: isSlice(c.typeOf(e.X))})
	case *ast.StarExpr:
		return c.pathAsWritten(e.X)
	case *ast.SliceExpr:
		if isSlice(c.typeOf(e.X)) {
			return c.pathAsWritten(e.X)
		}
	case *ast.UnaryExpr:
		// The address of a local copy does not lead to what it was copied from.
		if e.Op == token.AND && c.reference(e.X) != nil {
			return c.pathAsWritten(e.X)
		}
	}
	return path{}
}

func (c *checker) pathOfVariable(name *ast.Ident) path {
	variable, ok := c.TypesInfo.ObjectOf(name).(*types.Var)
	switch {
	case !ok:
		return path{}
	case isPackageVariable(variable):
		return path{base: inPackage, variable: variable}
	case variable.Kind() != types.LocalVar && c.state.isPointerToWhole(variable.Type()):
		return path{base: inState}
	}
	return path{base: inLocal, variable: variable}
}

// pathAt follows a local variable to its source, if it has but one and nothing on the path has been assigned since.
func (c *checker) pathAt(e ast.Expr, at *statement) path {
	written := c.pathAsWritten(e)
	if written.base != inLocal {
		return written
	}
	value, source, between := c.sourceOf(written.variable, at)
	if value == nil {
		return written
	}
	followed := c.pathAt(value, source).then(written.steps...)
	if followed.base == inUnknown || slices.ContainsFunc(between, c.replacing(followed)) {
		return written
	}
	return followed
}

// sourceOf returns the value that a variable was last given on every way to a statement, or nil.
func (c *checker) sourceOf(variable *types.Var, at *statement) (value ast.Expr, source *statement, between []*statement) {
	between, sources := reach(at, backward, c.assigning(variable))
	if len(sources) != 1 || slices.ContainsFunc(between, isEntry) {
		return nil, nil, nil
	}
	for _, a := range sources[0].assignments {
		if c.variableOf(a.place) == variable {
			value = a.value
		}
	}
	return value, sources[0], between
}

// assigning returns a test for the statements that assign a variable.
func (c *checker) assigning(variable *types.Var) func(*statement) bool {
	return func(s *statement) bool {
		return slices.ContainsFunc(s.assignments, func(a assignment) bool {
			return variable != nil && c.variableOf(a.place) == variable
		})
	}
}

// variableOf returns nil unless an expression is only a variable's name.
func (c *checker) variableOf(e ast.Expr) *types.Var {
	name, ok := ast.Unparen(e).(*ast.Ident)
	if !ok {
		return nil
	}
	variable, _ := c.TypesInfo.ObjectOf(name).(*types.Var)
	return variable
}

// reference returns the pointer or slice through which a place is reached. It
// returns nil for a place that lies in a variable itself.
func (c *checker) reference(place ast.Expr) ast.Expr {
	switch place := ast.Unparen(place).(type) {
	case *ast.SelectorExpr:
		return c.pointee(place.X)
	case *ast.IndexExpr:
		return c.pointee(place.X)
	case *ast.StarExpr:
		return c.pointee(place.X)
	}
	return nil
}

// pointee is [checker.reference] for what a value points to, or for the value if it is no pointer or slice.
func (c *checker) pointee(value ast.Expr) ast.Expr {
	value = ast.Unparen(value)
	switch value := value.(type) {
	case *ast.SliceExpr:
		return c.pointee(value.X)
	case *ast.UnaryExpr:
		return c.reference(value.X)
	}
	if shares(c.typeOf(value)) {
		return value
	}
	return c.reference(value)
}

// typeOf also knows the expressions that [elementOf] makes up.
func (c *checker) typeOf(e ast.Expr) types.Type {
	index, ok := e.(*ast.IndexExpr)
	if known := c.TypesInfo.TypeOf(e); known != nil || !ok {
		return known
	}
	if list, ok := c.TypesInfo.TypeOf(index.X).Underlying().(interface{ Elem() types.Type }); ok {
		return list.Elem()
	}
	return nil
}

// same reports whether two expressions are written alike, from the same variable.
func (c *checker) same(a, b ast.Expr) bool {
	return a != nil && b != nil && types.ExprString(a) == types.ExprString(b) && c.pathAsWritten(a).equal(c.pathAsWritten(b))
}
