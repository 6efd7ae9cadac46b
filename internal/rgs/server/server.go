// Package server serves any games' books over HTTP, by the protocol of Stake
// Engine, with routes of its own for play money, the fair draw and operators.
// openapi.yaml describes them. A server keeps nothing that matters in memory.
package server

import (
	_ "embed"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"example.com/downbeat/internal/rgs/cashier"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/office"
)

// Config is what a server is made of.
type Config struct {
	Settings Settings
	Keyring  *Keyring
	// Games has at least one. The first is also at the root.
	Games  []*Game
	Ledger *ledger.Ledger
	// Rate is the requests a second allowed to a session. Zero is no limit.
	Rate float64
	// Drain is how long the server goes on serving once it is told to stop.
	Drain time.Duration
	Log   *slog.Logger
}

const (
	// addressRates is how many sessions' worth of requests with no session one address may make.
	addressRates = 10
	// pageFiles is how many of the site's files an address may fetch at once, however low the rate.
	pageFiles = 50
)

// Server is the handler of every route. [Server.Run] serves them, and does the work that no request asks for.
type Server struct {
	Config
	gamesByRow map[int64]*Game      // by the ledger's number for each
	operators  map[string]*operator // by id
	holders    *holders
	cashier    *cashier.Cashier
	mux        *http.ServeMux
	office     http.Handler

	sessions, addresses, visitors *limiter
	metrics                       *metrics
	downloads                     *semaphore.Weighted
	probing                       singleflight.Group
	displaced                     rate.Sometimes
	draining                      atomic.Bool
}

//go:embed openapi.yaml
var openAPI []byte

// New returns a server.
func New(config Config) *Server {
	s := &Server{
		Config: config, gamesByRow: map[int64]*Game{}, operators: operatorsOf(config), holders: newHolders(config.Ledger),
		cashier: cashier.New(config.Ledger, config.Keyring.wallets, config.Log), mux: http.NewServeMux(),
		sessions:  newLimiter(config.Rate, 1),
		addresses: newLimiter(addressRates*config.Rate, 1),
		visitors:  newLimiter(addressRates*config.Rate, pageFiles),
		downloads: semaphore.NewWeighted(mostDownloads), displaced: rate.Sometimes{Interval: time.Minute},
	}
	s.metrics = newMetrics(s.cashier)
	s.office = s.newOffice()
	s.mount("", s.serverRoutes())
	s.mountGame("", nil)
	for _, game := range s.Games {
		s.gamesByRow[game.Books.Game().ID] = game
		if game.prefix() != "" {
			s.mountGame(game.prefix(), game)
		}
	}
	return s
}

// mountGame gives each game patterns of its own, so that a request is routed once, with or without a prefix.
func (s *Server) mountGame(prefix string, at *Game) {
	s.mount(prefix, s.gameRoutes(at))
	s.mux.Handle(prefix+"/", s.serve("/", s.asVisitor(s.pages(at))))
}

func (s *Server) mount(prefix string, routes map[string]handler) {
	for route, handle := range routes {
		method, path, _ := strings.Cut(route, " ")
		s.mux.Handle(method+" "+prefix+path, s.serve(route, handle))
	}
}

const (
	playRoute   = "POST /wallet/play"
	cancelRoute = "POST /bet/cancel"
)

// gameRoutes are those that a page calls. at is the game under whose prefix they are, or nil at the root.
func (s *Server) gameRoutes(at *Game) map[string]handler {
	return map[string]handler{
		"POST /wallet/authenticate": asPlayer(s, at, s.authenticate),
		"POST /wallet/balance":      asPlayer(s, at, s.balance),
		playRoute:                   asPlayer(s, at, s.play),
		"POST /wallet/end-round":    asPlayer(s, at, s.endRound),
		"POST /bet/event":           asPlayer(s, at, s.event),

		"GET /bet/replay/{game}/{version}/{mode}/{event}": s.asAnyone(inJSON(s.replay(at))),

		"POST /demo/session":              s.asAnyone(inJSON(s.demoSession(at))),
		"POST /demo/refill":               asPlayer(s, at, s.demoRefill),
		cancelRoute:                       asPlayer(s, at, s.cancel),
		"POST /player/history":            asPlayer(s, at, s.history),
		"POST /fair/seeds":                asPlayer(s, at, s.fairSeeds),
		"POST /fair/rotate":               asPlayer(s, at, s.fairRotate),
		"GET /fair/books":                 s.asAnyone(s.inGame(at, fairBooks)),
		"GET /fair/books/{digest}":        s.asAnyone(inJSON(s.fairBook)),
		"GET /fair/books/{digest}/{file}": s.asAnyone(s.download),
		"GET /guide.json":                 s.asVisitor(s.inGame(at, manifest)),
	}
}

func (s *Server) serverRoutes() map[string]handler {
	return map[string]handler{
		"POST /operator/players":                    s.asOperator(createPlayer),
		"GET /operator/players/{player}":            s.asOperator(s.player),
		"POST /operator/players/{player}/sessions":  s.asOperator(s.openSession),
		"POST /operator/players/{player}/credit":    s.asOperator(transfer(+1)),
		"POST /operator/players/{player}/debit":     s.asOperator(transfer(-1)),
		"GET /operator/players/{player}/rounds":     s.asOperator(playerRounds),
		"PUT /operator/players/{player}/loss-limit": s.asOperator(setLossLimit),
		"PUT /operator/players/{player}/exclusion":  s.asOperator(exclude),
		"GET /operator/summary":                     s.asOperator(summary),
		"GET /operator/statement":                   s.withOperator(s.statement),
		"GET /operator/stuck":                       s.asOperator(stuck),

		"GET /healthz":      inJSON(s.health),
		"GET /metrics":      s.showMetrics,
		"GET /openapi.yaml": s.asVisitor(describe),
	}
}

func describe(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "application/yaml")
	_, err := w.Write(openAPI)
	return err
}

// ServeHTTP lets games on other origins call. That is safe because none of their routes
// reads a cookie: a caller must know the session's id. The back office does, and so stands apart.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if s.draining.Load() {
		w.Header().Set("Connection", "close")
	}
	if strings.HasPrefix(r.URL.Path+"/", office.Root) && len(s.Keyring.tokens) > 0 {
		s.office.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	if r.Method != http.MethodOptions {
		s.mux.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type, Idempotency-Key, *")
	w.Header().Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
}
