package netplay

import (
	"time"

	"example.com/downbeat/sim"
)

// Everyone bears their own lag. A peer whose frames or round trip are long commits
// its inputs that much further ahead, so that they still reach the relay in time.

const tickTime = time.Second / sim.TicksPerSecond

// ticksIn rounds up.
func ticksIn(d time.Duration) int { return int((d + tickTime - 1) / tickTime) }

// wantedDelay is the input delay that the options and the conditions call for.
func (s *Session[Setup, State, Input, Pulse]) wantedDelay() int {
	if s.options.Spectate {
		return 0
	}
	return min(s.chosenDelay()+s.lineDelay()+s.frameDelay(), maxLeadTicks)
}

func (s *Session[Setup, State, Input, Pulse]) chosenDelay() int {
	return max(s.options.Delay, min(s.roundTripTicks(), s.options.MaxDelay))
}

// lineDelay covers the part of the round trip that the options do not, once that has cost the others time.
func (s *Session[Setup, State, Input, Pulse]) lineDelay() int {
	if !s.warned {
		return 0
	}
	return s.uncoveredTicks()
}

func (s *Session[Setup, State, Input, Pulse]) uncoveredTicks() int {
	return max(s.roundTripTicks()-s.options.Window-s.chosenDelay(), 0)
}

// frameDelay covers the time until a slow machine's next frame.
func (s *Session[Setup, State, Input, Pulse]) frameDelay() int {
	if !s.status.Flags.has(urged) {
		return 0
	}
	return s.frames.slowTicks()
}

// roundTripTicks is how long an input may take to come back as final, on a bad moment of this line.
func (s *Session[Setup, State, Input, Pulse]) roundTripTicks() int {
	return ticksIn(s.link.ping.worst.value()) + 1
}

func (s *Session[Setup, State, Input, Pulse]) slow() bool {
	return s.frames.slow() || s.frames.stalls > 1 || s.lineDelay() > 0 || s.status.Flags.has(benched)
}

// level reports whether the picture is about as far on as the match.
func (s *Session[Setup, State, Input, Pulse]) level() bool {
	return int(s.status.Latest)-s.head <= levelTicks
}

const levelTicks = 30

// notice is how many ticks a peer needs to hear that it is in play and answer, or 0 if it is not ready to be.
func (s *Session[Setup, State, Input, Pulse]) notice() int {
	// After a stall its news is old, and that frame says nothing of the next.
	if !s.ready || !s.level() || s.link.ping.samples == 0 || s.frames.last >= stall {
		return 0
	}
	return s.roundTripTicks() + ticksIn(s.frames.last) + 1
}

// maxTicks lifts the host's limit while there is a match to keep up with. Where every
// machine is as slow there is none, and longer frames would only make longer ones still.
func (s *Session[Setup, State, Input, Pulse]) maxTicks() int {
	if s.status.Flags.has(urged) || s.controls.committed.have < int(s.status.From) || s.status.From == 0 {
		return maxLeadTicks
	}
	return 0
}

// pace is the clock sync. A player whose inputs reach the relay before they are
// needed slows a little. Anyone who is not in play hurries to catch up.
func (s *Session[Setup, State, Input, Pulse]) pace() float64 {
	const (
		slackTicks  = 1.0   // of earliness that is let be
		brake       = 0.015 // for each further tick; more would overshoot, as the news is a round trip old
		slowest     = 0.75
		bufferTicks = 6    // that a spectator keeps in hand against jitter
		hurry       = 0.05 // for each further tick
	)
	backlog, from := s.finals.have-s.head, int(s.status.From)
	switch {
	case s.options.Spectate:
		return 1 + hurry*float64(min(max(backlog-bufferTicks, 0), levelTicks)) + s.paceToGain(backlog-levelTicks)
	case from == 0:
		return 1 + s.paceToGain(backlog-1)
	case s.controls.committed.have < from:
		return 1 + s.paceToGain(from-1-s.controls.committed.have)
	default:
		early := float64(s.status.Early)/earlyUnit - float64(s.frameDelay())
		return max(1-brake*max(early-slackTicks, 0), slowest)
	}
}

// paceToGain returns the pace, over 1, that runs so many more ticks in this very frame.
func (s *Session[Setup, State, Input, Pulse]) paceToGain(ticks int) float64 {
	if ticks <= 0 || s.frames.last <= 0 {
		return 0
	}
	return float64(min(ticks, maxLeadTicks)) * float64(tickTime) / float64(s.frames.last)
}
