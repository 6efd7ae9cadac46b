package game

import (
	"slices"

	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

const (
	nobody = -1
	// A marble must get this far ahead of another to pass it, or the places would flicker with every bounce.
	passingMillimetres = 60
	// From this far above the foot of the line, the way is across and not down.
	runInMillimetres = 1800
	// A lead counts once it has lasted this long.
	leadTicks = sim.TicksPerSecond / 2
)

// Places lists the lanes, with the leader's first.
type Places [round.Marbles]int8

// Of returns a lane's place, from 0.
func (p Places) Of(lane int) int { return slices.Index(p[:], int8(lane)) }

// standings are the live places.
type standings struct {
	order       Places
	frontTicks  int32 // for which order[0] has been in front
	leader      int8
	leadChanges int32
	// The order as the first marble got a third of the way down, and half of it. Each is zero until then.
	atThird, atHalf Places
}

func (r *Race) rank(t *tick) {
	if t.Number < int(t.Setup.StartTick) {
		return
	}
	s := &r.standings
	front := s.order[0]
	depth := func(place int) fix.Num { return r.marble(int(s.order[place])).Position.Y }
	passes := func(place int) bool {
		return r.leadOver(s.order[place], s.order[place-1], &t.Setup.Course).Greater(metres(passingMillimetres))
	}
	for next := int(r.finish.home) + 1; next < round.Marbles; next++ {
		for place := next; place > int(r.finish.home) && passes(place); place-- {
			s.order[place], s.order[place-1] = s.order[place-1], s.order[place]
		}
	}
	if s.order[0] != front {
		s.frontTicks = 0
	}
	s.frontTicks++
	if s.frontTicks >= leadTicks && depth(0).Greater(metres(2*t.Setup.Course.Lanes[0].Y)) {
		s.lead(t)
	}

	height := metres(t.Setup.Course.Height)
	if s.atThird == (Places{}) && depth(0).MulInt(3).Greater(height) {
		s.atThird = s.order
	}
	if s.atHalf == (Places{}) && depth(0).MulInt(2).Greater(height) {
		s.atHalf = s.order
	}
}

// leadOver returns how far one lane is ahead of another. The course only descends, so
// that is the lower, until both are in the run-in. There the leader may be in the air.
func (r *Race) leadOver(lane, other int8, plan *course.Course) fix.Num {
	depth, otherDepth := r.marble(int(lane)).Position.Y, r.marble(int(other)).Position.Y
	if depth.Min(otherDepth).Greater(metres(plan.Finish.From.Y - runInMillimetres)) {
		return r.finish.toGo[other].Sub(r.finish.toGo[lane])
	}
	return depth.Sub(otherDepth)
}

// lead gives the lead to the marble in front.
func (s *standings) lead(t *tick) {
	if s.leader == s.order[0] {
		return
	}
	if s.leader != nobody {
		s.leadChanges++
	}
	s.leader = s.order[0]
	t.Emit(Pulse{Kind: lead, Lane: s.leader})
}

// settle moves a lane up to the place in which it has finished.
func (s *standings) settle(lane int8, place int) {
	copy(s.order[place+1:], s.order[place:s.order.Of(int(lane))])
	s.order[place] = lane
}
