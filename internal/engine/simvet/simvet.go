// Package simvet is the analysis behind cmd/simvet.
package simvet

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// Analyzer treats every package that it is given as a simulation, and follows what that uses into other packages.
var Analyzer = &analysis.Analyzer{
	Name: "simvet",
	Doc: "find clocks, global randomness, map iteration, goroutines, floats, I/O, writes to package variables or the Setup, " +
		"and dependence on how a slice lies in memory, in a simulation",
	Run:       run,
	FactTypes: []analysis.Fact{new(summary)},
}

const (
	clock      = "reads a clock; count ticks instead"
	randomness = "is global randomness; draw from the tick's Rand"
	mapOrder   = "iterates over a map, whose order differs from run to run; use a slice, or sort the keys"
	writing    = "writes to the package variable "
	outside    = "reaches outside the simulation; pass what it needs in the Setup or an Input"
)

// forbidden holds functions, by their full names.
var forbidden = []struct {
	names *regexp.Regexp
	why   string
}{
	{regexp.MustCompile(`^time\.(Now|Since|Until|After|AfterFunc|Tick|NewTicker|NewTimer|Sleep)$`), clock},
	{regexp.MustCompile(`^context\.With(Timeout|Deadline)`), clock},
	{regexp.MustCompile(`^math/rand(/v2)?\.(N|N[^e].*|[^N].*)$|^crypto/rand\.|^hash/maphash\.MakeSeed$`), randomness},
	{regexp.MustCompile(`^(golang.org/x/exp/)?maps\.(All|Keys|Values)$`), mapOrder},
	{regexp.MustCompile(`^\(reflect\.Value\)\.Map(Keys|Range)$|^\(\*sync\.Map\)\.Range$`), mapOrder},
	{
		regexp.MustCompile(`^\(\*(sync\.WaitGroup|.*/errgroup\.Group)\)\.Go$`),
		"starts a goroutine, whose timing differs from run to run",
	},
	{regexp.MustCompile(`^(os|os/exec|net|net/http)\.`), outside},
}

var ignoring = regexp.MustCompile(`simvet:ignore +\S`)

type checker struct {
	*analysis.Pass
	// quiet holds the lines of the present file that are ignored, or have had a finding of some kind.
	quiet map[finding]bool
	// sorted holds the functions whose results go straight to be sorted.
	sorted map[types.Object][]token.Pos
	// statements and effects hold those of each function's body, once they are worked out.
	statements map[*ast.BlockStmt][]*statement
	effects    map[*ast.BlockStmt]effects
	state      stateTypes
	// reserved holds the fields that the package passes to slices.Grow.
	reserved map[*types.Var]bool
	// all holds the package's declarations, of which the one being read is present.
	all     []*declared
	present *declared
	// declarations holds that of each function or variable, and writers the others that give a variable its value.
	declarations map[types.Object]*declared
	writers      map[types.Object][]*declared
	writes
}

type finding struct {
	line int
	why  string // empty for any
}

func run(pass *analysis.Pass) (any, error) {
	if isStandard(pass) {
		return nil, nil
	}
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool {
		return strings.HasSuffix(pass.Fset.File(file.Pos()).Name(), "_test.go") || strings.HasSuffix(pass.Pkg.Path(), ".test")
	})
	c := &checker{
		Pass: pass, sorted: map[types.Object][]token.Pos{}, effects: map[*ast.BlockStmt]effects{},
		statements: map[*ast.BlockStmt][]*statement{}, state: findStateTypes(pass), writes: newWrites(pass),
		declarations: map[types.Object]*declared{}, writers: map[types.Object][]*declared{},
	}
	c.reserved = c.findReserved(files)
	for _, file := range files {
		c.readComments(file)
		for _, declaration := range file.Decls {
			c.checkDeclaration(declaration)
		}
	}
	if !trusted.MatchString(pass.Pkg.Path()) {
		c.exportSummaries()
	}
	return nil, nil
}

func (c *checker) checkDeclaration(declaration ast.Decl) {
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		initialising := declaration.Recv == nil && declaration.Name.Name == "init"
		c.begin(initialising, declaration.Name)
		if declaration.Doc == nil || !slices.ContainsFunc(declaration.Doc.List, ignores) {
			c.check(declaration, initialising)
			c.useInterfaces(declaration)
		}
	case *ast.GenDecl:
		for _, spec := range declaration.Specs {
			if values, ok := spec.(*ast.ValueSpec); ok && declaration.Tok == token.VAR {
				c.begin(true, values.Names...)
			} else {
				c.begin(false)
			}
			c.check(spec, false)
			c.useInterfaces(&ast.GenDecl{Tok: declaration.Tok, Specs: []ast.Spec{spec}})
		}
	}
}

