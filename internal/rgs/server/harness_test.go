package server_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/big"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
	"example.com/downbeat/internal/support/site"
)

type answer struct {
	Status                                         int `json:"-"`
	Error, Outdated, SessionID, Event, Digest      string
	ServerSeedHash, NextServerSeedHash, ClientSeed string
	GameID, Message                                string
	Page                                           *string
	WalletDown                                     bool
	Nonce                                          uint64
	Balance, LedgerBalance                         struct {
		Amount   int64
		Currency string
	}
	Config struct {
		GameID                  string
		DefaultBetLevel, MinBet int64
		MaxBet, StepBet         int64
		ExtraRoutes             []string
		Jurisdiction            map[string]any
	}
	Round    *round
	Revealed struct{ ServerSeed, ClientSeed string }
	Modes    []struct {
		GameID, Name, Digest, IndexURL, TableURL, EventsURL string
		Cost, CostMultiplier                                json.Number
		Rounds, Turnover, Won                               int64
	}
	Limit          string
	LargestBet     int64
	LiftsAt        *time.Time
	BookDigest     string
	CostMultiplier json.Number
	Rounds         []*round
	Next           *int64
	State          json.RawMessage
}

type round struct {
	BetID, RoundID, Amount, Payout   int64
	PayoutMultiplier, CostMultiplier json.Number
	Active                           bool
	PlayedAt                         time.Time
	GameID, Mode, Event              string
	State                            json.RawMessage
	Fair                             struct {
		ServerSeedHash, ServerSeed, ClientSeed string
		BookDigest, BookVersion                string
		Nonce, BookID                          uint64
	}
}

const token = "an operator's token"

type client struct {
	*testing.T
	config  server.Config
	handler *server.Server
	env     map[string]string
	mode    book.Mode
	cache   string
	session string
	token   string
	// header goes with every request. seen gathers every answer and log line.
	header http.Header
	seen   transcript
}

// connect opens a demo session on a mode that costs 2x, and pays 4.8x two times in five.
func connect(t *testing.T, change func(*client)) *client {
	c := onLedger(t, filepath.Join(t.TempDir(), "ledger.db"))
	if change != nil {
		change(c)
	}
	c.serveBooks(1)
	c.session = c.call("POST /demo/session", `{"currency":"eur"}`).SessionID
	return c
}

