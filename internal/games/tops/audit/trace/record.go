package trace

import (
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/theatre"
)

// Record plays a take from its launch to its curtain.
func Record(performance *theatre.Performance) *Trace {
	t := begin(performance)
	for !performance.State().Done {
		pulses, _ := performance.Advance()
		t.watch(performance.Tick(), performance.State(), pulses)
	}
	t.Fingerprint = performance.Fingerprint()
	return t
}

// Rehearse rehearses a take that has just been staged. It returns what
// [Record] would then give, in half the time, by watching the rehearsal.
func Rehearse(performance *theatre.Performance) *Trace {
	t := begin(performance)
	performance.Rehearse(t.watch)
	t.Fingerprint = performance.Take.Fingerprint
	return t
}

func begin(performance *theatre.Performance) *Trace {
	setup := performance.Setup()
	pacing, lastCue := &setup.Tuning.Pacing, &setup.Cues[len(setup.Cues)-1]
	return &Trace{
		BowlRadius: setup.Tuning.Bowl.Radius.Float(), TopRadius: setup.Tuning.Bowl.TopRadius.Float(),
		Take: performance.Number, TopCount: len(setup.Tops),
		Ticks: append(make([]Tick, 0, lastCue.Tick+pacing.ClaimTicks+pacing.CurtainTicks+1), see(performance.State())),
	}
}

// watch notes a tick, and forgets any that it replaces.
func (t *Trace) watch(tick int, state *theatre.State, pulses []theatre.Pulse) {
	t.Ticks, t.Payout = append(t.Ticks[:tick], see(state)), state.Multiplier
	for len(t.Firings) > 0 && t.Firings[len(t.Firings)-1].Tick >= tick {
		t.Firings = t.Firings[:len(t.Firings)-1]
	}
	for i := range pulses {
		if pulse := &pulses[i]; pulse.Kind == theatre.Clashed || pulse.Kind == theatre.Died {
			t.Firings = append(t.Firings, Firing{tick, pulse.Cue.Event, pulse.Run})
		}
	}
}

func see(state *theatre.State) Tick {
	var tick Tick
	for i := range state.Tops {
		top, actor := &state.Tops[i], &state.Actors[i]
		tick[i] = Top{X: top.Position.X.Float(), Y: top.Position.Y.Float(), Z: top.Height.Float(), Charging: actor.Intent == theatre.Charge}
		switch {
		case actor.Dead:
		case top.Phase == bowl.Spinning:
			tick[i].State = Live
		case top.Phase == bowl.Hopping || top.Phase == bowl.Flying:
			tick[i].State = Air
		}
	}
	return tick
}
