package freeplay

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// Cosmetic streams. None of them draws from the seed stream.
const (
	scatterStream = iota
	debrisStream
)

// move bounces every impact. One is also a clash, unless either top has just had one.
func (s *state) move(t *tick) {
	tune, number := &t.Setup.Tuning, int32(t.Number)
	s.Move(tune, number, func(impact bowl.Impact) {
		closing := s.Closing(impact.Tops)
		cosmetic := sim.NewRand(t.Setup.Seed, scatterStream, uint64(number))
		s.KnockBack(impact.Tops, bowl.Scatter(&tune.Knock, &cosmetic))
		if a, b := impact.Tops[0], impact.Tops[1]; number-max(s.LastStrike[a], s.LastStrike[b]) >= tune.Knock.DebounceTicks {
			s.LastStrike[a], s.LastStrike[b] = number, number
			s.clash(t, impact.Tops, closing)
		}
	})
}

// clash draws, in this order: the two tiers, the finisher that the striker
// goes for, and whether it gets the chance.
func (s *state) clash(t *tick, tops [2]uint8, closing fix.Num) {
	r, tune := &t.Setup.Rules, &t.Setup.Tuning
	striker := &r.Builds[s.Fight.Tops[tops[script.Striker]].Archetype]
	struck := &r.Builds[s.Fight.Tops[tops[script.Struck]].Archetype]
	beat := r.Clash(&s.Fight, now(t), tops, [2]script.Tier{striker.Odds.Roll(t.Rand), struck.Odds.Roll(t.Rand)})
	liking := striker.Finishes.List()
	finisher, roll := script.Finisher(rules.Pick(t.Rand, liking[:])), int32(t.Rand.IntN(100))

	victim, normal := &s.Tops[beat.Victim()], s.Normal(tops)
	finishes := r.CanFinish(&s.Fight, &beat, finisher) && roll < r.FinishPercent
	fallsShort := finishes && finisher == script.Over && !victim.ClearsRim(tune, normal, closing)
	switch {
	case finishes && !fallsShort:
		s.finish(t, &beat, finisher, normal)
	case r.CanFinish(&s.Fight, &beat, script.Spin):
		s.finish(t, &beat, script.Spin, normal)
	case fallsShort || r.CanStagger(&s.Fight, &beat) && roll < r.OverPercent:
		beat.Outcome = script.OverHit
		victim.Hop(tune, tune.Moves.HopTicks)
	}
	s.record(t, beat)
}

func (s *state) finish(t *tick, blow *script.Beat, finisher script.Finisher, normal fix.Vec2) {
	victim := blow.Victim()
	blow.Outcome = finisher.Outcome()
	switch finisher {
	case script.Over:
		s.Tops[victim].Throw(&t.Setup.Tuning, normal)
	case script.Burst:
		s.Shatter(&t.Setup.Tuning, victim, normal, sim.NewRand(t.Setup.Seed, debrisStream, uint64(victim)))
	default:
		s.Tops[victim].Topple()
	}
	s.Fates[victim] = fate{int32(t.Number) + int32(rules.DeathDelay(finisher)*sim.TicksPerSecond/script.Second), finisher}
}
