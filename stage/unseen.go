package stage

import (
	"bytes"
	"slices"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/statejson"
	"example.com/downbeat/sim"
)

// unseenRun is a take as it went before it was cast.
//
// The commands keep a digest of each tick, play the take again with its roles, and prove that nothing has
// changed. A page keeps each tick's line of the trace instead, and shows this very run, which halves the player's wait.
type unseenRun[Setup, State any, Input, Pulse comparable] struct {
	start       *sim.World[Setup, State, Input, Pulse]
	state       *State // on its last tick
	pulses      []Pulse
	ticks       []unseenTick // from tick 1
	fingerprint sim.Fingerprint

	states digester[State]
	// For a page: what writes a tick's line, and the lines so far, from tick 0.
	traceTick func(lines *statejson.Writer, tick int, state *State, pulses []Pulse) error
	lines     *statejson.Writer
	trace     bytes.Buffer
}

type unseenTick struct {
	pulsesBefore, bytesBefore int
	digest                    uint64
	untraced                  error
}

// see notes a tick. If it has come before, the take was rewound, and what followed it is forgotten.
func (u *unseenRun[Setup, State, Input, Pulse]) see(tick int, state *State, pulses []Pulse) {
	if tick <= len(u.ticks) {
		u.trace.Truncate(u.ticks[tick-1].bytesBefore)
		u.pulses, u.ticks = u.pulses[:u.ticks[tick-1].pulsesBefore], u.ticks[:tick-1]
	}
	seen := unseenTick{pulsesBefore: len(u.pulses), bytesBefore: u.trace.Len()}
	if u.traceTick != nil {
		seen.untraced = u.traceTick(u.lines, tick, state, pulses)
	} else {
		seen.digest = u.states.digest(state)
	}
	u.state, u.pulses, u.ticks = state, append(u.pulses, pulses...), append(u.ticks, seen)
}

// differs reports whether it had another state on a tick.
func (u *unseenRun[Setup, State, Input, Pulse]) differs(tick int, state *State) bool {
	return tick <= len(u.ticks) && u.ticks[tick-1].digest != u.states.digest(state)
}

// pulsesDiffer reports whether it had other pulses on a tick.
func (u *unseenRun[Setup, State, Input, Pulse]) pulsesDiffer(tick int, pulses []Pulse) bool {
	if tick > len(u.ticks) {
		return false
	}
	end := len(u.pulses)
	if tick < len(u.ticks) {
		end = u.ticks[tick].pulsesBefore
	}
	return !slices.Equal(u.pulses[u.ticks[tick-1].pulsesBefore:end], pulses)
}

// digester hashes a state alone. A fingerprint will not do, as it takes in the setup, which casting changes.
type digester[State any] struct{ encoded []byte }

func (d *digester[State]) digest(state *State) uint64 {
	d.encoded = schema.Must[State]().Append(d.encoded[:0], state)
	return xxh3.Hash(d.encoded)
}
