package simvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// writes finds writes to package variables: direct ones, and those through a
// local alias or a call. A table that is only read is no fault, even by pointer.
type writes struct {
	info   *types.Info
	bodies map[*types.Func]*ast.FuncDecl
	// aliases maps a local to the variable whose memory it shares.
	aliases map[*types.Var]*types.Var
	// changed holds the parameters through which each function writes.
	changed map[*types.Func]map[*types.Var]bool
	// imported fills in the summary of another package's function, if there is one.
	imported func(types.Object, analysis.Fact) bool
}

// changesFirst holds the functions of the standard library that write through their first argument.
var changesFirst = regexp.MustCompile(`^(clear|copy|delete|sort\.(Ints|Strings|Slice|Sort|Stable).*|` +
	`slices\.(Sort(Func|StableFunc)?|Reverse|Delete.*|Insert|Compact.*)|` +
	`maps\.(Copy|Insert|DeleteFunc)|sync/atomic\.[^L].*)$`)

// changesNothing holds the methods of the standard library that only read through their pointer.
var changesNothing = regexp.MustCompile(`^\(\*(regexp\.Regexp|strings\.Replacer)\)`)

func newWrites(pass *analysis.Pass) writes {
	w := writes{
		pass.TypesInfo,
		map[*types.Func]*ast.FuncDecl{},
		map[*types.Var]*types.Var{},
		map[*types.Func]map[*types.Var]bool{},
		pass.ImportObjectFact,
	}
	for _, file := range pass.Files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				w.bodies[w.info.Defs[node.Name].(*types.Func)] = node
			case *ast.AssignStmt:
				for i := range min(len(node.Lhs), len(node.Rhs)) {
					w.noteAlias(node.Lhs[i], node.Rhs[i])
				}
			case *ast.ValueSpec:
				for i := range min(len(node.Names), len(node.Values)) {
					w.noteAlias(node.Names[i], node.Values[i])
				}
			}
			return true
		})
	}
	return w
}

func (w writes) noteAlias(name, value ast.Expr) {
	if name, ok := name.(*ast.Ident); ok && shares(w.info.TypeOf(value)) {
		if local, ok := w.info.ObjectOf(name).(*types.Var); ok && !isPackageVariable(local) && w.aliases[local] == nil {
			w.aliases[local] = w.owner(value, true)
		}
	}
}

// written returns a package variable that a node writes to, or nil.
func (w writes) written(node ast.Node) *types.Var {
	for _, variable := range w.targets(node) {
		if variable != nil && isPackageVariable(variable) {
			return variable
		}
	}
	return nil
}

// targets returns the variables in whose memory a node writes. Some may be nil.
func (w writes) targets(node ast.Node) (owners []*types.Var) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for _, place := range node.Lhs {
			owners = append(owners, w.owner(place, false))
		}
	case *ast.IncDecStmt:
		owners = append(owners, w.owner(node.X, false))
	case *ast.RangeStmt:
		owners = append(owners, w.owner(node.Key, false), w.owner(node.Value, false))
	case *ast.SendStmt:
		owners = append(owners, w.owner(node.Chan, true))
	case *ast.CallExpr:
		for _, argument := range w.changedBy(node) {
			owners = append(owners, w.owner(argument, true))
		}
	}
	return owners
}

// owner returns the variable in which a place lies. Unless it is reached
// through a pointer or the like, a local is only itself, and so of no interest.
func (w writes) owner(place ast.Expr, through bool) *types.Var {
	switch place := ast.Unparen(place).(type) {
	case *ast.Ident:
		variable, _ := w.info.ObjectOf(place).(*types.Var)
		if variable == nil || !through && !isPackageVariable(variable) {
			return nil
		}
		if alias := w.aliases[variable]; alias != nil {
			return alias
		}
		return variable
	case *ast.SelectorExpr:
		if w.info.Selections[place] == nil { // another package's
			return w.owner(place.Sel, through)
		}
		return w.within(place.X, through)
	case *ast.IndexExpr:
		return w.within(place.X, through)
	case *ast.SliceExpr:
		return w.within(place.X, through)
	case *ast.StarExpr:
		return w.owner(place.X, true)
	case *ast.UnaryExpr:
		if place.Op == token.AND {
			return w.owner(place.X, false)
		}
	}
	return nil
}

func (w writes) within(container ast.Expr, through bool) *types.Var {
	return w.owner(container, through || shares(w.info.TypeOf(container)))
}

// changedBy returns the arguments through which a call writes, its receiver among them.
func (w writes) changedBy(call *ast.CallExpr) (arguments []ast.Expr) {
	switch callee := typeutil.Callee(w.info, call).(type) {
	case *types.Builtin:
		if changesFirst.MatchString(callee.Name()) {
			return call.Args[:1]
		}
	case *types.Func:
		signature := callee.Origin().Signature()
		if changesFirst.MatchString(callee.FullName()) {
			return call.Args[:min(len(call.Args), 1)]
		}
		method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr)
		if ok && signature.Recv() != nil && w.changes(callee.Origin(), signature.Recv()) {
			arguments = append(arguments, method.X)
		}
		for i := range min(len(call.Args), signature.Params().Len()) {
			if w.changes(callee.Origin(), signature.Params().At(i)) {
				arguments = append(arguments, call.Args[i])
			}
		}
	}
	return arguments
}

// changes reports whether a function writes through a parameter. Of one that
// it cannot read, it supposes that a method with a pointer receiver does.
func (w writes) changes(function *types.Func, parameter *types.Var) bool {
	declaration := w.bodies[function]
	if known := new(summary); declaration == nil && w.imported(function, known) {
		return slices.Contains(known.Changes, slices.Index(parametersOf(function.Signature()), parameter))
	}
	if declaration == nil {
		_, pointer := parameter.Type().(*types.Pointer)
		return pointer && parameter == function.Signature().Recv() && !changesNothing.MatchString(function.FullName())
	}
	if w.changed[function] == nil {
		w.changed[function] = map[*types.Var]bool{} // first, so that recursion ends
		for node := range ast.Preorder(declaration) {
			for _, variable := range w.targets(node) {
				w.changed[function][variable] = true
			}
		}
	}
	return w.changed[function][parameter] && shares(parameter.Type())
}

// changedParameters returns those through which a function writes, by their places in [parametersOf].
func (w writes) changedParameters(function *types.Func) (places []int) {
	for i, parameter := range parametersOf(function.Signature()) {
		if w.changes(function, parameter) {
			places = append(places, i)
		}
	}
	return places
}

// parametersOf lists any receiver first.
func parametersOf(signature *types.Signature) []*types.Var {
	parameters := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		return slices.Insert(parameters, 0, signature.Recv())
	}
	return parameters
}

// shares reports whether a copy of a value leads to the same memory.
func shares(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Chan:
		return true
	}
	return false
}

func isPackageVariable(v *types.Var) bool { return v.Kind() == types.PackageVar }
