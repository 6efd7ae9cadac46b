package theatre

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Version 0 had no styles: all tops moved alike, and either way round. It is kept so that its replays verify.

func changes() []sim.Change {
	return []sim.Change{
		sim.Added[tuning.Table](1, "Style"),
		sim.Added[Cue](1, "Shift"),
		sim.Added[State](1, "Seen"),
		sim.Added[Actor](1, "Looping"),
	}
}

func version0(today sim.Game[Setup, State, Input, Pulse]) sim.Former {
	game := today.At(0)
	step := func(name string) *sim.Step[Setup, State, Input, Pulse] {
		return &game.Steps[slices.IndexFunc(game.Steps, func(s sim.Step[Setup, State, Input, Pulse]) bool { return s.Name == name })]
	}
	step("review").Run = (*State).countStillTicks
	settle, clock := step("settle"), step("clock")
	*settle, *clock = *clock, *settle
	return game
}

// countStillTicks is all that its review did to the state.
func (s *State) countStillTicks(t *tick) {
	for i := range s.Tops {
		if top, actor := &s.Tops[i], &s.Actors[i]; t.Setup.Planned && top.Phase == bowl.Spinning {
			actor.Still++
			if !top.Velocity.Within(fix.Milli(80)) {
				actor.Still = 0
			}
		}
	}
}

// unstyled holds the weights that it had as constants.
var unstyled = func() tuning.Style {
	style := tuning.Style{Tastes: tuning.Tastes{
		Good: 13, Trouble: 4, Wall: 80, Haste: 2, Dawdle: 4, Crowd: 100, Collide: 2500,
		Lateness: 2, Closing: 30, Strike: 20, ShortCharge: 1, ShortBlow: 8, WindUp: 12, LowWindUp: 60, HighLanding: 120,
	}}
	for i := range style.Stances {
		style.Stances[i] = tuning.Stance{Radial: 1, Centre: 12}
	}
	return style
}()

func styleOf(t *tick) *tuning.Style {
	if t.Version == 0 {
		return &unstyled
	}
	return &t.Setup.Tuning.Style
}

// unstyledManner takes its speeds from the gait, and has no lane of its own.
func unstyledManner(t *tick, top uint8) manner {
	gait := t.Setup.gait(top)
	return manner{Stance: &unstyled.Stances[0], speed: gait.Cruise, strike: gait.Strike}
}
