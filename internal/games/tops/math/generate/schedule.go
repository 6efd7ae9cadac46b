package generate

import (
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// The room that the theatre needs to bring two tops together.
const (
	firstClash     = 500 * script.Millisecond
	betweenClashes = 450 * script.Millisecond // of one top
	beforeBlow     = 750 * script.Millisecond
	hopLength      = 300 * script.Millisecond // during which a top cannot steer
	betweenEvents  = 150 * script.Millisecond // of any tops, so that the eye can follow
	grain          = 10 * script.Millisecond
)

// schedule gives clashes times at which they can be performed.
type schedule struct {
	free [script.MaxTops]script.Micros // from when each top can steer to its next clash
	last script.Micros
}

func newSchedule() schedule { return schedule{last: firstClash - betweenEvents} }

// next draws the time of a pair's clash. A crowded bowl is given less slack,
// which keeps four-top fights about as long as duels.
func (s *schedule) next(stream *sim.Rand, tops [2]uint8, alive uint8) script.Micros {
	slackGrains := 25
	if alive == 2 {
		slackGrains = 50
	}
	slack := script.Micros(stream.IntN(slackGrains)+stream.IntN(slackGrains)) * grain
	return max(s.bothFree(tops)+betweenClashes, s.last+betweenEvents) + slack
}

// roomForBlow delays a killing blow, if need be, to leave time for its run.
func (s *schedule) roomForBlow(time script.Micros, tops [2]uint8) script.Micros {
	return max(time, s.bothFree(tops)+beforeBlow)
}

func (s *schedule) bothFree(tops [2]uint8) script.Micros {
	return max(s.free[tops[0]], s.free[tops[1]])
}

func (s *schedule) note(beat *script.Beat) {
	s.last = beat.Time
	for _, top := range beat.Tops {
		s.free[top] = beat.Time
	}
	if beat.Outcome == script.OverHit {
		s.free[beat.Victim()] += hopLength
	}
}