// begin starts on the declaration of some names.
func (c *checker) begin(initialising bool, names ...*ast.Ident) {
	c.present = &declared{initialising: initialising}
	c.all = append(c.all, c.present)
	for _, name := range names {
		c.declarations[c.TypesInfo.Defs[name]] = c.present
	}
}

func ignores(comment *ast.Comment) bool { return ignoring.MatchString(comment.Text) }

func (c *checker) readComments(file *ast.File) {
	c.quiet = map[finding]bool{}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if ignores(comment) {
				c.quiet[finding{line: c.Fset.Position(comment.Pos()).Line}] = true
			}
		}
	}
}

// check lets an init function write to package variables, since it runs before any tick.
func (c *checker) check(root ast.Node, initialising bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			c.checkSlices(node.Body)
		case *ast.FuncLit:
			c.checkSlices(node.Body)
			if initialising { // it may be kept, and called later
				c.check(node.Body, false)
				return false
			}
		case *ast.GoStmt:
			c.report(node, "go", "starts a goroutine, whose timing differs from run to run")
		case *ast.SelectStmt:
			c.report(node, "select", "depends on the timing of goroutines")
		case *ast.RangeStmt:
			if isMap(c.TypesInfo.TypeOf(node.X)) {
				c.report(node, "range", mapOrder)
			}
		case *ast.CompositeLit:
			c.checkStepOrder(node)
		case *ast.CallExpr:
			c.noteSorting(node)
		case *ast.Ident:
			c.checkFunction(node)
			c.use(node, c.TypesInfo.Uses[node])
			c.useTypeArguments(node)
		}
		if expression, ok := node.(ast.Expr); ok {
			c.checkFloat(expression)
		}
		if variable := c.written(node); variable != nil {
			c.present.writes = append(c.present.writes, variable)
			if !initialising {
				c.report(node, "this", writesTo(variable))
			}
		}
		return true
	})
}

// checkSlices reports only what it can follow. Package simtest finds the rest, by running the game.
func (c *checker) checkSlices(body *ast.BlockStmt) {
	if body == nil {
		return
	}
	for _, s := range c.statementsOf(body) {
		c.checkLayout(s)
		c.checkSetupWrites(s)
		c.checkLoans(s)
		for _, a := range s.assignments {
			c.checkHeld(a, s)
			c.checkFork(a, s)
		}
	}
}

func writesTo(variable *types.Var) string {
	return writing + variable.Name() + ", which no snapshot holds; keep it in the State"
}

func (c *checker) report(node ast.Node, what, why string) {
	position := c.Fset.Position(node.Pos())
	place := fmt.Sprintf("%s:%d", filepath.Base(position.Filename), position.Line)
	c.reportFault(node, fault{Place: place, What: what, Why: why}, what+" "+why)
}

func (c *checker) reportFault(node ast.Node, f fault, message string) {
	if c.isIgnored(node) {
		return
	}
	c.present.faults = append(c.present.faults, f)
	if kind := (finding{c.Fset.Position(node.Pos()).Line, f.Why}); !c.quiet[kind] {
		c.quiet[kind] = true
		c.Report(analysis.Diagnostic{Pos: node.Pos(), Message: message})
	}
}

func (c *checker) isIgnored(node ast.Node) bool {
	return c.quiet[finding{line: c.Fset.Position(node.Pos()).Line}]
}

// noteSorting excuses the likes of slices.Sorted(maps.Keys(m)).
func (c *checker) noteSorting(call *ast.CallExpr) {
	if outer := typeutil.StaticCallee(c.TypesInfo, call); outer != nil && outer.FullName() == "slices.Sorted" {
		if inner, ok := call.Args[0].(*ast.CallExpr); ok {
			callee := typeutil.Callee(c.TypesInfo, inner)
			c.sorted[callee] = append(c.sorted[callee], inner.Fun.End())
		}
	}
}

func (c *checker) checkFunction(name *ast.Ident) {
	function, ok := c.TypesInfo.Uses[name].(*types.Func)
	// Like a panic, os.Exit ends a run and does not change it.
	if !ok || function.FullName() == "os.Exit" || slices.Contains(c.sorted[function], name.End()) {
		return
	}
	for _, rule := range forbidden {
		if rule.names.MatchString(function.FullName()) {
			c.report(name, function.Pkg().Name()+"."+function.Name(), rule.why)
		}
	}
}

// checkFloat lets constants be, as the compiler works them out exactly.
func (c *checker) checkFloat(expression ast.Expr) {
	if known := c.TypesInfo.Types[expression]; known.Type != nil && known.Value == nil {
		if basic, ok := known.Type.Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			c.report(expression, "a float", "rounds differently between processors; use fix.Num")
		}
	}
}

// isMap knows a type parameter by its constraint.
func isMap(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Interface:
		return slices.ContainsFunc(slices.Collect(t.EmbeddedTypes()), isMap)
	case *types.Union:
		return isMap(t.Term(0).Type())
	case *types.Map:
		return true
	}
	return false
}
