//go:build unix

package office_test

import (
	"fmt"
	"log/slog"
	"math/big"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/server"
	"example.com/downbeat/internal/rgs/wallet/demo"
	"example.com/downbeat/internal/support/site"
	"example.com/downbeat/internal/testing/pgtest"
)

// These are tokens. acme has a wallet of its own, and brava keeps its players' money in the ledger.
const acme, brava = "acme-0123456789abcdef", "brava-0123456789abcdef"

const settings = `games = [{ id = "high", books = "-" }, { id = "low", books = "-" }]
operators = [
	{ id = "acme", tokenVariable = "ACME", wallet = { url = %q, secretVariable = "SECRET" } },
	{ id = "brava", tokenVariable = "BRAVA" },
]`

var quiet = slog.New(slog.DiscardHandler)

// casino is a server with two games and two operators. It runs no chores, so nothing is retried or swept.
type casino struct {
	testing.TB
	location string // the ledger's
	config   server.Config
	env      map[string]string
	handler  http.Handler
	// failing is the path on which the wallet fails.
	failing atomic.Value
}

func onBoth(t *testing.T, test func(*casino)) {
	t.Run("SQLite", func(t *testing.T) { test(onSQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(newCasino(t, pgtest.NewDatabase(t), "base")) })
}

func onSQLite(t *testing.T) *casino {
	return newCasino(t, filepath.Join(t.TempDir(), "ledger.db"), "base")
}

func newCasino(t testing.TB, location string, modes ...string) *casino {
	const day = 24 * time.Hour
	if left := time.Until(time.Now().Truncate(day).Add(day)); left < 10*time.Second {
		time.Sleep(left) // the tests take all of their rounds to be today's
	}
	c := &casino{TB: t, env: map[string]string{"ACME": acme, "BRAVA": brava, "SECRET": "whsec_MDEyMzQ1Njc4OWFiY2RlZg=="}}
	sound, err := demo.NewHandler(demo.NewAccounts(500e6), c.env["SECRET"], quiet)
	c.must(err)
	wallet := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if c.failing.Load() == r.URL.Path {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		sound.ServeHTTP(w, r)
	}))
	t.Cleanup(wallet.Close)

	path := filepath.Join(t.TempDir(), "settings.toml")
	c.must(os.WriteFile(path, fmt.Appendf(nil, settings, wallet.URL), 0o600))
	c.location, c.config = location, server.Config{Log: quiet}
	c.config.Settings, err = server.ReadSettings(path)
	c.must(err)
	c.config.Ledger, err = ledger.Open(t.Context(), location)
	c.must(err)
	t.Cleanup(func() { c.must(c.config.Ledger.Close()) })
	c.serveBooks(96, modes...)
	return c
}

// serveBooks restarts the server with new books, whose modes cost 2x and pay 4.8x or nothing.
func (c *casino) serveBooks(rtpPercent int64, modes ...string) {
	var designs []book.Design
	for _, mode := range modes {
		designs = append(designs, book.Design{
			Name: mode, Cost: 200, Rounds: 20, Target: book.Target{RTP: big.NewRat(rtpPercent, 100)},
			Bands: []book.Band{{Share: 1, Chance: 1}, {Min: 480, Max: 480, Share: 1, Chance: 1}},
			Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
				return fmt.Appendf(dst, "[%d]", random.Uint32()), band.Min, nil
			},
		})
	}
	var folders []bookstore.Folder
	for i, game := range c.config.Settings.Games {
		folders = append(folders, bookstore.Folder{Game: game.ID, Dir: c.TempDir()})
		c.must(book.Generate(c.Context(), folders[i].Dir, designs, book.Options{Seed: uint64(i)}))
	}
	stores, err := bookstore.Open(c.Context(), folders, true, c.TempDir(), c.config.Ledger, quiet)
	c.must(err)
	c.config.Games = nil
	for i, store := range stores {
		c.Cleanup(func() { c.must(store.Close()) })
		page := site.New(fstest.MapFS{"index.html": {}, "worker.js": {}}, "index.html")
		c.config.Games = append(c.config.Games, &server.Game{Settings: c.config.Settings.Games[i], Books: store, Site: page})
	}
	c.restart()
}

func (c *casino) restart() {
	var err error
	c.config.Keyring, err = server.ReadKeyring(c.config.Settings, func(name string) string { return c.env[name] })
	c.must(err)
	c.handler = server.New(c.config)
}

func (c *casino) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// send makes a request, with headers given as names and values.
func (c *casino) send(route, body string, headers ...string) page {
	method, path, _ := strings.Cut(route, " ")
	r, answer := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	c.handler.ServeHTTP(answer, r)
	return page{c.TB, route, answer}
}

func (c *casino) operate(token, route, body string) page {
	return c.send(route, body, "Authorization", "Bearer "+token, "Idempotency-Key", "once")
}

type round struct {
	RoundID int64
	Active  bool
}

// gambler has a session in the game "high".
type gambler struct {
	*casino
	session string
}

func (c *casino) enrol(token, name, currency string) gambler {
	c.operate(token, "POST /operator/players", fmt.Sprintf(`{"playerID":%q,"currency":%q}`, name, currency)).is(200)
	if token == brava {
		c.operate(token, "POST /operator/players/"+name+"/credit", `{"amount":500000000}`).is(200)
	}
	var opened struct{ SessionID string }
	c.operate(token, "POST /operator/players/"+name+"/sessions", `{"gameID":"high"}`).is(200).decode(&opened)
	return gambler{c, opened.SessionID}
}

func (g gambler) post(path, fields string) page {
	return g.send("POST "+path, fmt.Sprintf(`{"sessionID":%q%s}`, g.session, fields))
}

const aBet = `,"mode":"base","amount":1000000`

// until bets 1 at a cost of 2 until a round wins, which it leaves open, or until one loses.
func (g gambler) until(wins bool) (roundID int64) {
	for {
		var placed struct{ Round round }
		g.post("/wallet/play", aBet).is(200).decode(&placed)
		if placed.Round.Active == wins {
			return placed.Round.RoundID
		}
		if placed.Round.Active {
			g.post("/wallet/end-round", "").is(200)
		}
	}
}

// stick leaves a win's credit stuck, after failures with some text.
func (g gambler) stick(failure string) ledger.Transaction {
	id := g.until(true)
	g.failing.Store("/credit")
	defer g.failing.Store("")
	g.post("/wallet/end-round", "").is(500)
	credit, err := g.config.Ledger.Undelivered(g.Context(), id)
	g.must(err)
	credit.Attempts = 2
	g.must(g.config.Ledger.Record(g.Context(), *credit, ledger.Attempt{Sent: time.Now().Add(time.Second), Failure: failure}, time.Hour))
	return *credit
}
