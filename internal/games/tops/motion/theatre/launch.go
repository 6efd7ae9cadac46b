package theatre

import (
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

func (s *State) launch(t *tick) {
	tune := &t.Setup.Tuning
	s.RunSeed = t.Rand.Uint64()
	for i, top := range t.Setup.Tops {
		s.Actors[i] = Actor{Cue: t.Setup.FirstCues[i], RPM: top.RPM, LastHit: -tune.Pacing.BackOffTicks}
		s.Tops[i].Launch(&tune.Bowl, t.Setup.SpawnDegrees[i], s.manner(t, uint8(i)).speed)
	}
	for i := range t.Setup.Tops {
		if cue := s.nextClash(t, uint8(i)); cue != nil && s.ready(cue, s.Actors[i].Cue) && cue.aim() < tune.Pacing.ApproachTicks {
			s.aimLaunch(t, uint8(i), cue)
		}
	}
	s.see(t)
}

// aimLaunch sends a top straight at a first clash that comes too soon to steer to.
func (s *State) aimLaunch(t *tick, top uint8, cue *Cue) {
	tune := &t.Setup.Tuning.Bowl
	apart := s.Tops[cue.Partner(top)].Position.Sub(s.Tops[top].Position)
	halfway := apart.DivInt(2).Sub(bowl.Direction(apart).Mul(tune.TopRadius))
	s.Tops[top].Velocity = halfway.MulInt(sim.TicksPerSecond).DivInt(max(int(cue.aim()), 1)).Limit(tune.SpeedCap)
}

// Partner returns the other top of a clash.
func (c *Cue) Partner(top uint8) uint8 { return c.Tops[script.Striker] + c.Tops[script.Struck] - top }
