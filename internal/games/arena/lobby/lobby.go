// Package lobby serves the arena's page, and relays and records its shared matches.
package lobby

import (
	"bytes"
	"context"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"sync"
	"time"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/support/site"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/replay"
)

const (
	mostMatches = 16
	// keptFor is how long an empty match can be rejoined or saved.
	keptFor = 10 * time.Minute
	// mostReplayBytes holds about an hour of four players. A longer match goes on unrecorded.
	mostReplayBytes = 32 << 20
)

var matchName = regexp.MustCompile(`^[\w-]{1,64}$`)

type lobby struct {
	ctx     context.Context
	log     *slog.Logger
	mutex   sync.Mutex
	matches map[string]*match
}

type match struct {
	peers *ws.Listener
	// mutex guards the relay's world, and so the recording.
	mutex     sync.Mutex
	recorder  *replay.Recorder
	recording bytes.Buffer
}

// New returns the handler. A match begins when the first peer connects to its name, and all end with ctx.
func New(ctx context.Context, files fs.FS, log *slog.Logger) http.Handler {
	l, mux, pages := &lobby{ctx: ctx, log: log, matches: map[string]*match{}}, http.NewServeMux(), site.New(files, "arena.html")
	mux.HandleFunc("GET /matches/{name}", l.connect)
	mux.HandleFunc("GET /matches/{name}/replay", l.save)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if !pages.Serve(w, r) {
			http.NotFound(w, r)
		}
	})
	return mux
}

func (l *lobby) connect(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if !matchName.MatchString(name) || r.Header.Get("Upgrade") == "" {
		http.Error(w, "a match is a WebSocket, named by up to 64 letters, digits, hyphens and underscores", http.StatusBadRequest)
	} else if m := l.find(name, true); m == nil {
		http.Error(w, "the server has no room for another match", http.StatusServiceUnavailable)
	} else {
		m.peers.ServeHTTP(w, r)
	}
}

func (l *lobby) save(w http.ResponseWriter, r *http.Request) {
	m := l.find(r.PathValue("name"), false)
	if m == nil {
		http.Error(w, "there is no such match", http.StatusNotFound)
		return
	}
	m.mutex.Lock()
	file := bytes.NewBuffer(bytes.Clone(m.recording.Bytes()))
	err := m.recorder.WriteEnding(file)
	m.mutex.Unlock()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = file.WriteTo(w) // a client that has gone cannot be told
}

func (l *lobby) find(name string, create bool) *match {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.matches[name] != nil || !create || len(l.matches) >= mostMatches {
		return l.matches[name]
	}
	m, world := &match{peers: ws.NewListener()}, arena.Start(arena.DefaultSetup(), rand.Uint64(), arena.MaxPlayers)
	m.recorder, _ = replay.Record(&m.recording, world)                 // a buffer cannot fail
	relay, _ := netplay.NewRelay(world, m.peers, netplay.RelayOptions{ // nor can these options, with this game
		Quorum: 1, OnDesync: func(d *netplay.Desync) { l.log.Error("desync", "error", d) },
	})
	l.matches[name] = m
	go l.run(name, m, relay)
	return m
}

func (l *lobby) run(name string, m *match, relay *netplay.Relay[arena.Setup, arena.State, arena.Input, arena.Pulse]) {
	const busyPoll, idlePoll, unjoinedFor = 2 * time.Millisecond, 50 * time.Millisecond, 30 * time.Second
	began := time.Now()
	for ends := began.Add(unjoinedFor); l.ctx.Err() == nil && time.Now().Before(ends); {
		m.mutex.Lock()
		relay.Poll(time.Since(began))
		if m.recording.Len() > mostReplayBytes {
			_ = m.recorder.Close() // it writes to a buffer
		}
		m.mutex.Unlock()
		if relay.Peers() == 0 {
			time.Sleep(idlePoll)
			continue
		}
		ends = time.Now().Add(keptFor)
		time.Sleep(busyPoll)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.matches, name)
	m.peers.Close()
}
