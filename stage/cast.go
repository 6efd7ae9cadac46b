package stage

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// isCompared reports whether a cast take is held to its unseen run on a tick, as it always is on its last.
// The commands compare every one. In a page that would add a fifth to the player's wait, so it takes every tenth.
func isCompared(tick int) bool { return runtime.GOARCH != "wasm" || tick%10 == 0 }

// unseenRun is a take as it went before it was cast.
type unseenRun[Setup, State any, Input, Pulse comparable] struct {
	start  *sim.World[Setup, State, Input, Pulse]
	state  *State // on its last tick
	pulses []Pulse
	ticks  []unseenTick // from tick 1
	states digester[State]
}

type unseenTick struct {
	digest       uint64 // of a tick that is compared
	pulsesBefore int
}

// see notes a tick. If it has come before, the take was rewound, and what followed it is forgotten.
func (u *unseenRun[Setup, State, Input, Pulse]) see(tick int, state *State, pulses []Pulse) {
	if tick <= len(u.ticks) {
		u.pulses, u.ticks = u.pulses[:u.ticks[tick-1].pulsesBefore], u.ticks[:tick-1]
	}
	u.ticks = append(u.ticks, unseenTick{pulsesBefore: len(u.pulses)})
	u.state, u.pulses = state, append(u.pulses, pulses...)
	if isCompared(tick) {
		u.digestLatest()
	}
}

func (u *unseenRun[Setup, State, Input, Pulse]) digestLatest() {
	u.ticks[len(u.ticks)-1].digest = u.states.digest(u.state)
}

// differs reports whether a tick is one that is compared, and had another state.
func (u *unseenRun[Setup, State, Input, Pulse]) differs(tick int, state *State, states *digester[State]) bool {
	compared := tick == len(u.ticks) || tick < len(u.ticks) && isCompared(tick)
	return compared && u.ticks[tick-1].digest != states.digest(state)
}

// digester hashes a state alone. A fingerprint will not do, as it takes in the setup, which casting changes.
type digester[State any] struct{ encoded []byte }

func (d *digester[State]) digest(state *State) uint64 {
	d.encoded = schema.Must[State]().Append(d.encoded[:0], state)
	return xxh3.Hash(d.encoded)
}

// searchAndCast starts the take again with its roles given out. One that does
// not finish has no ending to cast by, and is left as it is to show its fault.
func (r *rehearsed[Setup, State, Input, Pulse]) searchAndCast() error {
	unseen := &unseenRun[Setup, State, Input, Pulse]{start: r.start}
	r.search(unseen.see)
	if !r.take.Clean { // then no search has run it to its end
		world := r.start.Clone()
		verdict := r.run(world, func(pulses []Pulse) bool {
			unseen.see(world.Tick(), world.State(), pulses)
			return true
		})
		if verdict != rehearse.Finished {
			return nil
		}
	}
	unseen.digestLatest()
	own := schema.Must[Setup]().Clone(r.start.Setup()) // which Cast may write to
	setup, err := r.Cast(r.asked, Ending[Setup, State, Pulse]{own, unseen.state, unseen.pulses})
	if err != nil {
		return err
	}
	r.unseen = unseen
	r.start, err = r.Game.Start(setup, r.asked.Number, 1)
	return err
}

// explainBend says why a cast take has parted from its unseen run, which it plays again to name the field.
func (r *rehearsed[Setup, State, Input, Pulse]) explainBend(cast *sim.World[Setup, State, Input, Pulse]) string {
	uncast := r.unseen.start.Clone()
	for uncast.Tick() < cast.Tick() {
		r.step(uncast)
	}
	for _, difference := range cast.Diff(uncast) {
		if !strings.HasPrefix(difference.Path, "sim.") {
			return fmt.Sprintf("casting has changed the motion: %s is %s, and was %s unseen", difference.Path, difference.A, difference.B)
		}
	}
	if r.unseen.differs(cast.Tick(), cast.State(), new(digester[State])) {
		return notDeterministic
	}
	return fmt.Sprintf("casting has changed the judge's verdict: the unseen run ended on tick %d", len(r.unseen.ticks))
}
