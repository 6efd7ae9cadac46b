package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/motion/tuning"
)

// manner is how one top likes to move at present: its archetype's stance, slowed by the power that it has lost.
type manner struct {
	*tuning.Stance
	speed, strike fix.Num
	// hasLane is false only in version 0, whose tops went anywhere.
	hasLane bool
}

func (s *State) manner(t *tick, top uint8) manner {
	if t.Version == 0 {
		return unstyledManner(t, top)
	}
	style, cast := &t.Setup.Tuning.Style, t.Setup.Tops[top]
	stance, power := &style.Stances[cast.Archetype], powerOf(s.Actors[top].RPM, cast.RPM)
	return manner{
		Stance: stance, hasLane: true,
		speed:  stance.Speed.Mul(style.Spent.Lerp(fix.Int(1), power)),
		strike: stance.Strike.Mul(style.SpentStrike.Lerp(fix.Int(1), power)),
	}
}

// powerOf is from 0 to 1, though a script may raise a top's rpm, or launch it with none.
func powerOf(rpm, atLaunch int32) fix.Num {
	if rpm >= atLaunch {
		return fix.Int(1)
	}
	return fix.Ratio(int(rpm), int(atLaunch))
}
