// Package freeplay lets tops fight with no script. Real contacts roll strikes
// under the game's rules, and each fight comes out as a round.
package freeplay

import (
	"fmt"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
	"example.com/downbeat/sim"
)

// Setup is one fight. Its seed decides everything that the other fields do not.
type Setup struct {
	Tuning tuning.Table
	Rules  rules.Rules
	Player script.Archetype
	Tops   uint8
	Seed   uint64
}

// NewSetup returns a fight with the default tuning and rules.
func NewSetup(seed uint64, player script.Archetype, tops int) Setup {
	return Setup{tuning.Default(), rules.Default(), player, uint8(tops), seed}
}

type state struct {
	bowl.Bowl
	Fight  rules.Fight
	Events int32
	// LastStrike is the tick of each top's last clash.
	LastStrike [script.MaxTops]int32
	// Fates is how and when each beaten top goes out, once its finisher has been seen.
	Fates [script.MaxTops]fate
}

type fate struct {
	Tick     int32
	Finisher script.Finisher
}

type (
	noInput struct{}
	tick    = sim.Tick[Setup, noInput, script.Beat]
)

// game's generator is the round's seed stream, and its pulses are the round's beats.
func game() sim.Game[Setup, state, noInput, script.Beat] {
	return sim.Game[Setup, state, noInput, script.Beat]{
		Name: "tops/freeplay",
		Init: (*state).launch,
		Steps: []sim.Step[Setup, state, noInput, script.Beat]{
			{Name: "hunt", Run: (*state).hunt},
			{Name: "fly", Run: func(s *state, t *tick) { s.Fly(&t.Setup.Tuning) }},
			{Name: "move", Run: (*state).move},
			{Name: "bury", Run: (*state).bury},
		},
	}
}

// Play fights to the end.
func Play(setup Setup) (*script.Round, error) {
	world, err := game().Start(setup, setup.Seed, 0)
	if err != nil {
		return nil, err
	}
	round, fight := &script.Round{Seed: setup.Seed}, &world.State().Fight
	for _, fighter := range fight.Tops[:setup.Tops] {
		round.Tops = append(round.Tops, script.Top{Archetype: fighter.Archetype, RPM: fighter.RPM})
	}
	for fight.Alive > 1 {
		if world.Tick() == script.MaxSeconds*sim.TicksPerSecond {
			return nil, fmt.Errorf("seed %d: the fight does not end in %d s", setup.Seed, script.MaxSeconds)
		}
		round.Beats = append(round.Beats, world.Step()...)
	}
	return round, nil
}

func (s *state) launch(t *tick) {
	tune := &t.Setup.Tuning
	var opening rules.Opening
	opening, *t.Rand = rules.Open(t.Setup.Seed, int(t.Setup.Tops))
	archetypes := append([]script.Archetype{t.Setup.Player}, opening.Opponents[:t.Setup.Tops-1]...)
	_, s.Fight = t.Setup.Rules.Launch(archetypes)
	s.Fight.Tops[opening.Champion].Protected = true
	for top, archetype := range archetypes {
		s.Tops[top].Launch(&tune.Bowl, opening.SpawnDegrees[top], tune.Gaits[archetype].Cruise)
		s.LastStrike[top] = -tune.Knock.DebounceTicks
	}
}

// hunt sends each top after its nearest rival. Lead pursuit makes an endless
// orbit rare, not impossible, so a top that has hunted in vain sinks to the
// middle. So does a beaten one, which makes it the slower top, and the struck.
func (s *state) hunt(t *tick) {
	const patienceTicks = 2 * sim.TicksPerSecond
	tune, before := &t.Setup.Tuning, s.Bowl // no top reacts to another's next move
	for i := range t.Setup.Tops {
		top, fighter := &s.Tops[i], &s.Fight.Tops[i]
		if top.Phase != bowl.Spinning {
			continue
		}
		steering := top.Toward(fix.Vec2{}, tune.Pacing.Gain)
		sinks := int32(t.Number)-s.LastStrike[i] > patienceTicks || fighter.RPM <= 1 && !fighter.Protected
		if rival := before.Nearest(i); rival != nil && !sinks {
			steering = top.Pursue(&tune.Pacing, &rival.Body, tune.Gaits[fighter.Archetype].Hunt)
		}
		top.Accelerate(&tune.Bowl, steering.Add(bowl.Slope(&tune.Bowl, top.Position)))
	}
}

func (s *state) bury(t *tick) {
	for victim, fate := range s.Fates {
		if int(fate.Tick) == t.Number {
			s.record(t, t.Setup.Rules.Death(&s.Fight, now(t), uint8(victim), fate.Finisher))
		}
	}
}

func (s *state) record(t *tick, beat script.Beat) {
	s.Events++
	beat.Event = s.Events
	t.Emit(beat)
}

// now is to the millisecond, which is finer than a tick and short to write.
func now(t *tick) script.Micros {
	return script.Micros(t.Number*1000/sim.TicksPerSecond) * script.Millisecond
}
