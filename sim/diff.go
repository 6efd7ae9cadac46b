package sim

import (
	"fmt"
	"strings"

	"example.com/downbeat/internal/engine/schema"
)

// Difference is one field in which two worlds differ.
type Difference struct {
	// Path names a field of the state as Go would, such as Tops[2].Velocity.X.
	// The tick, the generator and the setup appear under "sim.".
	Path string
	// A and B are the field's values in the two worlds.
	A, B string
}

// String returns the difference in the form "Tops[2].Velocity.X 1.25 != 1.26".
func (d Difference) String() string { return d.Path + " " + d.A + " != " + d.B }

// Diff lists the fields in which w differs from other, in the order of their
// declaration. It is empty when the two fingerprints are equal.
func (w *World[Setup, State, Input, Pulse]) Diff(other *World[Setup, State, Input, Pulse]) []Difference {
	var differences []Difference
	report := func(path, a, b string) {
		differences = append(differences, Difference{strings.TrimPrefix(path, "."), a, b})
	}
	view := w.game.view()
	if other.game.undone > w.game.undone {
		view = other.game.view()
	}
	if w.identity != other.identity {
		schema.Diff("sim.identity", &w.identity, &other.identity, report)
		view.Diff("sim.setup", w.setup, other.setup, report)
	}
	schema.Diff("sim.tick", &w.moment.tick, &other.moment.tick, report)
	schema.Diff("sim.rand", &w.moment.rand, &other.moment.rand, report)
	view.Diff("", w.State(), other.State(), report)
	return differences
}

// Divergence is where two runs of a game part. As an error it reads like
//
//	tick 412: Tops[2].Velocity.X 1.25 != 1.26 (step "move")
type Divergence struct {
	// Tick is the first after which the two worlds differ.
	Tick int
	// Step is the first of that tick's steps to differ. It is empty unless both runs could be run again.
	Step string
	// Differences are those at the tick SeenAt. That is Tick, or, for a run that
	// is known only from its replay, the next tick whose state the replay holds.
	Differences []Difference
	SeenAt      int
}

func (d *Divergence) Error() string {
	const mostListed = 8
	var fields []string
	for _, difference := range d.Differences[:min(len(d.Differences), mostListed)] {
		fields = append(fields, difference.String())
	}
	if more := len(d.Differences) - mostListed; more > 0 {
		fields = append(fields, fmt.Sprintf("and %d more", more))
	}
	if len(fields) == 0 {
		return fmt.Sprintf("tick %d: the fingerprints differ", d.Tick)
	}
	text := fmt.Sprintf("tick %d: %s", d.Tick, strings.Join(fields, ", "))
	if d.SeenAt > d.Tick {
		text += fmt.Sprintf(" (as of tick %d)", d.SeenAt)
	}
	if d.Step != "" {
		text += fmt.Sprintf(" (step %q)", d.Step)
	}
	return text
}

// Blame returns the name of the first step after which two results of
// [World.Trace] differ, or "" if they do not.
func (g Game[Setup, State, Input, Pulse]) Blame(a, b []Fingerprint) string {
	for i := range min(len(a), len(b), len(g.Steps)) {
		if a[i] != b[i] {
			return g.Steps[i].Name
		}
	}
	return ""
}