func onLedger(t *testing.T, path string) *client {
	c := &client{T: t, token: token, header: http.Header{}, env: map[string]string{server.TokenVariable: token}}
	accounts, err := ledger.Open(t.Context(), path)
	c.must(err)
	t.Cleanup(func() { c.must(accounts.Close()) })
	c.config = server.Config{
		Settings: server.DefaultSettings(), Ledger: accounts,
		Log: slog.New(slog.NewJSONHandler(&c.seen, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	return c
}

// serveBooks starts a new server on the same ledger, with new books and an empty cache.
func (c *client) serveBooks(seed uint64) { c.serveFolder(c.makeBooks(seed)) }

func (c *client) makeBooks(seed uint64) string {
	dir := c.TempDir()
	c.must(book.Generate(c.Context(), dir, []book.Design{{
		Name: "base", Cost: 200, Rounds: 20, Target: book.Target{RTP: big.NewRat(96, 100)},
		Bands: []book.Band{{Share: 1, Chance: 1}, {Min: 480, Max: 480, Share: 1, Chance: 1}},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			return fmt.Appendf(dst, "[%d]", random.Uint32()), band.Min, nil
		},
	}}, book.Options{Seed: seed}))
	return dir
}

// editBooks starts a new server on the same books, with one of their files changed.
func (c *client) editBooks(name string, edit func(string) string) {
	dir := filepath.Dir(c.mode.TablePath)
	text, err := os.ReadFile(filepath.Join(dir, name))
	c.must(err)
	c.must(os.WriteFile(filepath.Join(dir, name), []byte(edit(string(text))), 0o600))
	c.serveFolder(dir)
}

func (c *client) serveFolder(dir string) {
	index, err := book.ReadIndex(dir)
	c.must(err)
	c.mode = index[0]
	c.serveGames(server.GameSettings{ID: "downbeat", Books: dir})
}

// serveGames starts a new server. Each game's page is its id, and so is its manifest.
func (c *client) serveGames(games ...server.GameSettings) {
	var folders []bookstore.Folder
	for _, game := range games {
		folders = append(folders, bookstore.Folder{Game: game.ID, Dir: game.Books})
	}
	c.cache, c.config.Games = c.TempDir(), nil
	stores, err := bookstore.Open(c.Context(), folders, len(c.config.Settings.Games) > 0, c.cache, c.config.Ledger, c.config.Log)
	c.must(err)
	for i, game := range games {
		c.Cleanup(func() { c.must(stores[i].Close()) })
		page := site.New(fstest.MapFS{"index.html": {Data: []byte(game.ID)}}, "index.html")
		manifest := fmt.Appendf(nil, "%q", game.ID)
		c.config.Games = append(c.config.Games, &server.Game{Settings: game, Books: stores[i], Site: page, Manifest: manifest})
	}
	c.config.Keyring, err = server.ReadKeyring(c.config.Settings, func(name string) string { return c.env[name] })
	c.must(err)
	c.handler = server.New(c.config)
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

var specification = sync.OnceValues(func() (routers.Router, error) {
	document, err := openapi3.NewLoader().LoadFromFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	return legacy.NewRouter(document) // which validates it
})

// send holds every answer to openapi.yaml, and every request that succeeds too.
func (c *client) send(route, body string) *httptest.ResponseRecorder {
	c.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := func() *http.Request {
		r := httptest.NewRequest(method, path, strings.NewReader(body))
		r.Header = c.header.Clone()
		if body != "" {
			r.Header.Set("Content-Type", "application/json")
		}
		return r
	}
	recorded := httptest.NewRecorder()
	c.handler.ServeHTTP(recorded, request())
	_, _ = c.seen.Write(recorded.Body.Bytes())
	if recorded.Header().Get("Access-Control-Allow-Origin") != "*" {
		c.Errorf("%s answered without CORS headers", route)
	}

	router, err := specification()
	c.must(err)
	asked := &openapi3filter.RequestValidationInput{Request: request(), Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}}
	if asked.Route, asked.PathParams, err = router.FindRoute(asked.Request); err != nil {
		return recorded // one of the game's files, or no route
	}
	if recorded.Code == http.StatusOK {
		c.must(openapi3filter.ValidateRequest(c.Context(), asked))
	}
	answered := &openapi3filter.ResponseValidationInput{RequestValidationInput: asked, Status: recorded.Code, Header: recorded.Header()}
	c.must(openapi3filter.ValidateResponse(c.Context(), answered.SetBodyBytes(recorded.Body.Bytes())))
	return recorded
}

func (c *client) call(route, body string) answer {
	c.Helper()
	recorded := c.send(route, body)
	got := answer{Status: recorded.Code}
	c.must(json.Unmarshal(recorded.Body.Bytes(), &got))
	return got
}

// post sends the session, and any further fields.
func (c *client) post(path string, fields ...string) answer {
	c.Helper()
	return c.call("POST "+path, "{"+strings.Join(append([]string{`"sessionID":"` + c.session + `"`}, fields...), ",")+"}")
}

func (c *client) refused(got answer, status int, code string) {
	c.Helper()
	if got.Status != status || got.Error != code {
		c.Errorf("got %d %s, want %d %s", got.Status, got.Error, status, code)
	}
}

// operate calls an operator's route, with an idempotency key unless that is empty.
func (c *client) operate(route, key, body string) answer {
	c.Helper()
	c.header.Set("Authorization", "Bearer "+c.token)
	if key != "" {
		c.header.Set("Idempotency-Key", key)
	}
	defer clear(c.header)
	return c.call(route, body)
}

// bet bets the least, and collects any win.
func (c *client) bet() answer {
	c.Helper()
	got := c.post("/wallet/play", `"amount":100000`, `"mode":"base"`)
	if got.Round != nil && got.Round.Active {
		c.refused(c.post("/wallet/end-round"), 200, "")
	}
	return got
}

// win bets until a round is left open.
func (c *client) win() *round {
	c.Helper()
	for {
		if got := c.post("/wallet/play", `"amount":100000`, `"mode":"base"`); got.Round == nil {
			c.Fatalf("%+v", got)
		} else if got.Round.Active {
			return got.Round
		}
	}
}
