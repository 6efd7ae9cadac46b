package simvet

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// stateFields names the fields that a State may hold, at any depth, as in Unit.Path.
type stateFields map[*types.Var]string

// findStateFields knows a State by its game, or by a function that takes it with
// a Tick. A package with neither may hold parts of one, so all its plain data counts.
func findStateFields(pass *analysis.Pass) stateFields {
	fields := stateFields{}
	for _, instance := range pass.TypesInfo.Instances {
		if isSim(instance.Type, "Game", "Step", "World") && instance.TypeArgs.Len() == 4 {
			fields.add(instance.TypeArgs.At(1))
		}
	}
	for _, object := range pass.TypesInfo.Defs {
		if function, ok := object.(*types.Func); ok {
			fields.addBesideTick(function.Signature())
		}
	}
	if len(fields) > 0 {
		return fields
	}
	for _, object := range pass.TypesInfo.Defs {
		if _, ok := object.(*types.TypeName); ok && isPlain(object.Type()) {
			fields.add(object.Type())
		}
	}
	return fields
}

func (fields stateFields) addBesideTick(signature *types.Signature) {
	parameters := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		parameters = append(parameters, signature.Recv())
	}
	if !slices.ContainsFunc(parameters, func(p *types.Var) bool { return isSim(p.Type(), "Tick") }) {
		return
	}
	for _, parameter := range parameters {
		if pointer, ok := parameter.Type().Underlying().(*types.Pointer); ok && !isSim(pointer, "Tick") {
			fields.add(pointer.Elem())
		}
	}
}

func (fields stateFields) add(t types.Type) {
	for _, part := range partsOf(t) {
		structure, ok := part.Underlying().(*types.Struct)
		if !ok {
			continue
		}
		prefix := ""
		if named, ok := part.(*types.Named); ok {
			prefix = named.Obj().Name() + "."
		}
		for field := range structure.Fields() {
			fields[field.Origin()] = prefix + field.Name()
		}
	}
}

func (fields stateFields) name(object types.Object) string {
	if field, ok := object.(*types.Var); ok {
		return fields[field.Origin()]
	}
	return ""
}

// slicesIn names the fields of the State that are slices or pools, and lie in a type.
func (fields stateFields) slicesIn(t types.Type) (names []string) {
	for _, part := range partsOf(pointedTo(t)) {
		if structure, ok := part.Underlying().(*types.Struct); ok && !isSim(part, "Pool") {
			for field := range structure.Fields() {
				if name := fields.name(field); name != "" && slices.ContainsFunc(partsOf(field.Type()), isList) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// partsOf lists a type, and those of its fields, elements and entities at any depth.
func partsOf(t types.Type) []types.Type { return appendParts(nil, t) }

func appendParts(parts []types.Type, t types.Type) []types.Type {
	t = types.Unalias(t)
	if slices.ContainsFunc(parts, func(known types.Type) bool { return types.Identical(known, t) }) {
		return parts
	}
	parts = append(parts, t)
	if pool, ok := t.(*types.Named); ok && isSim(pool, "Pool") && pool.TypeArgs().Len() == 1 {
		return appendParts(parts, pool.TypeArgs().At(0))
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			parts = appendParts(parts, field.Type())
		}
	case *types.Slice:
		parts = appendParts(parts, t.Elem())
	case *types.Array:
		parts = appendParts(parts, t.Elem())
	}
	return parts
}

// isPlain reports whether a type is one that a State may hold.
func isPlain(t types.Type) bool {
	return !slices.ContainsFunc(partsOf(t), func(part types.Type) bool {
		switch part := part.Underlying().(type) {
		case *types.Struct, *types.Slice, *types.Array:
			return false
		case *types.Basic:
			return part.Kind() == types.Int || part.Kind() == types.Uint || part.Info()&(types.IsFloat|types.IsComplex) != 0
		}
		return true
	})
}

// isSim reports whether a type, or the one that it points to, is among those named of package sim.
func isSim(t types.Type, names ...string) bool {
	named, ok := types.Unalias(pointedTo(t)).(*types.Named)
	return ok && slices.Contains(names, named.Obj().Name()) && strings.HasSuffix(named.Obj().Pkg().Path(), "downbeat/sim")
}

func pointedTo(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

func isSlice(t types.Type) bool {
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func isList(t types.Type) bool { return isSlice(t) || isSim(t, "Pool") }
