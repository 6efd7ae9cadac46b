package netplay

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/sim"
)

// Session is one peer's part in a match. Give it to package host as a feed.
type Session[Setup, State any, Input, Pulse comparable] struct {
	options Options
	link    link
	timeline[Setup, State, Input, Pulse]
	frames frameMeter

	// ready is false until the world is the relay's.
	ready      bool
	restoredAt time.Duration
	download   download
	reloads    int        // downloads in a row that a lost connection has cut short
	sent       sendWindow // of this peer's inputs
	// warned is true from when the relay says that this peer's line holds the others up, until its options cover that line.
	warned bool
	err    error
}

var _ host.Networked[int8] = (*Session[int8, int8, int8, int8])(nil)

// Join returns a session that will connect as its host runs. The world must be
// newly started, with the relay's setup and number of seats, and any seed. It
// becomes the confirmed world: read it and record it, but do not step it.
func Join[Setup, State any, Input, Pulse comparable](
	world *sim.World[Setup, State, Input, Pulse], transport Transport, options Options,
) (*Session[Setup, State, Input, Pulse], error) {
	introduction, err := helloOf(world, options.Build)
	if err := cmp.Or(err, options.check(world.Seats())); err != nil {
		return nil, err
	}
	introduction.Key, introduction.Keyless, introduction.Players = cmp.Or(options.Key, rand.Text()), options.Key == "", uint8(options.players())
	s := &Session[Setup, State, Input, Pulse]{
		options: options, link: link{socket: socket{transport: transport}, introduction: introduction},
		timeline: newTimeline(world, options.players()),
	}
	s.connect()
	return s, nil
}

// Set says what the player is doing now, as Local.Set does in package host.
func (s *Session[Setup, State, Input, Pulse]) Set(input Input) { s.SetFor(0, input) }

// SetFor is Set for one of this machine's players, who count from 0. A spectator's is ignored.
func (s *Session[Setup, State, Input, Pulse]) SetFor(player int, input Input) {
	if !s.options.Spectate {
		s.controls.latches[player].Set(input)
	}
}

// SetDelay changes [Options.Delay] in play. The change waits for a tick on
// which the input is at rest, for up to a quarter of a second, so that no press is doubled or lost.
func (s *Session[Setup, State, Input, Pulse]) SetDelay(ticks int) error {
	options := s.options
	options.Delay = ticks
	if err := options.check(s.confirmed.Seats()); err != nil {
		return err
	}
	s.options = options
	return nil
}

// Err returns why the session has ended, or nil. A lost connection is mended by itself, and
// ends it only after ten seconds. A step's panic on a final tick ends it with a [*sim.Panic].
func (s *Session[Setup, State, Input, Pulse]) Err() error { return s.err }

// Leave gives up the seats, so that the others need not wait to find them empty.
func (s *Session[Setup, State, Input, Pulse]) Leave() { s.end(ErrLeft, nil) }

// Receive implements [host.Networked].
func (s *Session[Setup, State, Input, Pulse]) Receive(now time.Duration) host.News[Pulse] {
	s.deduplicator.begin()
	s.frames.note(now)
	if s.err == nil {
		s.listen()
	}
	if s.running() {
		s.reconcile()
		s.endIfCrashed()
	}
	return host.News[Pulse]{Fresh: s.deduplicator.fresh, Cancelled: s.deduplicator.cancelled, Pace: s.pace(), MaxTicks: s.maxTicks()}
}

// Advance implements [host.Feed]. It reports false while it waits for the others.
func (s *Session[Setup, State, Input, Pulse]) Advance() (pulses []Pulse, ok bool) {
	if !s.running() {
		return nil, false
	}
	s.deduplicator.fresh = s.deduplicator.fresh[:0]
	window := 0
	if !s.options.Spectate {
		window = s.options.Window
		if err := s.controls.commit(s.head+1, s.wantedDelay()); err != nil {
			s.end(err, nil)
			return nil, false
		}
	}
	ok = s.advance(window)
	s.endIfCrashed()
	return s.deduplicator.fresh, ok
}

func (s *Session[Setup, State, Input, Pulse]) running() bool {
	return s.ready && s.status.Flags.has(started) && s.desyncTick == 0 && s.err == nil
}

func (s *Session[Setup, State, Input, Pulse]) endIfCrashed() {
	if s.crash != nil {
		s.end(fmt.Errorf("netplay: %w", s.crash), nil)
	}
}
