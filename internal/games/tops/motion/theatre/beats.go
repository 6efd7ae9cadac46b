package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/sim"
)

// nextClash returns a top's next cue if that is a clash, or else nil.
func (s *State) nextClash(t *tick, top uint8) *Cue {
	if next := int(s.Actors[top].Cue); next < len(t.Setup.Cues) && t.Setup.Cues[next].Kind == script.Clash {
		return &t.Setup.Cues[next]
	}
	return nil
}

// ready reports whether a cue is next for both of its tops. Energy and combo
// follow from the order of a top's strikes, so no beat may overtake another.
func (s *State) ready(cue *Cue, index int32) bool {
	return s.Actors[cue.Tops[0]].Cue == index && s.Actors[cue.Tops[1]].Cue == index
}

// move lets the tops move. A new impact of the right pair, near its time,
// claims their beat; any other is only a bump.
func (s *State) move(t *tick) {
	tune := &t.Setup.Tuning
	s.Move(tune, now(t), func(impact bowl.Impact) {
		index, cue := s.Actors[impact.Tops[0]].Cue, s.nextClash(t, impact.Tops[0])
		if impact.Fresh && cue != nil && cue.Involves(impact.Tops[1]) && s.ready(cue, index) &&
			cue.Tick-now(t) <= tune.Pacing.ClaimTicks {
			pulse := s.collide(t, cue.Tops, cue.Knock, impact)
			s.fireClash(t, index, pulse)
			return
		}
		cosmetic := sim.NewRand(t.Setup.Seed, bumpStream, uint64(t.Number))
		pulse := s.collide(t, impact.Tops, bowl.Scatter(&tune.Knock, &cosmetic), impact)
		pulse.Kind = Bumped
		t.Emit(pulse)
	})
}

// collide bounces a striker and a struck top, and describes their meeting.
func (s *State) collide(t *tick, tops [2]uint8, knock bowl.Knock, impact bowl.Impact) Pulse {
	pulse := s.between(tops)
	pulse.Touched, pulse.Early, pulse.Closing = true, fix.Int(1).Sub(impact.Moment), s.Closing(tops)
	for side, top := range tops {
		body := &s.Tops[top]
		body.Velocity = knock.Along(side, pulse.Normal).Add(carried(body.Velocity, pulse.Normal, t.Setup.Tuning.Style.Carry))
		s.Actors[top].LastHit = now(t)
	}
	return pulse
}

// carried is the share of a velocity along a contact that outlasts the clash.
func carried(velocity, normal fix.Vec2, share fix.Num) fix.Vec2 {
	return normal.Perp().Mul(normal.Cross(velocity).Mul(share))
}

func (s *State) between(tops [2]uint8) Pulse {
	return Pulse{Point: s.Tops[tops[0]].Position.Add(s.Tops[tops[1]].Position).DivInt(2), Normal: s.Normal(tops)}
}

// clock fires each death at its time, and each clash that no touch has claimed
// in time. It is why any script ends as written, performable or not.
func (s *State) clock(t *tick) {
	cues := t.Setup.Cues
	for index := s.FirstPending; int(index) < len(cues) && cues[index].Tick <= now(t); index++ {
		switch cue := &cues[index]; {
		case !s.ready(cue, index):
		case cue.Kind == script.Death && cue.DeathsBefore == s.Deaths:
			s.fireDeath(t, index)
		case cue.Kind == script.Clash && now(t)-cue.Tick >= t.Setup.Tuning.Pacing.ClaimTicks:
			s.fireClash(t, index, s.between(cue.Tops))
		}
	}
}

func (s *State) fireClash(t *tick, index int32, pulse Pulse) {
	tune, cue := &t.Setup.Tuning, &t.Setup.Cues[index]
	for side, top := range cue.Tops {
		actor := &s.Actors[top]
		actor.RPM, actor.Energy, actor.Combo = cue.RPM[side], cue.Energy[side], cue.Combo[side]
		pulse.Run = pulse.Run || actor.Intent == Charge
	}

	switch victim := cue.Victim(); {
	case cue.HopTicks > 0:
		s.Tops[victim].Hop(tune, cue.HopTicks)
	case cue.Kills && cue.Finisher == script.Over:
		s.Tops[victim].Throw(tune, pulse.Normal)
		s.Actors[victim].DownTick = now(t)
	case cue.Kills && cue.Finisher == script.Burst:
		s.Shatter(tune, victim, pulse.Normal, sim.NewRand(t.Setup.Seed, debrisStream, uint64(victim)))
		s.Actors[victim].DownTick = now(t)
	}
	pulse.Kind = Clashed
	s.fire(t, index, pulse)
}

func (s *State) fireDeath(t *tick, index int32) {
	victim := t.Setup.Cues[index].Victim()
	if top := &s.Tops[victim]; top.Solid() {
		top.Topple()
		s.Actors[victim].DownTick = now(t)
	}
	s.Actors[victim].Dead = true
	s.Deaths++
	s.fire(t, index, Pulse{Kind: Died, Point: s.Tops[victim].Position})
}

func (s *State) fire(t *tick, index int32, pulse Pulse) {
	cues := t.Setup.Cues
	pulse.Cue = cues[index]
	t.Emit(pulse)
	s.noteBeat(t, &pulse.Cue)
	for side, top := range pulse.Cue.Tops {
		s.Actors[top].Cue, s.Actors[top].Intent = pulse.Cue.Next[side], BackOff
	}
	// Beats of different pairs may fire out of turn, but the multiplier never steps back.
	if pulse.Cue.Scores && index >= s.MultiplierCue {
		s.Multiplier, s.MultiplierCue = pulse.Cue.Multiplier, index
	}

	for int(s.FirstPending) < len(cues) && s.Actors[cues[s.FirstPending].Victim()].Cue > s.FirstPending {
		s.FirstPending++
	}
	if int(s.FirstPending) == len(cues) {
		s.CurtainTick = now(t) + t.Setup.Tuning.Pacing.CurtainTicks
	}
}
