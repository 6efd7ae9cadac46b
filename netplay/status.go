package netplay

import (
	"fmt"
	"time"

	"example.com/downbeat/sim"
)

// Phase is what a session is doing.
type Phase uint8

// The phases, in the order in which a session first meets them.
const (
	Connecting  Phase = iota // the relay has yet to answer
	Loading                  // the world is on its way
	Waiting                  // for enough players to start
	CatchingUp               // running the ticks that it has missed, with its own seats absent
	Playing                  // or, for a spectator, watching
	Interrupted              // the relay has not answered for half a second
	Ended                    // for the reason that Err gives
)

// String returns the phase in lower case, as in "catching up".
func (p Phase) String() string {
	names := [...]string{"connecting", "loading", "waiting", "catching up", "playing", "interrupted", "ended"}
	if int(p) >= len(names) {
		return fmt.Sprintf("Phase(%d)", uint8(p))
	}
	return names[p]
}

// Status is how a session stands.
type Status struct {
	Phase Phase
	// Ready is true while there is a match to show: in CatchingUp and Playing.
	Ready bool
	// Progress is the share of the world that has arrived, from 0 to 1.
	Progress float64

	// Seat is the first player's, or [Spectator]. It is known once the world has arrived.
	Seat int
	// Present holds the seats that are in play, or will be when the match starts.
	// Awaited holds those of them that have now held it up for over a quarter of a second.
	Present, Awaited sim.Seats

	// Tick is that of the state on show, which is Predicted ticks past the confirmed one.
	Tick, Predicted int
	// Delay is the input delay in force, in ticks.
	Delay int
	// Slow says that this machine or its line cannot keep up with the match. So that the
	// others need not wait, its input is delayed further or, failing that, its seats sit out.
	Slow bool

	// Ping is the round trip to the relay, which includes waiting for this machine's next frame.
	Ping time.Duration
	// Loss is the share of recent packets that were lost, from 0 to 1, in the worse direction.
	Loss float64
	// Silence is how long the present interruption has lasted. At ten seconds the session ends.
	Silence time.Duration
	// Rollbacks and Interruptions count from the start of the session.
	Rollbacks, Interruptions int
}

// Status returns how the session stands.
func (s *Session[Setup, State, Input, Pulse]) Status() Status {
	phase := s.phase()
	status := Status{
		Phase: phase, Ready: phase == CatchingUp || phase == Playing,
		Seat: s.Seat(0), Present: s.status.Playing, Awaited: s.status.Awaited,
		Tick: s.head, Predicted: s.head - s.confirmed.Tick(), Delay: s.controls.delay(s.wantedDelay()), Slow: s.slow(),
		Ping: s.link.ping.mean, Loss: s.loss(), Rollbacks: s.rollbacks, Interruptions: s.link.interruptions,
	}
	switch {
	case s.download.ofWorld():
		status.Progress = s.download.progress()
	case s.ready:
		status.Progress = 1
	}
	if phase == Interrupted {
		status.Silence = s.link.silence()
	}
	return status
}

// Seat returns the seat of one of this machine's players, who count from 0, or
// [Spectator] if there is no such player or the world has yet to arrive.
func (s *Session[Setup, State, Input, Pulse]) Seat(player int) int {
	if player < 0 {
		return Spectator
	}
	seats := s.status.Seats
	for ; player > 0 && seats != 0; player-- {
		seats &^= 1 << firstOf(seats)
	}
	return firstOf(seats)
}

func (s *Session[Setup, State, Input, Pulse]) phase() Phase {
	switch {
	case s.err != nil:
		return Ended
	case !s.link.answered:
		return Connecting
	case s.link.interrupted:
		return Interrupted
	case !s.ready || s.download.ofWorld() && !s.download.whole():
		return Loading
	case !s.status.Flags.has(started):
		return Waiting
	case s.status.Seats != 0 && !s.inPlayOn(s.head), s.status.Seats == 0 && !s.level():
		return CatchingUp
	default:
		return Playing
	}
}

func (s *Session[Setup, State, Input, Pulse]) loss() float64 {
	return max(s.link.loss.share, float64(s.status.Loss)/lossUnit)
}
