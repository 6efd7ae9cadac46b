package lobby

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

const (
	// keptFor is how long an empty match can be rejoined or saved, and unjoinedFor how long one waits for its first peer.
	keptFor, unjoinedFor = 10 * time.Minute, 30 * time.Second
	// seatHeldFor covers a reload on a slow line.
	seatHeldFor = time.Minute
	// mostReplayBytes holds about an hour of four players. A longer match goes on unrecorded.
	mostReplayBytes = 32 << 20
)

type rules = sim.Game[arena.Setup, arena.State, arena.Input, arena.Pulse]

// match is one relay and its recording.
type match struct {
	log   *slog.Logger
	peers *ws.Listener

	// mutex guards all that follows.
	mutex     sync.Mutex
	about     about
	relay     *netplay.Relay[arena.Setup, arena.State, arena.Input, arena.Pulse]
	recorder  *replay.Recorder
	recording bytes.Buffer
}

// about is what a page must know of a match before it joins.
type about struct {
	Name string `json:"name"`
	Gore int32  `json:"gore"`
	// Crash is the panic that has ended the match, if one has.
	Crash string `json:"crash,omitempty"`
}

func newMatch(game rules, name string, gore int32, log *slog.Logger) (*match, error) {
	m := &match{log: log.With("match", name), peers: ws.NewListener(), about: about{Name: name, Gore: gore}}
	setup := arena.DefaultSetup()
	setup.Gore = gore
	world, err := game.Start(setup, rand.Uint64(), arena.MaxPlayers)
	if err != nil {
		return nil, err
	}
	m.recorder, err = replay.Record(&m.recording, world)
	if err != nil {
		return nil, err
	}
	// The game has a waiting room of its own, so the relay starts with the first player.
	m.relay, err = netplay.NewRelay(world, m.peers, netplay.RelayOptions{
		Quorum: 1, Hold: seatHeldFor, OnDesync: func(d *netplay.Desync) { m.log.Error("desync", "error", d) },
	})
	return m, err
}

// run relays until ctx ends, or the match has been empty for too long.
func (m *match) run(ctx context.Context) {
	const busyPoll, idlePoll = 2 * time.Millisecond, 50 * time.Millisecond
	defer m.peers.Close()
	began := time.Now()
	for ends := began.Add(unjoinedFor); ctx.Err() == nil && time.Now().Before(ends); {
		peers := m.poll(time.Since(began))
		if peers == 0 {
			time.Sleep(idlePoll)
			continue
		}
		ends = time.Now().Add(keptFor)
		time.Sleep(busyPoll)
	}
}

// poll goes on after a crash, so that the peers hear of it.
func (m *match) poll(now time.Duration) (peers int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.relay.Poll(now)
	if crash, ok := errors.AsType[*sim.Panic](m.relay.Err()); ok && m.about.Crash == "" {
		m.about.Crash = crash.Error()
		m.log.Error("crash", "error", crash, "replay", "/matches/"+m.about.Name+"/replay", "stack", crash.Stack)
	}
	if m.recording.Len() > mostReplayBytes {
		_ = m.recorder.Close() // it writes to a buffer
	}
	return m.relay.Peers()
}

func (m *match) describe() about {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.about
}

// replay returns the match so far, and goes on recording.
func (m *match) replay() ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	file := bytes.NewBuffer(bytes.Clone(m.recording.Bytes()))
	err := m.recorder.WriteEnding(file)
	return file.Bytes(), err
}
