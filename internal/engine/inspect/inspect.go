// Package inspect shows and compares replays and saves by their own description of
// their types, with none of their game's code. It writes as it reads, so a listing takes
// no memory, and nothing that it writes can be taken by a terminal for a command.
package inspect

import (
	"bytes"
	"fmt"
	"iter"

	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/recording"
)

// Options choose what of a file to show.
type Options struct {
	// Tick, if set, picks the last stored state that is no later, and the inputs from it on.
	Tick *int
	// All has the text leave nothing out. JSON never does.
	All bool
}

// listing is a file's contents, all of which can be read.
type listing struct {
	*recording.Contents
	setup, state          dynamic.Value
	stateTick, inputsFrom int
}

// list returns nil for a file that does not describe itself.
func list(f *recording.File, options Options) (*listing, error) {
	if options.Tick != nil && (*options.Tick < int(f.First) || *options.Tick > f.Last) {
		return nil, fmt.Errorf("the %s holds the ticks from %d to %d, and not %d", f.Kind.Noun, f.First, f.Last, *options.Tick)
	}
	if !f.IsDescribed() {
		return nil, nil
	}
	contents, err := f.Contents()
	if err != nil {
		return nil, err
	}
	l, keyframe := &listing{Contents: contents, inputsFrom: int(f.First) + 1}, f.KeyframeBy(f.Last)
	if options.Tick != nil {
		l.inputsFrom, keyframe = max(*options.Tick, l.inputsFrom), f.KeyframeBy(*options.Tick)
	}
	l.stateTick = keyframe.Tick
	if l.setup, err = contents.ReadSetup(); err != nil {
		return nil, err
	}
	if l.state, _, err = contents.ReadState(keyframe); err != nil {
		return nil, err
	}
	for _, err := range l.changes() {
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

const undescribed = "a replay of format 1 does not describe its types, so only its game's own code can read its setup, inputs and state"

// change is what a seat does from one tick on.
type change struct {
	tick, seat          int
	present, wasPresent bool
	input               dynamic.Value
	before              []byte // the input until then, as it is stored
}

// seating is one seat's part of a row.
type seating struct {
	present bool
	input   []byte
}

// changes yields each seat that is present on the first tick, and then each that differs from the tick before.
func (l *listing) changes() iter.Seq2[change, error] {
	return func(yield func(change, error) bool) {
		rows, before := l.Rows(), make([]seating, l.Seats)
		for tick := l.inputsFrom; tick <= l.Last; tick++ {
			row, err := rows.At(tick)
			if err != nil {
				yield(change{}, err)
				return
			}
			for seat := range before {
				now := seating{row.Present.Has(seat), row.Inputs[seat]}
				if now.present == before[seat].present && bytes.Equal(now.input, before[seat].input) {
					continue
				}
				input, err := l.ReadInput(now.input)
				if !yield(change{tick, seat, now.present, before[seat].present, input, before[seat].input}, err) {
					return
				}
				before[seat] = now
			}
		}
	}
}

// parts yields the fields of a struct, or the entities of a pool, by name.
func parts(v dynamic.Value) iter.Seq2[string, dynamic.Value] {
	if v.Type.Entity() != nil {
		return v.Entities()
	}
	return func(yield func(string, dynamic.Value) bool) {
		for field, value := range v.Fields() {
			if !yield(field.Name, value) {
				return
			}
		}
	}
}
