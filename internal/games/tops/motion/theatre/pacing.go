package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
)

// Intent is what a top is trying to do.
type Intent uint8

// The intents, in the order that they usually come.
const (
	BackOff  Intent = iota // just after a touch
	Roam                   // no beat is near: keep moving, and keep clear
	Approach               // make for the next beat
	WindUp                 // climb the bowl for a charge
	Charge                 // come down it; never reconsidered
	Pursue                 // hunt the partner, having no meeting or having missed it
	Intents                // how many there are
)

func (i Intent) String() string {
	return [...]string{"BackOff", "Roam", "Approach", "WindUp", "Charge", "Pursue"}[i]
}

// pace gives each top its intent.
func (s *State) pace(t *tick) {
	for i := range t.Setup.Tops {
		if !s.Tops[i].Solid() {
			continue
		}
		actor := &s.Actors[i]
		actor.Intent = s.intent(t, uint8(i))
		if actor.Intent != Roam {
			actor.Lane, actor.Looping = lane{}, false
		}
	}
}

func (s *State) intent(t *tick, top uint8) Intent {
	tune, actor := &t.Setup.Tuning, &s.Actors[top]
	backOffTicks := tune.Pacing.BackOffTicks
	if t.Setup.Planned {
		backOffTicks = tune.Knock.StaggerTicks // after that, plans keep tops apart
	}
	if now(t)-actor.LastHit <= backOffTicks || s.Tops[top].Phase == bowl.Hopping {
		return BackOff
	}
	cue := s.nextClash(t, top)
	switch {
	case cue == nil || !s.ready(cue, actor.Cue):
		return Roam
	case t.Setup.Planned:
		return s.plannedIntent(t, top, cue)
	default:
		return s.unplannedIntent(t, top, cue)
	}
}

func (s *State) plannedIntent(t *tick, top uint8, cue *Cue) Intent {
	actor, meeting := &s.Actors[top], &s.Meetings[cue.Tops[script.Striker]]
	switch {
	case actor.Intent == Pursue || now(t) > cue.aim()+mostLateTicks:
		return Pursue
	case !meeting.stands(actor.Cue, cue, s):
		return Roam // until the planner has found one
	case now(t) > meeting.Tick+1:
		return Pursue
	case actor.Intent == WindUp && s.mustCharge(t, top, cue, actor.Route.To):
		return Charge
	default:
		return actor.Intent
	}
}

func (s *State) unplannedIntent(t *tick, top uint8, cue *Cue) Intent {
	tune, actor := &t.Setup.Tuning, &s.Actors[top]
	left := cue.Tick - now(t)
	if left > tune.Planner.RunLeadTicks {
		return Roam
	}
	switch side, runs := s.runner(t, actor.Cue); {
	case runs && cue.Tops[side] == top:
		if actor.Intent == Charge || s.mustCharge(t, top, cue, s.unplannedTarget(t, top, cue)) {
			return Charge
		}
		return WindUp
	case left <= tune.Pacing.ApproachTicks:
		return Pursue
	default:
		return Roam
	}
}

// steer turns each top's intent into a change of velocity.
func (s *State) steer(t *tick) {
	tune := &t.Setup.Tuning
	var accelerations [script.MaxTops]fix.Vec2 // all are found first, so that no top reacts to another's next move
	for i := range t.Setup.Tops {
		if top := uint8(i); s.Tops[top].Phase == bowl.Spinning {
			slope := bowl.Slope(&tune.Bowl, s.Tops[top].Position)
			accelerations[top] = s.steering(t, top, slope).Add(slope)
		}
	}
	for top := range t.Setup.Tops {
		if s.Tops[top].Phase == bowl.Spinning {
			s.Tops[top].Accelerate(&tune.Bowl, accelerations[top])
		}
	}
}

func (s *State) steering(t *tick, top uint8, slope fix.Vec2) fix.Vec2 {
	tune, body, actor := &t.Setup.Tuning, &s.Tops[top].Body, &s.Actors[top]
	cue := s.nextClash(t, top)
	switch {
	case actor.Intent == Pursue:
		return body.Pursue(&tune.Pacing, &s.Tops[cue.Partner(top)].Body, t.Setup.gait(top).Hunt)
	case !t.Setup.Planned:
		return s.unplannedSteering(t, top, cue)
	case actor.Intent == BackOff:
		return fix.Vec2{}
	case actor.Intent == Roam:
		return actor.Route.acceleration(body, now(t)).Sub(slope).Limit(tune.Planner.CruiseSteering)
	case actor.Intent == Charge:
		return t.Setup.charge(cue).acceleration(body, actor.Route.To, now(t)).Sub(slope).Limit(tune.Bowl.MaxAcceleration)
	default:
		return actor.Route.acceleration(body, now(t)).Sub(slope).Limit(tune.Bowl.MaxAcceleration)
	}
}
