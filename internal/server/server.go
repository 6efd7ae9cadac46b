// Package server serves any game's books over HTTP, by the protocol of Stake
// Engine, with routes of its own for play money and the fair draw.
// docs/server.md lists them.
package server

import (
	"io/fs"
	"log/slog"
	"net/http"

	"example.com/downbeat/internal/ledger"
	"example.com/downbeat/internal/shelf"
)

// Config is what a server is made of.
type Config struct {
	Books  *shelf.Shelf
	Ledger *ledger.Ledger
	// Site holds the game's static files.
	Site fs.FS
	// Rate is the requests a second allowed to a session. Zero is no limit.
	Rate float64
	Log  *slog.Logger
}

type server struct {
	Config
	limiter *limiter
}

// New returns the handler for every route.
func New(config Config) http.Handler {
	s := &server{config, newLimiter(config.Rate)}
	mux := http.NewServeMux()
	mux.Handle("POST /wallet/authenticate", post(s, s.authenticate))
	mux.Handle("POST /wallet/balance", post(s, s.balance))
	mux.Handle("POST /wallet/play", post(s, s.play))
	mux.Handle("POST /wallet/end-round", post(s, s.endRound))
	mux.Handle("POST /bet/event", post(s, s.event))
	mux.Handle("GET /bet/replay/{game}/{version}/{mode}/{event}", s.route(s.replay))

	mux.Handle("POST /demo/session", post(s, s.demoSession))
	mux.Handle("GET /fair/books", s.route(s.fairBooks))
	mux.Handle("POST /fair/seeds", post(s, s.fairSeeds))
	mux.Handle("POST /fair/rotate", post(s, s.fairRotate))
	mux.Handle("GET /healthz", s.route(func(*http.Request) (any, error) { return map[string]string{"status": "ok"}, nil }))
	mux.HandleFunc("/", s.site)
	return anyOrigin(mux)
}

// site serves the game's files. Any other path gets an error in JSON, as clients expect.
func (s *server) site(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path[1:]
	if name == "" {
		name = "index.html"
	}
	if file, err := fs.Stat(s.Site, name); err != nil || file.IsDir() || r.Method != http.MethodGet && r.Method != http.MethodHead {
		s.refuse(w, r, notFound("there is no route %s %.100s", r.Method, r.URL.Path))
		return
	}
	http.ServeFileFS(w, r, s.Site, name)
}

// anyOrigin lets games on other origins call. That is safe because no route
// reads a cookie: a caller must know the session's id.
func anyOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if r.Method != http.MethodOptions {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type, *")
		w.Header().Set("Access-Control-Max-Age", "7200")
		w.WriteHeader(http.StatusNoContent)
	})
}
