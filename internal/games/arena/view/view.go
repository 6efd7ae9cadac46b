// Package view is the Go half of the arena's adapter. It runs a match through
// the host, alone, shared or from a replay, and turns each frame into plain
// numbers to draw. It decides nothing.
package view

import (
	"bytes"
	"errors"
	"io"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// Screen shows one match at a time. It must be given one before anything else.
type Screen struct {
	// Input is what the player is doing. Each frame hands it to the feed.
	Input arena.Input
	// Gore is the most that this viewer is shown, whatever the match has. See [arena.Setup].
	Gore int32

	frame Frame
	match
	host *host.Host[arena.State, arena.Pulse]
}

// match is one of the three feeds, and whatever goes with it.
type match struct {
	feed  host.Feed[arena.State, arena.Pulse]
	world *arena.World

	local     *host.Local[arena.Setup, arena.State, arena.Input, arena.Pulse]
	recorder  *replay.Recorder
	recording *bytes.Buffer
	session   *netplay.Session[arena.Setup, arena.State, arena.Input, arena.Pulse]
	player    *replay.Player[arena.Setup, arena.State, arena.Input, arena.Pulse]

	conn  Conn
	badge arena.Badge
	// starting is set once this player has asked to leave the waiting room.
	starting bool
}

// Conn is the way to a relay.
type Conn interface {
	netplay.Transport
	io.Closer
}

// Ticket is what it takes to join a shared match.
type Ticket struct {
	// Key gets a player their seat back, and is secret. Badge gets them their score, and every peer sees it.
	Key   string
	Badge arena.Badge
	// Gore must be the match's.
	Gore               int32
	Spectate, Lockstep bool
}

func start(gore int32, seed uint64, seats int) *arena.World {
	setup := arena.DefaultSetup()
	setup.Gore = gore
	return arena.Start(setup, seed, seats)
}

// PlayAlone starts a match for one, and records it.
func (s *Screen) PlayAlone(seed uint64) {
	m := match{world: start(s.Gore, seed, 1), recording: new(bytes.Buffer), starting: true}
	m.recorder, _ = replay.Record(m.recording, m.world) // a buffer cannot fail
	m.local = host.NewLocal(m.world)
	s.show(m, m.local)
}

// Join joins a shared match, and closes the connection when it has done with it.
func (s *Screen) Join(conn Conn, ticket Ticket) (err error) {
	// Prediction covers most of the round trip, so aim stays quick. In lockstep the delay must cover all of it.
	options := netplay.Options{Delay: 2, MaxDelay: 4, Window: 20, Spectate: ticket.Spectate, Key: ticket.Key}
	if ticket.Lockstep {
		options.MaxDelay, options.Window = 30, 0
	}
	m := match{world: start(ticket.Gore, 0, arena.MaxPlayers), conn: conn, badge: ticket.Badge}
	m.session, err = netplay.Join(m.world, conn, options)
	if err != nil {
		return errors.Join(err, conn.Close())
	}
	s.show(m, m.session)
	return nil
}

// Start ends the waiting room, as soon as this player is in it.
func (s *Screen) Start() { s.starting = true }

// Replay is one that can be watched.
type Replay struct {
	player      *replay.Player[arena.Setup, arena.State, arena.Input, arena.Pulse]
	first, last int
}

// Open reads a replay of any version of the game.
func Open(file []byte) (Replay, error) {
	recorded, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		return Replay{}, err
	}
	player, err := replay.Play(arena.Game(), recorded)
	if err != nil {
		return Replay{}, err
	}
	if ours := arena.DefaultSetup(); wire.SettingsDiff(&ours.Level, &player.World().Setup().Level) != "" {
		return Replay{}, errors.New("the replay is of another level")
	}
	return Replay{player, recorded.First, recorded.Last}, nil
}

// Watch plays a replay.
func (s *Screen) Watch(r Replay) {
	s.show(match{world: r.player.World(), player: r.player}, r.player)
	s.frame.FirstTick, s.frame.LastTick = int32(r.first), int32(r.last)
}

func (s *Screen) show(m match, feed host.Feed[arena.State, arena.Pulse]) {
	s.Leave()
	m.feed = feed
	*s = Screen{Gore: s.Gore, match: m}
	s.restartHost()
	m.world.Watch(func(sim.Seats, []arena.Input) {
		if m.world.Tick()%sim.TicksPerSecond == 0 {
			s.frame.CheckedTick, s.frame.CheckedFingerprint = int32(m.world.Tick()), m.world.Fingerprint().String()
		}
	})
}

func (s *Screen) restartHost() {
	s.host, _ = host.New(s.feed, host.Options{}) // the world's start has checked the same types
}

// Leave gives up any seat in a shared match.
func (s *Screen) Leave() {
	if s.conn != nil {
		s.session.Leave()
		_ = s.conn.Close() // nothing more is wanted of it
		s.conn = nil
	}
}

// Seek jumps to a tick of a replay.
func (s *Screen) Seek(tick int) {
	if s.player != nil {
		_ = s.player.Seek(tick) // the next frame tells of any error
		s.restartHost()
	}
}

// Refusal carries an error to the page.
type Refusal struct{ Reason string }

// File is a replay, and the fingerprint that it ends on.
type File struct {
	Bytes       []uint8
	Fingerprint string
}

// Save returns a match for one, as far as it has got.
func (s *Screen) Save() *File {
	file := bytes.NewBuffer(bytes.Clone(s.recording.Bytes()))
	_ = s.recorder.WriteEnding(file) // a buffer cannot fail
	return &File{file.Bytes(), s.world.Fingerprint().String()}
}

// Frame moves the match on to a reading of the screen's clock. A speed of 0
// pauses it. The host refuses any but 1 in a shared world, which goes on regardless.
func (s *Screen) Frame(now time.Duration, speed float64) *Frame {
	f := &s.frame
	_, _ = s.host.Pause(speed == 0), s.host.SetSpeed(speed)
	s.steer()
	f.fill(s.host.Frame(now))
	f.limitGore(min(s.Gore, s.world.Setup().Gore))

	// Under rollback this is the confirmed world, so nobody is named the winner on a guess.
	stage, result := s.world.State().Standing(s.world.Game().Version)
	f.Stage, f.Winners, f.WinningScore = stage, seatsIn(f.Winners[:0], result.Winners), result.Score

	status, trouble := s.status()
	f.Seat, f.Tick, f.Trouble = int32(status.Seat), int32(status.Tick), explain(trouble)
	f.Line.fill(status, trouble)
	if status.Phase == netplay.Ended {
		s.Leave()
	}
	return f
}

func (s *Screen) steer() {
	input := s.Input
	input.Badge, input.Start = s.badge, s.starting && s.world.State().Stage == arena.WaitingRoom
	if s.local != nil {
		s.local.Set(0, input)
	} else if s.session != nil {
		s.session.Set(input)
	}
}

// status describes any feed as a session describes itself.
func (s *Screen) status() (netplay.Status, error) {
	switch {
	case s.session != nil:
		return s.session.Status(), s.session.Err()
	case s.player != nil:
		return netplay.Status{Phase: netplay.Playing, Seat: netplay.Spectator, Tick: s.world.Tick()}, s.player.Err()
	default:
		return netplay.Status{Phase: netplay.Playing, Tick: s.world.Tick()}, nil
	}
}
