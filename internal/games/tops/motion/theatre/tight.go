package theatre

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
)

// This file eases scripts that are tighter than ours. It changes nothing in a generated round.

// aim is the tick on which the planner means a clash to land.
func (c *Cue) aim() int32 { return c.Tick + c.Shift }

// spread moves apart the clashes of a top that are too close to each other, or
// to the launch, to be performed. None moves further than a clean clash may.
func (s *Setup) spread() {
	const passes = 12 // each moves a clash by about a tick
	style := &s.Tuning.Style
	for pass, moved := 0, true; moved && pass < passes; pass++ {
		moved = false
		shift := func(cue *Cue, by int32) {
			// This keeps a tick in hand, as a meeting may land one off.
			if cue.safelyOnTime(cue.aim()+2*by) && cue.aim()+by > 0 {
				cue.Shift, moved = cue.Shift+by, true
			}
		}
		var last [script.MaxTops]*Cue
		for i := range s.Cues {
			cue := &s.Cues[i]
			if cue.Kind != script.Clash {
				continue
			}
			for _, top := range cue.Tops {
				switch before := last[top]; {
				case before == nil && cue.aim() < style.FirstTicks:
					shift(cue, 1)
				case before != nil && cue.aim()-before.aim() < style.ApartTicks:
					shift(cue, 1)
					shift(before, -1)
				}
				last[top] = cue
			}
		}
	}
}

// softenKnocks weakens the bounce of a pair that has to meet again almost at once.
func (s *Setup) softenKnocks() {
	const leastPercent = 45 // any softer, and they would not be seen to part
	for i := range s.Cues {
		cue := &s.Cues[i]
		if cue.Kind != script.Clash || cue.Next[0] != cue.Next[1] || int(cue.Next[0]) == len(s.Cues) {
			continue
		}
		if room, wanted := s.Cues[cue.Next[0]].aim()-cue.aim(), s.Tuning.Style.ApartTicks; room < wanted {
			share := fix.Ratio(int(room), int(wanted)).Max(fix.Ratio(leastPercent, 100))
			cue.Knock = bowl.Knock{cue.Knock[0].Mul(share), cue.Knock[1].Mul(share)}
		}
	}
}

// seatFirstPair lets two tops of four start side by side, if their clash is too soon for them to
// cross the bowl. The places are the seed's, and only who takes which changes.
func (s *Setup) seatFirstPair() {
	first := slices.IndexFunc(s.Cues, func(cue Cue) bool { return cue.Kind == script.Clash })
	if len(s.Tops) < script.MaxTops || first < 0 || s.Cues[first].Tick >= s.Tuning.Style.FirstTicks {
		return
	}
	striker, struck := &s.SpawnDegrees[s.Cues[first].Tops[0]], &s.SpawnDegrees[s.Cues[first].Tops[1]]
	if (*striker+180)%360 == *struck {
		beside := &s.SpawnDegrees[slices.Index(s.SpawnDegrees[:], (*striker+90)%360)]
		*struck, *beside = *beside, *struck
	}
}
