// Package lobby serves the arena's page, and relays and records its shared matches.
package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"regexp"
	"strconv"
	"sync"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/support/site"
)

const mostMatches = 16

var (
	matchName = regexp.MustCompile(`^[\w-]{1,64}$`)
	errFull   = errors.New("the server has no room for another match")
)

type lobby struct {
	ctx     context.Context
	game    rules
	log     *slog.Logger
	mutex   sync.Mutex
	matches map[string]*match
}

// New returns the handler. All of its matches end with ctx.
func New(ctx context.Context, files fs.FS, log *slog.Logger) http.Handler {
	return newHandler(ctx, arena.Game(), files, log)
}

func newHandler(ctx context.Context, game rules, files fs.FS, log *slog.Logger) http.Handler {
	l := &lobby{ctx: ctx, game: game, log: log, matches: map[string]*match{}}
	mux, pages := http.NewServeMux(), site.New(files, "arena.html")
	mux.HandleFunc("POST /matches", l.create)
	mux.HandleFunc("GET /matches/{name}", l.connectOrCreate)
	mux.HandleFunc("GET /matches/{name}/about", l.existing(describe))
	mux.HandleFunc("GET /matches/{name}/socket", l.existing(connect))
	mux.HandleFunc("GET /matches/{name}/replay", l.existing(save))
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if !pages.Serve(w, r) {
			http.NotFound(w, r)
		}
	})
	return http.NewCrossOriginProtection().Handler(mux)
}

// create starts a match under a name that nobody can guess.
func (l *lobby) create(w http.ResponseWriter, r *http.Request) {
	most := arena.DefaultSetup().Gore
	gore, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("gore"), fmt.Sprint(most)))
	if err != nil || gore < 0 || gore > int(most) {
		http.Error(w, fmt.Sprintf("gore must be a whole number from 0 to %d", most), http.StatusBadRequest)
		return
	}
	m, err := l.open(rand.Text(), int32(gore))
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	describe(w, r, m)
}

// connectOrCreate is for programs that choose a name themselves. The page never
// uses it, since a link to a match that has gone would start a new one.
func (l *lobby) connectOrCreate(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if !matchName.MatchString(name) || r.Header.Get("Upgrade") == "" {
		http.Error(w, "a match is a WebSocket, named by up to 64 letters, digits, hyphens and underscores", http.StatusBadRequest)
		return
	}
	m, err := l.open(name, arena.DefaultSetup().Gore)
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	connect(w, r, m)
}

// open returns the match of that name, which it starts if there is none.
func (l *lobby) open(name string, gore int32) (*match, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if m := l.matches[name]; m != nil {
		return m, nil
	}
	if len(l.matches) >= mostMatches {
		return nil, errFull
	}
	m, err := newMatch(l.game, name, gore, l.log)
	if err != nil {
		return nil, err
	}
	l.matches[name] = m
	go func() {
		m.run(l.ctx)
		l.mutex.Lock()
		defer l.mutex.Unlock()
		delete(l.matches, name)
	}()
	return m, nil
}

// existing gives a handler the match that the path names.
func (l *lobby) existing(handle func(http.ResponseWriter, *http.Request, *match)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		l.mutex.Lock()
		m := l.matches[r.PathValue("name")]
		l.mutex.Unlock()
		w.Header().Set("Cache-Control", "no-store")
		if m == nil {
			http.Error(w, "there is no such match", http.StatusNotFound)
			return
		}
		handle(w, r, m)
	}
}

func connect(w http.ResponseWriter, r *http.Request, m *match) { m.peers.ServeHTTP(w, r) }

func describe(w http.ResponseWriter, _ *http.Request, m *match) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(m.describe()) // a client that has gone cannot be told
}

func save(w http.ResponseWriter, _ *http.Request, m *match) {
	file, err := m.replay()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(file) // a client that has gone cannot be told
}
