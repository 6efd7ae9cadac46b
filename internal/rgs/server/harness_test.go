package server_test

import (
	"bytes"
	"context"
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
	"github.com/getkin/kin-openapi/routers/legacy"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
)

type answer struct {
	Status                                         int `json:"-"`
	Error, Outdated, SessionID, Event, Digest      string
	ServerSeedHash, NextServerSeedHash, ClientSeed string
	Nonce                                          uint64
	Balance                                        struct {
		Amount   int64
		Currency string
	}
	Config struct {
		DefaultBetLevel, MinBet int64
		MaxBet, StepBet         int64
		ExtraRoutes             []string
		Jurisdiction            map[string]any
	}
	Round    *round
	Revealed struct{ ServerSeed, ClientSeed string }
	Modes    []struct {
		Name, Digest, IndexURL, TableURL, EventsURL string
		Cost, CostMultiplier                        json.Number
		Rounds, Turnover, Won                       int64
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
	Mode, Event                      string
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
	handler http.Handler
	mode    book.Mode
	cache   string
	session string
	// header goes with every request. seen gathers every answer and log line.
	header http.Header
	seen   bytes.Buffer
}

// connect opens a demo session on a mode that costs 2x, and pays 4.8x two times in five.
func connect(t *testing.T, change func(*server.Config)) *client {
	c := onLedger(t, filepath.Join(t.TempDir(), "ledger.db"))
	if change != nil {
		change(&c.config)
	}
	c.serveBooks(1)
	c.session = c.call("POST /demo/session", `{"currency":"eur"}`).SessionID
	return c
}

func onLedger(t *testing.T, path string) *client {
	c := &client{T: t, header: http.Header{}}
	accounts, err := ledger.Open(t.Context(), path)
	c.must(err)
	t.Cleanup(func() { c.must(accounts.Close()) })
	c.config = server.Config{
		Settings: server.DefaultSettings(), Ledger: accounts, OperatorToken: token,
		Log:  slog.New(slog.NewJSONHandler(&c.seen, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Site: fstest.MapFS{"index.html": {Data: []byte("the game")}},
	}
	c.config.GameID = "downbeat"
	return c
}

// serveBooks starts a new server on the same ledger, with new books and an empty cache.
func (c *client) serveBooks(seed uint64) {
	dir := c.TempDir()
	c.must(book.Generate(c.Context(), dir, []book.Design{{
		Name: "base", Cost: 200, Rounds: 20, Target: book.Target{RTP: big.NewRat(96, 100)},
		Bands: []book.Band{{Share: 1, Chance: 1}, {Min: 480, Max: 480, Share: 1, Chance: 1}},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			return fmt.Appendf(dst, "[%d]", random.Uint32()), band.Min, nil
		},
	}}, book.Options{Seed: seed}))
	c.serveFolder(dir)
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
	c.cache = c.TempDir()
	books, err := bookstore.Open(c.Context(), dir, c.cache, c.config.Ledger, c.config.Log)
	c.must(err)
	c.Cleanup(func() { c.must(books.Close()) })
	c.mode, c.config.Books = index[0], books
	c.handler = server.New(c.config)
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

var specification = sync.OnceValues(func() (*openapi3.T, error) {
	document, err := openapi3.NewLoader().LoadFromFile("openapi.yaml")
	if err != nil {
		return nil, err
	}
	return document, document.Validate(context.Background())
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
	c.seen.Write(recorded.Body.Bytes())
	if recorded.Header().Get("Access-Control-Allow-Origin") != "*" {
		c.Errorf("%s answered without CORS headers", route)
	}

	document, err := specification()
	c.must(err)
	router, err := legacy.NewRouter(document)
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
	c.header.Set("Authorization", "Bearer "+token)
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
