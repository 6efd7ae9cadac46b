// Package parts knows of no State, so any plain data may be part of one.
package parts

type Rope struct{ Knots []int32 }

func (r *Rope) Slack() bool { return r.Knots == nil } // want "whether Rope.Knots is nil"

type Options struct {
	Names []string
	Log   func(string)
}

func (o *Options) Unnamed() bool { return o.Names == nil }
