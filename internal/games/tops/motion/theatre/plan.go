package theatre

import (
	"example.com/downbeat/internal/games/tops/math/script"
)

// plan gives routes first to the pairs with a beat ahead, and then to the tops
// that must keep out of their way.
func (s *State) plan(t *tick) {
	if !t.Setup.Planned {
		return
	}
	for i := range t.Setup.Tops {
		top := uint8(i)
		if cue := s.nextClash(t, top); cue != nil && cue.Tops[script.Striker] == top && s.ready(cue, s.Actors[top].Cue) {
			s.planMeeting(t, s.Actors[top].Cue)
		}
	}
	for i := range t.Setup.Tops {
		if top := uint8(i); s.Tops[top].Solid() && s.Actors[top].Intent == Roam {
			s.planRoaming(t, top)
		}
	}
}

func (s *State) planRoaming(t *tick, top uint8) {
	if meeting, found := s.awaited(t, top); found {
		s.planWait(t, top, meeting)
	} else if manner := s.manner(t, top); manner.Loop.Sign() == 0 || !s.planLoop(t, top, manner) {
		s.planCruise(t, top)
	}
}

// planMeeting finds a meeting once its beat is near, and then improves it from
// time to time as the other tops' plans unfold.
func (s *State) planMeeting(t *tick, index int32) {
	const settledTicks = 8 // so near a meeting, any change would be a jerk
	tune, cue := &t.Setup.Tuning.Planner, &t.Setup.Cues[index]
	for _, top := range cue.Tops {
		if intent := s.Actors[top].Intent; intent == BackOff || intent == Charge || intent == Pursue {
			return
		}
	}
	meeting := &s.Meetings[cue.Tops[script.Striker]]
	if meeting.stands(index, cue, s) {
		if left := meeting.Tick - now(t); left > settledTicks && left%tune.RefineTicks == 0 {
			s.searchMeeting(t, index, meeting)
		}
		return
	}
	lead := tune.LeadTicks
	if _, runs := s.runner(t, index); runs {
		lead = tune.RunLeadTicks
	}
	if cue.aim()-now(t) <= lead {
		s.searchMeeting(t, index, meeting)
	}
}
