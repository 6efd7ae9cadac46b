package simvet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// flow follows pointers and slices back to where they came from: through the
// assignments of one function, and from its parameters to its callers in the package.
type flow struct {
	info *types.Info
	// statements holds those of each declaration, with its function literals.
	statements map[ast.Decl][]*statement
	bodies     map[*ast.BlockStmt][]*statement
	// arguments holds what is passed for each parameter and receiver.
	arguments map[*types.Var][]site
	state     stateFields
}

func newFlow(pass *analysis.Pass, files []*ast.File) *flow {
	f := &flow{
		info: pass.TypesInfo, state: findStateFields(pass), arguments: map[*types.Var][]site{},
		statements: map[ast.Decl][]*statement{}, bodies: map[*ast.BlockStmt][]*statement{},
	}
	for _, file := range files {
		for _, declaration := range file.Decls {
			for node := range ast.Preorder(declaration) {
				switch node := node.(type) {
				case *ast.FuncDecl:
					f.add(declaration, node.Body)
				case *ast.FuncLit:
					f.add(declaration, node.Body)
				}
			}
		}
	}
	return f
}

func (f *flow) add(declaration ast.Decl, body *ast.BlockStmt) {
	if body == nil {
		return
	}
	f.bodies[body] = statementsOf(body)
	f.statements[declaration] = append(f.statements[declaration], f.bodies[body]...)
	for _, s := range f.bodies[body] {
		for _, call := range s.calls() {
			f.noteArguments(call, s)
		}
	}
}

func (f *flow) noteArguments(call *ast.CallExpr, at *statement) {
	callee := typeutil.StaticCallee(f.info, call)
	if callee == nil {
		return
	}
	signature, arguments := callee.Origin().Signature(), call.Args
	parameters := slices.Collect(signature.Params().Variables())
	if signature.Variadic() && !call.Ellipsis.IsValid() {
		parameters = parameters[:len(parameters)-1]
	}
	if signature.Recv() != nil {
		parameters = slices.Insert(parameters, 0, signature.Recv())
	}
	if receiver := f.receiver(call); receiver != nil {
		arguments = slices.Concat([]ast.Expr{receiver}, arguments)
	}
	for i := range min(len(parameters), len(arguments)) {
		f.arguments[parameters[i]] = append(f.arguments[parameters[i]], site{arguments[i], at})
	}
}

// receiver returns x from x.method(), or nil.
func (f *flow) receiver(call *ast.CallExpr) ast.Expr {
	method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if !ok || f.info.Selections[method] == nil || f.info.Selections[method].Kind() != types.MethodVal {
		return nil
	}
	return method.X
}

// sources returns the values that may last have been given to a place, and
// whether it may instead hold one from before its function began, which no caller shows.
func (f *flow) sources(place site) (values []site, untouched bool) {
	passed, stops := f.reach(place.at, backward, place.Expr)
	for _, s := range stops {
		for _, a := range s.assignments {
			if a.value != nil && f.same(a.place, place.Expr) {
				values = append(values, site{a.value, s})
			}
		}
	}
	untouched = slices.ContainsFunc(passed, func(s *statement) bool { return s.entry })
	if _, isName := ast.Unparen(place.Expr).(*ast.Ident); isName && untouched {
		arguments := f.arguments[f.root(place.Expr)]
		return append(values, arguments...), len(arguments) == 0
	}
	return values, untouched
}

// reference returns the pointer or slice through which a place is reached. It
// returns nil for a place that lies in a variable itself.
func (f *flow) reference(place ast.Expr) ast.Expr {
	outer := container(place)
	if outer == nil {
		return nil
	}
	return f.pointee(outer)
}

// pointee is [flow.reference] for what a value points to, or for the value if it is no pointer or slice.
func (f *flow) pointee(value ast.Expr) ast.Expr {
	value = ast.Unparen(value)
	switch value := value.(type) {
	case *ast.SliceExpr:
		return f.pointee(value.X)
	case *ast.UnaryExpr:
		return f.reference(value.X)
	}
	if shares(f.typeOf(value)) {
		return value
	}
	return f.reference(value)
}

// typeOf also knows the elements that [statementsOf] makes up for a range.
func (f *flow) typeOf(e ast.Expr) types.Type {
	index, ok := e.(*ast.IndexExpr)
	if known := f.info.TypeOf(e); known != nil || !ok {
		return known
	}
	if list, ok := f.info.TypeOf(index.X).Underlying().(interface{ Elem() types.Type }); ok {
		return list.Elem()
	}
	return nil
}

// origins returns the ends of a value's [flow.trace].
func (f *flow) origins(value site) []site {
	_, ends := f.trace(value)
	return ends
}

// trace returns the pointers and slices whose memory a value may share, and those
// of them that no assignment explains.
func (f *flow) trace(value site) (all, ends []site) {
	seen := map[site]bool{}
	for queue := []site{value}; len(queue) > 0; queue = queue[1:] {
		reference := site{f.pointee(queue[0].Expr), queue[0].at}
		if reference.Expr == nil || seen[reference] {
			continue
		}
		seen[reference], all = true, append(all, reference)
		values, untouched := f.sources(reference)
		if untouched {
			ends = append(ends, reference)
		}
		queue = append(queue, values...)
	}
	return all, ends
}

// setupPath names the part of the Setup that a value was read from, or returns "".
func (f *flow) setupPath(value site) string { return f.traceSetup(value, map[site]bool{}) }

func (f *flow) traceSetup(value site, seen map[site]bool) string {
	if value.Expr == nil || seen[value] {
		return ""
	}
	seen[value] = true
	field, isField := ast.Unparen(value.Expr).(*ast.SelectorExpr)
	if isField && field.Sel.Name == "Setup" && isSim(f.typeOf(field.X), "Tick") {
		return "Setup"
	}
	values, untouched := f.sources(value)
	for _, source := range values {
		if path := f.traceSetup(source, seen); path != "" {
			return path
		}
	}
	if !untouched {
		return ""
	}
	path := f.traceSetup(site{container(value.Expr), value.at}, seen)
	if path != "" && isField {
		path += "." + field.Sel.Name
	}
	return path
}

// stateSlices names the slices of the State from which a value may have had its memory, as its function began.
func (f *flow) stateSlices(value site) []string { return f.stateNames(f.origins(value)) }

// aliasedSlices names those whose memory it may share now, even if they have been assigned since.
func (f *flow) aliasedSlices(value site) []string {
	all, _ := f.trace(value)
	return f.stateNames(all)
}

func (f *flow) stateNames(places []site) (names []string) {
	for _, place := range places {
		if name := f.stateName(place); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// stateName names a field of the State or an element of one, as in State.Rows[], or returns "".
func (f *flow) stateName(place site) (name string) {
	switch e := ast.Unparen(place.Expr).(type) {
	case *ast.SelectorExpr:
		if selection := f.info.Selections[e]; selection != nil && f.setupPath(site{e.X, place.at}) == "" {
			name = f.state.name(selection.Obj())
		}
	case *ast.IndexExpr:
		if outer := f.stateName(site{e.X, place.at}); outer != "" {
			name = outer + "[]"
		}
	}
	return name
}
