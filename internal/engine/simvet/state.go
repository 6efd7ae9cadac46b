package simvet

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// stateTypes is what a package shows of the State.
type stateTypes struct {
	// whole holds each State that the package names in a Game, Step or World.
	whole []types.Type
	// fields names those that a State may hold, at any depth, as in Unit.Path.
	fields map[*types.Var]string
}

// findStateTypes knows a State by its game, and parts of one by the functions that take them with a Tick.
func findStateTypes(pass *analysis.Pass) stateTypes {
	state := stateTypes{fields: map[*types.Var]string{}}
	for _, instance := range pass.TypesInfo.Instances {
		if isSim(instance.Type, "Game", "Step", "World") && instance.TypeArgs.Len() == 4 {
			state.whole = append(state.whole, instance.TypeArgs.At(1))
			state.addFields(instance.TypeArgs.At(1))
		}
	}
	for _, object := range pass.TypesInfo.Defs {
		if function, ok := object.(*types.Func); ok {
			state.addBesideTick(function.Signature())
		}
	}
	return state
}

func (state stateTypes) addBesideTick(signature *types.Signature) {
	parameters := parametersOf(signature)
	if !slices.ContainsFunc(parameters, func(p *types.Var) bool { return isSim(p.Type(), "Tick") }) {
		return
	}
	for _, parameter := range parameters {
		if pointer, ok := parameter.Type().Underlying().(*types.Pointer); ok && !isSim(pointer, "Tick") {
			state.addFields(pointer.Elem())
		}
	}
}

func (state stateTypes) addFields(t types.Type) {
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
			state.fields[field.Origin()] = prefix + field.Name()
		}
	}
}

func (state stateTypes) isPointerToWhole(t types.Type) bool {
	pointer, ok := types.Unalias(t).(*types.Pointer)
	return ok && slices.ContainsFunc(state.whole, func(whole types.Type) bool { return types.Identical(whole, pointer.Elem()) })
}

// fieldsIn lists those of a type at any depth, less a pool's own.
func fieldsIn(t types.Type) (fields []*types.Var) {
	for _, part := range partsOf(t) {
		if structure, ok := part.Underlying().(*types.Struct); ok && !isSim(part, "Pool") {
			for field := range structure.Fields() {
				fields = append(fields, field.Origin())
			}
		}
	}
	return fields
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

// holdsSlices counts a pool as a slice.
func holdsSlices(t types.Type) bool {
	return t != nil && slices.ContainsFunc(partsOf(t), func(part types.Type) bool { return isSlice(part) || isSim(part, "Pool") })
}
