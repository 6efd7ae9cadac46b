// Package view is the Go half of the arena's adapter. It runs a match through
// the host, alone, shared or from a replay, and turns each frame into plain
// numbers to draw. It decides nothing.
package view

import (
	"bytes"
	"errors"
	"fmt"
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
}

// PlayAlone starts a match for one, and records it.
func (s *Screen) PlayAlone(seed uint64, gore int32) {
	setup := arena.DefaultSetup()
	setup.Gore = gore
	m := match{world: arena.Start(setup, seed, 1), recording: new(bytes.Buffer)}
	m.recorder, _ = replay.Record(m.recording, m.world) // a buffer cannot fail
	m.local = host.NewLocal(m.world)
	s.show(m, m.local)
}

// Join joins a shared match.
func (s *Screen) Join(transport netplay.Transport, options netplay.Options) (err error) {
	m := match{world: arena.Start(arena.DefaultSetup(), 0, arena.MaxPlayers)}
	m.session, err = netplay.Join(m.world, transport, options)
	if err == nil {
		s.show(m, m.session)
	}
	return err
}

// Watch plays a replay. If it cannot, the match on the screen goes on.
func (s *Screen) Watch(file []byte) error {
	recorded, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		return err
	}
	player, err := replay.Play(arena.Game(), recorded)
	if err != nil {
		return err
	}
	if ours := arena.DefaultSetup(); wire.SettingsDiff(&ours.Level, &player.World().Setup().Level) != "" {
		return errors.New("the replay is of another level")
	}
	s.show(match{world: player.World(), player: player}, player)
	s.frame.FirstTick, s.frame.LastTick = int32(recorded.First), int32(recorded.Last)
	return nil
}

func (s *Screen) show(m match, feed host.Feed[arena.State, arena.Pulse]) {
	s.Leave()
	m.feed = feed
	*s = Screen{match: m}
	s.restartHost()
	m.world.Watch(func(sim.Seats, []arena.Input) {
		if m.world.Tick()%sim.TicksPerSecond == 0 {
			s.frame.CheckedTick, s.frame.CheckedFingerprint = int32(m.world.Tick()), m.world.Fingerprint().String()
		}
	})
}

func (s *Screen) restartHost() {
	var options host.Options
	if s.session != nil {
		options.MaxTicksPerFrame = 16 // a slow screen must not slow everyone else's game
	}
	s.host, _ = host.New(s.feed, options) // the world's start has checked the same types
}

// Leave gives up any seat in a shared match.
func (s *Screen) Leave() {
	if s.session != nil {
		s.session.Leave()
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
	if s.local != nil {
		s.local.Set(0, s.Input)
	} else if s.session != nil {
		s.session.Set(s.Input)
	}
	f.fill(s.host.Frame(now))

	var trouble error
	f.Ready, f.Seat, f.Tick = true, 0, int32(s.world.Tick())
	switch {
	case s.session != nil:
		status := s.session.Status()
		f.Ready, f.Seat, f.Tick, trouble = status.Ready, int32(status.Seat), int32(status.Tick), s.session.Err()
	case s.player != nil:
		f.Seat, trouble = netplay.Spectator, s.player.Err()
	}
	f.Trouble = ""
	if trouble != nil {
		f.Trouble = fmt.Sprint(trouble)
	}
	return f
}
