// Package parts names no game, so only what it takes with a Tick is known to be part of a State.
package parts

import "example.com/downbeat/sim"

type Rope struct{ Knots []int32 }

func (r *Rope) Swing(*sim.Tick[bool, bool, bool]) {}

func (r *Rope) Slack() bool { return r.Knots == nil } // want "whether Rope.Knots is nil"

type Options struct{ Names []string }

func (o *Options) Unnamed() bool { return o.Names == nil }
