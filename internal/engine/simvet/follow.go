package simvet

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/refactor/satisfy"
)

// summary is what a package tells its importers about one of its functions or variables.
type summary struct {
	// Faults holds one of each kind that using it can lead to.
	Faults []fault
	// Changes holds the parameters through which a function writes, counting any receiver as the first.
	Changes []int
}

func (*summary) AFact() {}

type fault struct {
	// Through names the functions and variables on the way to it, outermost first.
	Through          []string
	Place, What, Why string
}

func (f fault) isWrite() bool { return strings.HasPrefix(f.Why, writing) }

func (f fault) String() string {
	return fmt.Sprintf("%s: at %s, %s %s", strings.Join(f.Through, " > "), f.Place, f.What, f.Why)
}

// trusted holds the core's packages, which keep caches and compare floats without changing any result.
var trusted = regexp.MustCompile(`/downbeat/(fix|sim|internal/engine/.*)$`)

// isStandard knows the standard library by its having no module. Its faults are listed in [forbidden].
func isStandard(pass *analysis.Pass) bool {
	return (pass.Module == nil || pass.Module.Path == "") && pass.Pkg.Path() != "command-line-arguments"
}

// use notes that the present declaration depends on a function or variable, and reports the faults of another package's.
func (c *checker) use(at ast.Node, object types.Object) {
	switch used := object.(type) {
	case *types.Func:
		object = used.Origin()
	case *types.Var:
		if !isPackageVariable(used) {
			return
		}
	default:
		return
	}
	var known summary
	switch {
	case c.isIgnored(at):
	case object.Pkg() == c.Pkg:
		c.present.uses = append(c.present.uses, object)
	case c.ImportObjectFact(object, &known):
		for _, f := range known.Faults {
			c.reportFault(at, f, f.String())
		}
	}
}

// useMethods follows the calls that an interface or a type parameter hides: whoever lets a type stand
// for one uses the methods that it asks for.
func (c *checker) useMethods(at ast.Node, concrete, asked types.Type) {
	for method := range asked.Underlying().(*types.Interface).Methods() {
		found, _, _ := types.LookupFieldOrMethod(concrete, true, method.Pkg(), method.Name())
		c.use(at, found)
	}
}

func (c *checker) useTypeArguments(name *ast.Ident) {
	generic, ok := c.TypesInfo.Uses[name]
	if !ok {
		return
	}
	if declared, ok := generic.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
		for i, argument := range slices.Collect(c.TypesInfo.Instances[name].TypeArgs.Types()) {
			c.useMethods(name, argument, declared.TypeParams().At(i).Constraint())
		}
	}
}

// useInterfaces finds each value that is put in an interface, and blames the first expression of its type.
func (c *checker) useInterfaces(declaration ast.Decl) {
	var finder satisfy.Finder
	finder.Find(c.TypesInfo, []*ast.File{{Decls: []ast.Decl{declaration}}})
	conversions := slices.SortedFunc(maps.Keys(finder.Result), func(a, b satisfy.Constraint) int {
		return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
	})
	for _, conversion := range conversions {
		for node := range ast.Preorder(declaration) {
			value, _ := node.(ast.Expr)
			if known := c.TypesInfo.Types[value]; known.IsValue() && types.Identical(known.Type, conversion.RHS) {
				c.useMethods(value, conversion.RHS, conversion.LHS)
				break
			}
		}
	}
}

// declared is what was found in one declaration.
type declared struct {
	faults []fault
	uses   []types.Object
	// writes holds the package variables that it changes, which an initialiser may.
	writes       []*types.Var
	initialising bool
}

// noteWriters makes each variable depend on the code that changes it, and on any initialiser that leads to that code.
func (c *checker) noteWriters() {
	for _, d := range c.all {
		seen := map[*declared]bool{}
		var visit func(code *declared)
		visit = func(code *declared) {
			if seen[code] {
				return
			}
			seen[code] = true
			for _, variable := range code.writes {
				c.writers[variable] = append(c.writers[variable], d)
			}
			for _, used := range code.uses {
				if _, isFunction := used.(*types.Func); isFunction && d.initialising && c.declarations[used] != nil {
					visit(c.declarations[used])
				}
			}
		}
		visit(d)
	}
}

// exportSummaries gives each function and variable its own faults, and those of all that it uses.
func (c *checker) exportSummaries() {
	c.noteWriters()
	for object := range c.declarations {
		all := summary{Faults: c.faultsOf(object, map[types.Object]bool{})}
		if function, ok := object.(*types.Func); ok {
			all.Changes = c.changedParameters(function)
		}
		c.ExportObjectFact(object, &all)
	}
}

func (c *checker) faultsOf(object types.Object, seen map[types.Object]bool) (faults []fault) {
	if seen[object] {
		return nil
	}
	seen[object] = true
	sameKind := func(a, b fault) bool { return a.Why == b.Why }
	add := func(d *declared) {
		faults = union(faults, d.faults, sameKind)
		for _, used := range d.uses {
			faults = union(faults, c.faultsOf(used, seen), sameKind)
		}
	}
	if own := c.declarations[object]; own != nil {
		add(own)
	}
	// What goes into a variable taints it. That it is written at all is the fault of whoever calls the writer.
	ofItsOwn := len(faults)
	for _, writer := range c.writers[object] {
		add(writer)
	}
	faults = append(faults[:ofItsOwn], slices.DeleteFunc(faults[ofItsOwn:], fault.isWrite)...)
	for i, f := range faults {
		faults[i].Through = slices.Concat([]string{nameOf(object)}, f.Through)
	}
	return faults
}

// nameOf returns the likes of wave.Sine and wave.Table.At.
func nameOf(object types.Object) string {
	owner := object.Pkg().Name()
	if function, ok := object.(*types.Func); ok && function.Signature().Recv() != nil {
		receiver := types.TypeString(function.Signature().Recv().Type(), (*types.Package).Name)
		owner, _, _ = strings.Cut(strings.TrimPrefix(receiver, "*"), "[")
	}
	return owner + "." + object.Name()
}
