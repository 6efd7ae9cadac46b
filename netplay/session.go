package netplay

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/engine/latch"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// Options is one peer's choice. The peers of a match need not agree.
type Options struct {
	// Delay is how many ticks pass before this player's input takes effect. Each
	// hides 17 ms of the round trip to the relay; 2 suits most games.
	Delay int
	// Window is how many ticks may be predicted. Zero is lockstep. The match
	// runs at full speed while Delay and Window together cover the round trip.
	Window int
	// Spectate joins without a seat.
	Spectate bool
	// Key is a secret of up to 64 bytes. A new session with the same key gets the same seat.
	Key string
}

const (
	// maxLeadTicks bounds Delay and Window together.
	maxLeadTicks = 120
	maxKeyBytes  = 64
)

// Status is how a session stands.
type Status struct {
	// Ready is true once the world has arrived and the match has started.
	Ready bool
	// Seat is the player's, or [Spectator]. It is known once the relay has answered.
	Seat int
	// Tick is that of the state on show, which is Predicted ticks past the confirmed one.
	Tick, Predicted int
	Rollbacks       int
}

// Session is one peer's part in a match. Give it to package host as a feed.
type Session[Setup, State any, Input, Pulse comparable] struct {
	options Options
	link    link
	timeline[Setup, State, Input, Pulse]

	latch     latch.Latch[Input]
	sizeLimit *sizeLimit[Input]
	// ready is false until the world is the relay's.
	ready   bool
	message incoming
	sent    sendWindow // of this player's inputs
	err     error
}

var _ host.Networked[int8] = (*Session[int8, int8, int8, int8])(nil)

// Join returns a session that will connect as its host runs. The world must be
// newly started, with the relay's setup and number of seats, and any seed. It
// becomes the confirmed world: read it and record it, but do not step it.
func Join[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], transport Transport, options Options,
) (*Session[Setup, State, Input, Pulse], error) {
	introduction, err := helloOf(world)
	switch {
	case err != nil:
		return nil, err
	case options.Delay < 0 || options.Window < 0 || options.Delay+options.Window > maxLeadTicks:
		return nil, fmt.Errorf("netplay: Delay and Window must not be negative, and may add up to %d", maxLeadTicks)
	case len(options.Key) > maxKeyBytes:
		return nil, fmt.Errorf("netplay: a key may be at most %d bytes", maxKeyBytes)
	}
	introduction.Key, introduction.Spectate = cmp.Or(options.Key, rand.Text()), options.Spectate
	s := &Session[Setup, State, Input, Pulse]{
		options: options, link: link{socket: socket{transport: transport}, introduction: introduction},
		timeline: newTimeline(world), sizeLimit: newSizeLimit[Input](world.Seats()),
	}
	s.connect()
	return s, nil
}

// Set says what the player is doing now, as Local.Set does in package host.
func (s *Session[Setup, State, Input, Pulse]) Set(input Input) { s.latch.Set(input) }

// Status returns how the session stands.
func (s *Session[Setup, State, Input, Pulse]) Status() Status {
	return Status{
		Ready: s.running(), Seat: int(s.status.Seat),
		Tick: s.head, Predicted: s.head - s.confirmed.Tick(), Rollbacks: s.rollbacks,
	}
}

// Err returns why the session has ended, or nil. A lost connection is mended
// by itself, and ends it only after ten seconds.
func (s *Session[Setup, State, Input, Pulse]) Err() error { return s.err }

// Leave gives up the seat, so that the others need not wait to find it empty.
func (s *Session[Setup, State, Input, Pulse]) Leave() { s.end(ErrLeft, nil) }

// Receive implements [host.Networked].
func (s *Session[Setup, State, Input, Pulse]) Receive(now time.Duration) host.News[Pulse] {
	s.deduplicator.begin()
	s.link.tick(now)
	if s.err == nil {
		s.listen()
	}
	if s.running() {
		s.reconcile()
	}
	return host.News[Pulse]{Fresh: s.deduplicator.fresh, Cancelled: s.deduplicator.cancelled, Pace: s.pace()}
}

// Advance implements [host.Feed]. It reports false while it waits for the others.
func (s *Session[Setup, State, Input, Pulse]) Advance() (pulses []Pulse, ok bool) {
	if !s.running() {
		return nil, false
	}
	s.deduplicator.begin()
	if s.status.Seat != Spectator {
		s.commitInputs()
	}
	switch ahead := s.head - s.confirmed.Tick(); {
	case s.err != nil:
		return nil, false
	case ahead == 0 && s.finals.have > s.head:
		s.head++
		s.confirm()
	case s.status.Seat != Spectator && ahead < s.options.Window:
		s.head++
		s.predict(s.head)
	default:
		return nil, false
	}
	return s.deduplicator.fresh, true
}

func (s *Session[Setup, State, Input, Pulse]) running() bool {
	return s.ready && s.status.Started && s.desyncTick == 0 && s.err == nil
}

// commitInputs fixes the player's input for the tick that is Delay past the next.
func (s *Session[Setup, State, Input, Pulse]) commitInputs() {
	for last := s.head + 1 + s.options.Delay; s.own.have < last; {
		input := &s.own.claim(s.own.have + 1).Inputs[0]
		*input = *new(Input)
		if s.own.have == last {
			*input = s.latch.Take()
			wire.Strip(input)
		}
		if err := s.sizeLimit.check(input); err != nil {
			s.end(err, nil)
		}
	}
}

// pace is the clock sync. A player whose inputs reach the relay before they are
// needed slows a little, so each bears only their own lag. Anyone who is not yet
// playing hurries to catch up.
func (s *Session[Setup, State, Input, Pulse]) pace() float64 {
	const (
		slackTicks   = 1.0   // of earliness that is let be
		brake        = 0.015 // for each further tick; more would overshoot, as the news is a round trip old
		bufferTicks  = 6     // that a spectator keeps in hand against jitter
		hurry        = 0.05  // for each further tick
		slowest, top = 0.75, 4.0
	)
	backlog := s.finals.have - s.head
	catchUp := min(1+hurry*float64(max(backlog-bufferTicks, 0)), top)
	switch from := int(s.status.From); {
	case from == 0:
		return catchUp
	case s.own.have < from:
		return max(catchUp, 2)
	default:
		return max(1-brake*max(float64(s.status.Early)/earlyUnit-slackTicks, 0), slowest)
	}
}
