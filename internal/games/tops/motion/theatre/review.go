package theatre

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
)

// Fault is a way in which a performance falls short, in its own opinion.
type Fault uint8

// The faults.
const (
	Phantom  Fault = iota // tops touched, or seemed to, outside the script
	OffBeat               // a clash came early or late, or on the clock
	HitRim                // a top ran into the rim, which jerks it
	Standing              // a top stood still
	Faults                // how many there are
)

func (f Fault) String() string { return [...]string{"Phantom", "OffBeat", "HitRim", "Standing"}[f] }

// These are stricter than what a viewer would notice, so that a take without
// faults has room to spare.
const (
	offBeatTicks  = 4
	grazeMetres   = 2  // thousandths
	grazeTicks    = 2  // from a clash, within which a pair is expected to be close
	standingSpeed = 80 // thousandths of a metre a second
	standingTicks = 10
)

func fault(t *tick, kind Fault) { t.Emit(Pulse{Kind: Faulted, Fault: kind}) }

func reviewClash(t *tick, cue *Cue, pulse *Pulse) {
	if late := now(t) - cue.Tick; !pulse.Touched || max(late, -late) > offBeatTicks {
		fault(t, OffBeat)
	}
}

// review looks for the faults that no contact reveals.
func (s *State) review(t *tick) {
	if !t.Setup.Planned {
		return // there is no plan for a rehearsal to change
	}
	graze := t.Setup.Tuning.Bowl.TopRadius.MulInt(2).Add(fix.Milli(grazeMetres))
	for i := range uint8(script.MaxTops) {
		top, actor := &s.Tops[i], &s.Actors[i]
		if top.Phase != bowl.Spinning {
			continue
		}
		actor.Still++
		if !top.Velocity.Within(fix.Milli(standingSpeed)) {
			actor.Still = 0
		} else if actor.Still == standingTicks {
			fault(t, Standing)
		}
		for other := i + 1; other < script.MaxTops; other++ {
			near := s.Tops[other].Solid() && s.Tops[other].Position.Sub(top.Position).Within(graze)
			if near && !s.nearClash(t, i, other) {
				fault(t, Phantom)
			}
		}
	}
}

func (s *State) nearClash(t *tick, low, high uint8) bool {
	cue := s.nextClash(t, low)
	return now(t)-s.Contacts[low][high].Tick <= grazeTicks || cue != nil && cue.Involves(high) && cue.Tick-now(t) <= grazeTicks
}
