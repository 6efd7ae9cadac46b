package stage

import (
	"fmt"
	"io"
	"strings"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/statejson"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// searchAndCast starts the take again with its roles given out. One that does
// not finish has no ending to cast by, and is left as it is to show its fault.
func (r *rehearsed[Setup, State, Input, Pulse]) searchAndCast(forPlayer bool) error {
	unseen := &unseenRun[Setup, State, Input, Pulse]{start: r.start}
	if forPlayer {
		unseen.traceTick, unseen.lines = r.traceTick, statejson.NewWriter(&unseen.trace)
		if err := r.traceTick(unseen.lines, 0, r.start.State(), nil); err != nil {
			return err
		}
	}
	r.search(unseen.see)
	unseen.fingerprint = r.take.Fingerprint
	if !r.take.Clean { // then no search has run it to its end
		world := r.start.Clone()
		verdict := r.run(world, func(pulses []Pulse) bool {
			unseen.see(world.Tick(), world.State(), pulses)
			return true
		})
		if verdict != rehearse.Finished {
			return nil
		}
		unseen.fingerprint = world.Fingerprint()
	}
	own := schema.Must[Setup]().Clone(r.start.Setup()) // which Cast may write to
	setup, err := r.Cast(r.asked, Ending[Setup, State, Pulse]{own, unseen.state, unseen.pulses})
	if err != nil {
		return err
	}
	r.unseen = unseen
	r.start, err = r.Game.Start(setup, r.asked.Number, 1)
	return err
}

// showUnseen writes the ticks that were kept for a player, and judges them with their roles.
func (r *rehearsed[Setup, State, Input, Pulse]) showUnseen(w io.Writer) (review[Setup, State, Pulse], error) {
	u := r.unseen
	result := review[Setup, State, Pulse]{
		ending: Ending[Setup, State, Pulse]{r.start.Setup(), u.state, u.pulses}, ticks: len(u.ticks), fingerprint: u.fingerprint,
	}
	for _, tick := range u.ticks {
		if tick.untraced != nil {
			return result, tick.untraced
		}
	}
	result.measures = r.measure(result.ending, result.ticks)
	result.blame(r.faultOf(rehearse.Finished, nil, result.ending))
	_, err := w.Write(u.trace.Bytes())
	return result, err
}

// explainBend says why a cast take has parted from its unseen run, which it plays again to name the field.
func (r *rehearsed[Setup, State, Input, Pulse]) explainBend(cast *sim.World[Setup, State, Input, Pulse], pulses []Pulse) string {
	uncast := r.unseen.start.Clone()
	for uncast.Tick() < cast.Tick() {
		r.step(uncast)
	}
	for _, difference := range cast.Diff(uncast) {
		if !strings.HasPrefix(difference.Path, "sim.") {
			return fmt.Sprintf("casting has changed the motion: %s is %s, and was %s unseen", difference.Path, difference.A, difference.B)
		}
	}
	switch {
	case r.unseen.differs(cast.Tick(), cast.State()):
		return notDeterministic
	case r.unseen.pulsesDiffer(cast.Tick(), pulses):
		return fmt.Sprintf("casting has changed the pulses to %+v: roles belong in the setup alone", pulses)
	}
	return fmt.Sprintf("the judge's verdict has changed: the unseen run ended on tick %d", len(r.unseen.ticks))
}
