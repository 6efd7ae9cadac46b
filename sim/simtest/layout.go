package simtest

import (
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/shape"
	"example.com/downbeat/sim"
)

// A layout is what a fingerprint leaves out of each slice: its spare capacity, or
// else [shape.Tight]. With none to spare, an empty slice differs from a tight one
// only in not being nil.
type layout func(path string, length int) (spare int)

func tight(string, int) int { return shape.Tight }

// looseLayouts make a tick's first, second or a later append move its slice, or none.
func looseLayouts(tick int) []layout {
	spare := func(elements int) layout { return func(string, int) int { return elements } }
	ample := func(_ string, length int) int { return length + 32 }
	return []layout{spare(0), spare(1), spare(2 + tick%7), ample}
}

// checkLayouts runs a tick from equal states that lie differently in memory, and
// names the slices on whose layout it depends.
func (r *rerunner[Setup, State, Input, Pulse]) checkLayouts(first played[Setup, State, Input, Pulse]) error {
	paths := r.slicePaths(first)
	if len(paths) == 0 {
		return nil
	}
	tightly := r.laidOut(first, tight)
	for i, loose := range looseLayouts(first.before.Tick()) {
		loosely := r.laidOut(first, loose)
		if loosely.equal(tightly) {
			continue
		}
		if !r.laidOut(first, tight).equal(tightly) {
			return nil // it differs from run to run in any layout
		}
		// A slice is to blame if the tick changes when only it is loose, or only it is tight.
		blamed := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
			return r.laidOut(first, mixed(path, loose, tight)).equal(tightly) && r.laidOut(first, mixed(path, tight, loose)).equal(loosely)
		})
		if len(blamed) == 0 {
			blamed = paths
		}
		cause := "it depends on the spare capacity of %s, which a rewind does not keep: %w"
		if i == 0 {
			cause = "it depends on whether %s is nil or only empty, which a snapshot does not keep: %w"
		}
		return fmt.Errorf(cause, strings.Join(blamed, " and "), r.explain(tightly, loosely))
	}
	return nil
}

// mixed lays out one path in one way, and the rest in another.
func mixed(chosen string, its, others layout) layout {
	return func(path string, length int) int {
		if path == chosen {
			return its(path, length)
		}
		return others(path, length)
	}
}

func (r *rerunner[Setup, State, Input, Pulse]) slicePaths(first played[Setup, State, Input, Pulse]) (paths []string) {
	r.layOut(first.before, func(path string, _ int) int {
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
		return shape.Tight
	})
	return paths
}

func (r *rerunner[Setup, State, Input, Pulse]) laidOut(first played[Setup, State, Input, Pulse], spare layout) outcome[Pulse] {
	r.layOut(first.before, spare)
	return run(r.other, first.inputs)
}

// layOut rewinds the other world, and moves its slices. Paths are as in a [sim.Difference], less the indexes.
func (r *rerunner[Setup, State, Input, Pulse]) layOut(before *sim.World[Setup, State, Input, Pulse], spare layout) {
	r.other.CopyFrom(before)
	shape.Must[State]().Reallocate(r.other.State(), func(path string, length int) int {
		if path == "" {
			return spare("the state", length)
		}
		return spare(strings.TrimPrefix(path, "."), length)
	})
}
