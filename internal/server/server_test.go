package server_test

import (
	"cmp"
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
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
	"example.com/downbeat/internal/server"
	"example.com/downbeat/internal/shelf"
)

type answer struct {
	Status                                         int `json:"-"`
	Error, SessionID, Event                        string
	ServerSeedHash, NextServerSeedHash, ClientSeed string
	Nonce                                          uint64
	Balance                                        struct {
		Amount   int64
		Currency string
	}
	Config struct {
		DefaultBetLevel int64
		Jurisdiction    map[string]any
	}
	Round    *round
	Revealed struct{ ServerSeed, ClientSeed string }
	Modes    []struct{ Name, Digest string }
	State    json.RawMessage
}

type round struct {
	BetID, RoundID, Amount, Payout   int64
	PayoutMultiplier, CostMultiplier json.Number
	Active                           bool
	Mode, Event                      string
	State                            json.RawMessage
	Fair                             struct {
		ServerSeedHash, BookDigest string
		Nonce, BookID              uint64
	}
}

type client struct {
	*testing.T
	handler  http.Handler
	accounts *ledger.Ledger
	mode     book.Mode
	session  string
}

// connect serves a mode that costs 2x, and pays 4.8x two times in five.
func connect(t *testing.T, rate float64) *client {
	dir := t.TempDir()
	c := &client{T: t}
	c.must(book.Generate(t.Context(), dir, []book.Design{{
		Name: "base", Cost: 200, Rounds: 20, Target: book.Target{RTP: big.NewRat(96, 100)},
		Bands: []book.Band{{Share: 1, Chance: 1}, {Min: 480, Max: 480, Share: 1, Chance: 1}},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			return fmt.Appendf(dst, "[%d]", random.Uint32()), band.Min, nil
		},
	}}, book.Options{}))
	books, err := shelf.Open(t.Context(), dir, dir)
	c.must(err)
	c.accounts, err = ledger.Open(t.Context(), filepath.Join(dir, "ledger.db"))
	c.must(err)
	t.Cleanup(func() { c.must(cmp.Or(books.Close(), c.accounts.Close())) })
	c.mode = books.Books[0].Mode
	c.handler = server.New(server.Config{
		Books: books, Ledger: c.accounts, Rate: rate, Log: slog.New(slog.DiscardHandler),
		Site: fstest.MapFS{"index.html": {Data: []byte("the game")}},
	})
	c.session = c.call("POST /demo/session", `{"currency":"eur"}`).SessionID
	return c
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *client) send(route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	recorded := httptest.NewRecorder()
	c.handler.ServeHTTP(recorded, httptest.NewRequest(method, path, strings.NewReader(body)))
	if recorded.Header().Get("Access-Control-Allow-Origin") != "*" {
		c.Errorf("%s answered without CORS headers", route)
	}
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

func TestBetsArePaidWhatTheBookSaysAndCanBeProved(t *testing.T) {
	c := connect(t, 0)
	opened := c.post("/wallet/authenticate")
	if opened.Balance.Amount != 1e9 || opened.Balance.Currency != "EUR" || opened.Round != nil ||
		opened.Config.DefaultBetLevel != 1e6 || len(opened.Config.Jurisdiction) != 12 {
		t.Fatalf("%+v", opened)
	}
	first := c.post("/fair/seeds")
	promised := c.post("/fair/rotate", `"clientSeed":"zażółć"`)
	if first.ClientSeed != "default" || promised.ServerSeedHash != first.NextServerSeedHash {
		t.Errorf("%+v, then %+v", first, promised)
	}

	balance, wins := opened.Balance.Amount, 0
	var played []*round
	for range 60 { // the odds of no win, or no loss, are 1 in 10¹³
		bet := c.post("/wallet/play", `"amount":4099999.9999999995`, `"mode":"BASE"`)
		r := bet.Round
		if balance -= 8_200_000; bet.Balance.Amount != balance || r.Amount != 4_100_000 || r.Mode != "BASE" ||
			r.CostMultiplier != "2" || r.BetID != r.RoundID || r.Active != (r.Payout > 0) {
			t.Fatalf("%+v, %+v", bet, r)
		}
		if played = append(played, r); r.Active {
			wins++
			c.refused(c.post("/wallet/play", `"amount":100000`, `"mode":"base"`), 400, "ERR_VAL")
			c.post("/bet/event", `"event":"3"`)
			if open := c.post("/wallet/authenticate").Round; open.BetID != r.BetID || open.Event != "3" || string(open.State) != string(r.State) {
				t.Fatalf("the open round is %+v", open)
			}
			if balance += 19_680_000; c.post("/wallet/end-round").Balance.Amount != balance || r.PayoutMultiplier != "4.8" {
				t.Fatalf("%+v was not paid", r)
			}
		}
		c.refused(c.post("/wallet/end-round"), 400, "ERR_VAL")
	}
	if wins == 0 || wins == len(played) || c.post("/wallet/balance").Balance.Amount != balance {
		t.Errorf("%d wins, and a balance other than %d", wins, balance)
	}
	c.prove(played, promised.ServerSeedHash)
}

// prove repeats the draws as a player would, from the files and the revealed seeds.
func (c *client) prove(played []*round, serverSeedHash string) {
	rotated := c.post("/fair/rotate")
	if fair.Hash(rotated.Revealed.ServerSeed) != serverSeedHash || rotated.ClientSeed != "zażółć" || rotated.Nonce != 0 {
		c.Fatalf("%+v", rotated)
	}
	tableFile, _ := os.ReadFile(c.mode.TablePath)
	eventsFile, _ := os.ReadFile(c.mode.EventsPath)
	digest := fair.Hash(fair.Hash(string(tableFile)) + ":" + fair.Hash(string(eventsFile)))
	if modes := c.call("GET /fair/books", "").Modes; modes[0].Digest != digest {
		c.Errorf("%+v", modes)
	}
	table, err := shelf.ReadTable(c.mode)
	c.must(err)
	for nonce, r := range played {
		row := table.Rows[table.Draw(fair.Seeds{Server: rotated.Revealed.ServerSeed, Client: "zażółć", Nonce: uint64(nonce)})]
		replay := c.call(fmt.Sprintf("GET /bet/replay/any/%s/Base/%d", digest, row.ID), "")
		if r.Fair.BookID != row.ID || r.Fair.Nonce != uint64(nonce) || r.Fair.BookDigest != digest || r.Fair.ServerSeedHash != serverSeedHash ||
			r.PayoutMultiplier.String() != row.Payout.String() || string(replay.State) != string(r.State) {
			c.Errorf("bet %d was %+v, and its seeds draw %+v", nonce, r, row)
		}
	}
}

func TestBadRequestsGetTheProtocolsErrors(t *testing.T) {
	c := connect(t, 0)
	for _, amount := range []string{"0", "-100000", "150000", "100001", "1000100000", "1e300", `"100000"`, "null"} {
		c.refused(c.post("/wallet/play", `"amount":`+amount, `"mode":"base"`), 400, "ERR_VAL")
	}
	for _, body := range []string{"{", "[]", `{"sessionID":5}`, "{}{}", strings.Repeat(" ", 1<<17) + "{}"} {
		c.refused(c.call("POST /wallet/balance", body), 400, "ERR_VAL")
	}
	c.refused(c.post("/wallet/play", `"amount":100000`, `"mode":"bonus"`), 400, "ERR_VAL")
	c.refused(c.post("/wallet/play", `"amount":100000`, `"mode":"base"`, `"currency":"USD"`), 400, "ERR_VAL")
	c.refused(c.post("/wallet/play", `"amount":500100000`, `"mode":"base"`), 400, "ERR_IPB")
	c.refused(c.post("/fair/rotate", `"clientSeed":""`), 400, "ERR_VAL")
	c.refused(c.post("/bet/event"), 400, "ERR_VAL")
	c.refused(c.call("POST /demo/session", `{"currency":"<b>"}`), 400, "ERR_VAL")
	c.refused(c.call("POST /wallet/balance", `{"sessionID":"' OR 1=1 --"}`), 400, "ERR_IS")
	for _, route := range []string{"GET /bet/replay/g/1/base/21", "GET /bet/replay/g/1/base/x", "GET /bet/replay/g/1/no/1", "GET /wallet/play", "POST /"} {
		c.refused(c.call(route, ""), 404, "NOT_FOUND")
	}
	if got := c.post("/wallet/balance").Balance.Amount; got != 1e9 {
		t.Errorf("the refusals left a balance of %d", got)
	}
	c.must(c.accounts.Close())
	c.refused(c.post("/wallet/balance"), 500, "ERR_GEN")
}

func TestPagesAndPreflights(t *testing.T) {
	c := connect(t, 0)
	if page := c.send("GET /?sessionID=x", ""); page.Body.String() != "the game" {
		t.Errorf("the page is %q", page.Body)
	}
	if preflight := c.send("OPTIONS /wallet/play", ""); preflight.Code != 204 || !strings.Contains(preflight.Header().Get("Access-Control-Allow-Headers"), "Content-Type") {
		t.Errorf("the preflight got %d, %v", preflight.Code, preflight.Header())
	}
	if c.call("GET /healthz", "").Status != 200 || c.call("POST /demo/session", "").SessionID == "" {
		t.Error("a request with no body failed")
	}
}

func TestEachSessionHasItsOwnRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, 2)
		c.post("/wallet/balance")
		c.refused(c.post("/wallet/balance"), 200, "")
		c.refused(c.post("/wallet/balance"), 429, "ERR_RATE")
		c.refused(c.call("POST /wallet/balance", `{"sessionID":"another"}`), 400, "ERR_IS")
		time.Sleep(time.Second / 2) // on the test's own clock
		c.refused(c.post("/wallet/balance"), 200, "")
	})
}
