package sim

import (
	"strings"

	"example.com/downbeat/internal/shape"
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
	if w.identity != other.identity {
		shape.Diff("sim.identity", &w.identity, &other.identity, report)
		shape.Diff("sim.setup", w.setup, other.setup, report)
	}
	shape.Diff("sim.tick", &w.moment.tick, &other.moment.tick, report)
	shape.Diff("sim.rand", &w.moment.rand, &other.moment.rand, report)
	shape.Diff("", w.State(), other.State(), report)
	return differences
}
