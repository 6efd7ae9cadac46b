package simtest

import (
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/engine/schema"
)

// A layout is what a fingerprint leaves out of each slice: its spare capacity, or else [schema.Tight].
type layout func(schema.Slice) (spare int)

func tight(schema.Slice) int { return schema.Tight }

func spare(elements int) layout { return func(schema.Slice) int { return elements } }

// The bounds of the room that [roomy] shares among the slices of one field. The lower is for
// appends that leave no trace, and the upper for short slices that are cut from a vast array.
const (
	leastRoomBytes = 64 << 10
	mostRoomBytes  = 16 << 20
)

// roomy is the layout in which no append moves a slice, given the greatest capacity that each field has reached.
func roomy(counts, reached map[string]int) layout {
	leastBytes := min(leastRoomBytes, mostRoomBytes/len(counts)) // a tree has a path for each of its nodes
	return func(slice schema.Slice) int {
		rowBytes := counts[slice.Path] * slice.ElementBytes
		room := min(max(reached[slice.Path], leastBytes/rowBytes), mostRoomBytes/rowBytes)
		return max(room, slice.Len+32)
	}
}

// mixed lays out one path in one way, and the rest in another.
func mixed(chosen string, its, others layout) layout {
	return func(slice schema.Slice) int {
		if slice.Path == chosen {
			return its(slice)
		}
		return others(slice)
	}
}

// checkLayouts runs a tick from equal states that lie differently in memory, and
// names the slices on whose layout it depends.
func (r *rerunner[Setup, State, Input, Pulse]) checkLayouts(first played[Setup, State, Input, Pulse]) error {
	paths, counts := slicePaths(first.before.State())
	if len(paths) == 0 {
		return nil
	}
	reached := map[string]int{}
	r.guard.visit = func(slice schema.Slice) { reached[slice.Path] = max(reached[slice.Path], slice.Cap) }
	tightly := r.runLaidOut(first, tight)
	r.guard.visit = nil

	const (
		nilness  = "it depends on whether %s is nil or only empty, which a snapshot does not keep: %w"
		capacity = "it depends on the spare capacity of %s, which a rewind does not keep: %w"
	)
	for _, trial := range []struct {
		loose layout
		cause string
	}{
		{spare(0), nilness},                 // differs from tight only in that an empty slice is not nil
		{spare(1), capacity},                // the second append moves a slice
		{spare(2 + first.tick%7), capacity}, // a later one does
		{roomy(counts, reached), capacity},
	} {
		loosely := r.runLaidOut(first, trial.loose)
		if loosely.equal(tightly) {
			continue
		}
		if !r.runLaidOut(first, tight).equal(tightly) {
			return nil // it differs from run to run in any layout
		}
		// A slice is to blame if the tick changes when only it is loose, or only it is tight.
		blamed := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
			return r.runLaidOut(first, mixed(path, trial.loose, tight)).equal(tightly) &&
				r.runLaidOut(first, mixed(path, tight, trial.loose)).equal(loosely)
		})
		if len(blamed) == 0 {
			blamed = paths
		}
		for i, path := range blamed {
			blamed[i] = fieldName(path)
		}
		return fmt.Errorf(trial.cause, strings.Join(blamed, " and "), r.explain(tightly, loosely))
	}
	return nil
}

// slicePaths lists the paths at which a state has slices, and counts those at each.
func slicePaths[State any](state *State) (paths []string, counts map[string]int) {
	counts = map[string]int{}
	schema.Must[State]().Inspect(state, func(slice schema.Slice) {
		if counts[slice.Path] == 0 {
			paths = append(paths, slice.Path)
		}
		counts[slice.Path]++
	})
	return paths, counts
}

func (r *rerunner[Setup, State, Input, Pulse]) runLaidOut(first played[Setup, State, Input, Pulse], room layout) outcome[Pulse] {
	r.other.CopyFrom(first.before)
	schema.Must[State]().Reallocate(r.other.State(), room)
	return run(r.other, first.row)
}
