package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/tuning"
)

func (s *Setup) gait(top uint8) *tuning.Gait { return &s.Tuning.Gaits[s.Tops[top].Archetype] }

// unplannedSteering follows the pacing rules alone, reacting to where the
// other tops are now. cue is nil for a top with no clash ahead.
func (s *State) unplannedSteering(t *tick, top uint8, cue *Cue) fix.Vec2 {
	tune, body, gait := &t.Setup.Tuning, &s.Tops[top].Body, t.Setup.gait(top)
	switch s.Actors[top].Intent {
	case WindUp:
		spot := windUpSpot(&tune.Charge, body, &s.Tops[cue.Partner(top)].Body)
		return body.Toward(spot.Sub(body.Position).Mul(tune.Charge.Gain).Limit(gait.Hunt), tune.Charge.Gain)
	case Charge:
		aim := bowl.Direction(s.unplannedTarget(t, top, cue).Position.Sub(body.Position))
		return body.Toward(aim.Mul(t.Setup.charge(cue).speed), tune.Charge.Gain)
	case BackOff:
		return body.Toward(bowl.Direction(s.awayFromNearest(top)).Mul(gait.Hunt), tune.Pacing.Gain)
	default:
		away := s.awayFromNearest(top)
		distance := bowl.Length(away).Max(tune.Bowl.TopRadius)
		tooNear := tune.Pacing.LooseDistance.Sub(distance).Div(tune.Pacing.LooseDistance)
		if cue == nil {
			tooNear = tooNear.Max(fix.Num{}) // with no beats left, nothing draws it back in
		}
		away = away.Div(distance)
		return body.Toward(away.Perp().Mul(gait.Cruise.DivInt(2)).Add(away.Mul(tooNear.Mul(gait.Hunt))), tune.Pacing.Gain)
	}
}

// unplannedTarget is where and when a run with no plan means to land.
func (s *State) unplannedTarget(t *tick, top uint8, cue *Cue) waypoint {
	tune, partner := &t.Setup.Tuning, &s.Tops[cue.Partner(top)]
	reach := bowl.Direction(partner.Position.Sub(s.Tops[top].Position)).Mul(tune.Bowl.TopRadius.MulInt(2))
	return waypoint{Tick: cue.Tick + tune.Charge.UnplannedLate, Position: partner.After(tune.Charge.UnplannedLate).Sub(reach)}
}

// awayFromNearest returns the offset to a top from the nearest other, or from the centre if it is alone.
func (s *State) awayFromNearest(top uint8) fix.Vec2 {
	position, nearest := s.Tops[top].Position, s.Nearest(top)
	if nearest == nil {
		return position
	}
	return position.Sub(nearest.Position)
}
