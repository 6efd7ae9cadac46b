// Package server serves any game's books over HTTP, by the protocol of Stake
// Engine, with routes of its own for play money, the fair draw and operators.
// openapi.yaml describes them. A server keeps nothing that matters in memory.
package server

import (
	"context"
	_ "embed"
	"io/fs"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/support/site"
)

// Config is what a server is made of.
type Config struct {
	Settings
	Books  *bookstore.Store
	Ledger *ledger.Ledger
	// Site holds the game's static files.
	Site fs.FS
	// Manifest is JSON that describes the books to the game's page.
	Manifest []byte
	// OperatorToken turns the operator's routes on, and puts the metrics behind it.
	OperatorToken string
	// Rate is the requests a second allowed to a session. Zero is no limit.
	Rate float64
	Log  *slog.Logger
}

const (
	// addressRates is how many sessions' worth of requests with no session one address may make.
	addressRates = 10
	// pageFiles is how many of the site's files an address may fetch at once, however low the rate.
	pageFiles = 50
)

type server struct {
	Config
	sessions, addresses, visitors *limiter
	metrics                       *metrics
	downloads                     *semaphore.Weighted
	probing                       singleflight.Group
	displaced                     rate.Sometimes
}

//go:embed openapi.yaml
var openAPI []byte

// New returns the handler for every route.
func New(config Config) http.Handler {
	s := &server{
		Config: config, metrics: newMetrics(), downloads: semaphore.NewWeighted(mostDownloads),
		displaced: rate.Sometimes{Interval: time.Minute},
		sessions:  newLimiter(config.Rate, 1),
		addresses: newLimiter(addressRates*config.Rate, 1),
		visitors:  newLimiter(addressRates*config.Rate, pageFiles),
	}
	mux := http.NewServeMux()
	for pattern, handle := range s.routes() {
		mux.Handle(pattern, s.serve(handle))
	}
	mux.Handle("/", s.serve(byAddress(s.visitors, pages(site.New(config.Site, "index.html")))))
	return anyOrigin(mux)
}

const (
	playRoute   = "POST /wallet/play"
	cancelRoute = "POST /bet/cancel"
)

func (s *server) routes() map[string]handler {
	return map[string]handler{
		"POST /wallet/authenticate": asPlayer(s, s.authenticate),
		"POST /wallet/balance":      asPlayer(s, s.balance),
		playRoute:                   asPlayer(s, s.play),
		"POST /wallet/end-round":    asPlayer(s, s.endRound),
		"POST /bet/event":           asPlayer(s, s.event),

		"GET /bet/replay/{game}/{version}/{mode}/{event}": s.asAnyone(inJSON(s.replay)),

		"POST /demo/session":              s.asAnyone(inJSON(s.demoSession)),
		"POST /demo/refill":               asPlayer(s, s.demoRefill),
		cancelRoute:                       asPlayer(s, s.cancel),
		"POST /player/history":            asPlayer(s, s.history),
		"POST /fair/seeds":                asPlayer(s, s.fairSeeds),
		"POST /fair/rotate":               asPlayer(s, s.fairRotate),
		"GET /fair/books":                 s.asAnyone(inJSON(s.fairBooks)),
		"GET /fair/books/{digest}":        s.asAnyone(inJSON(s.fairBook)),
		"GET /fair/books/{digest}/{file}": s.asAnyone(s.download),

		"POST /operator/players":                    s.asOperator(inJSON(s.createPlayer)),
		"GET /operator/players/{player}":            s.asOperator(inJSON(s.player)),
		"POST /operator/players/{player}/sessions":  s.asOperator(inJSON(s.openSession)),
		"POST /operator/players/{player}/credit":    s.asOperator(inJSON(s.transfer(+1))),
		"POST /operator/players/{player}/debit":     s.asOperator(inJSON(s.transfer(-1))),
		"GET /operator/players/{player}/rounds":     s.asOperator(inJSON(s.playerRounds)),
		"PUT /operator/players/{player}/loss-limit": s.asOperator(inJSON(s.setLossLimit)),
		"PUT /operator/players/{player}/exclusion":  s.asOperator(inJSON(s.exclude)),
		"GET /operator/summary":                     s.asOperator(inJSON(s.summary)),

		"GET /guide.json":   byAddress(s.visitors, inJSON(s.manifest)),
		"GET /healthz":      inJSON(s.health),
		"GET /metrics":      s.showMetrics(),
		"GET /openapi.yaml": byAddress(s.visitors, s.describe),
	}
}

// health has no rate, lest a flood from behind a proxy take the server out of
// service. Instead, the requests that arrive together share one probe.
func (s *server) health(r *http.Request) (any, error) {
	_, err, _ := s.probing.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second) // sooner than most monitors give up
		defer cancel()
		return nil, s.Books.Ready(ctx)
	})
	return object{"status": "ok"}, err
}

func (s *server) manifest(*http.Request) (any, error) { return encoded(s.Manifest), nil }

func (s *server) describe(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "application/yaml")
	_, err := w.Write(openAPI)
	return err
}

// pages serves the game. Any other path gets an error in JSON, as clients expect.
func pages(game site.Site) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		site.SetPolicy(w, r)
		if game.Serve(w, r) {
			return nil
		}
		return notFound("there is no route %.10s %.100s", r.Method, r.URL.Path)
	}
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
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type, Idempotency-Key, *")
		w.Header().Set("Access-Control-Max-Age", "7200")
		w.WriteHeader(http.StatusNoContent)
	})
}
