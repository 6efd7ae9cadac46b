package server_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/bookstore"
)

func TestBetsArePaidWhatTheBookSaysAndCanBeProved(t *testing.T) {
	c := connect(t, nil)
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
		balance -= 8_200_000
		if bet.Balance.Amount != balance || r.Amount != 4_100_000 || r.Mode != "BASE" ||
			r.CostMultiplier != "2" || r.BetID != r.RoundID || r.Active != (r.Payout > 0) {
			t.Fatalf("%+v, %+v", bet, r)
		}
		played = append(played, r)
		if r.Active {
			wins++
			c.refused(c.post("/wallet/play", `"amount":100000`, `"mode":"base"`), 400, "ERR_VAL")
			c.post("/bet/event", `"event":"3"`)
			open := c.post("/wallet/authenticate").Round
			if open.BetID != r.BetID || open.Event != "3" || string(open.State) != string(r.State) {
				t.Fatalf("the open round is %+v", open)
			}
			balance += 19_680_000
			if c.post("/wallet/end-round").Balance.Amount != balance || r.PayoutMultiplier != "4.8" {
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
	c.post("/player/history")
	c.operate("GET /operator/summary", "", "")
	c.header.Set("Authorization", "Bearer "+token)
	c.send("GET /metrics", "")
	before := c.seen.String()
	rotated := c.post("/fair/rotate")
	if !strings.Contains(before, `downbeat_bets_total{game="downbeat",mode="base"} 60`) ||
		!strings.Contains(before, `"route":"POST /wallet/play"`) ||
		strings.Contains(before, rotated.Revealed.ServerSeed) {
		c.Error("the live seed was in an answer, a log line or a metric, or those were not all seen")
	}
	if fair.Hash(rotated.Revealed.ServerSeed) != serverSeedHash || rotated.ClientSeed != "zażółć" || rotated.Nonce != 0 {
		c.Fatalf("%+v", rotated)
	}
	tableFile, _ := os.ReadFile(c.mode.TablePath)
	eventsFile, _ := os.ReadFile(c.mode.EventsPath)
	digest := fair.Hash(fair.Hash(string(tableFile)) + ":" + fair.Hash(string(eventsFile)))
	if modes := c.call("GET /fair/books", "").Modes; modes[0].Digest != digest {
		c.Errorf("%+v", modes)
	}
	table, err := bookstore.ReadTable(c.mode)
	c.must(err)
	for nonce, r := range played {
		row := table.Row(fair.Seeds{Server: rotated.Revealed.ServerSeed, Client: "zażółć", Nonce: uint64(nonce)})
		replay := c.call(fmt.Sprintf("GET /bet/replay/any/%s/Base/%d", digest, row.ID), "")
		if r.Fair.BookID != row.ID || r.Fair.Nonce != uint64(nonce) ||
			r.Fair.BookDigest != digest || r.Fair.ServerSeedHash != serverSeedHash ||
			r.PayoutMultiplier.String() != row.Payout.String() || string(replay.State) != string(r.State) {
			c.Errorf("bet %d was %+v, and its seeds draw %+v", nonce, r, row)
		}
	}
}

func TestBadRequestsGetTheProtocolsErrors(t *testing.T) {
	c := connect(t, nil)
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
	c.must(c.config.Ledger.Close())
	c.refused(c.post("/wallet/balance"), 500, "ERR_GEN")
	c.refused(c.post("/wallet/end-round"), 500, "ERR_GEN")
	c.refused(c.call("GET /healthz", ""), 500, "ERR_GEN")
}

func TestPagesAndPreflights(t *testing.T) {
	c := connect(t, nil)
	if page := c.send("GET /?sessionID=x", ""); page.Body.String() != "downbeat" {
		t.Errorf("the page is %q", page.Body)
	}
	preflight := c.send("OPTIONS /wallet/play", "")
	if preflight.Code != 204 || !strings.Contains(preflight.Header().Get("Access-Control-Allow-Headers"), "Content-Type") {
		t.Errorf("the preflight got %d, %v", preflight.Code, preflight.Header())
	}
	if c.call("GET /healthz", "").Status != 200 || c.call("POST /demo/session", "").SessionID == "" {
		t.Error("a request with no body failed")
	}
}

func TestARepeatedKeyGetsTheFirstAnswer(t *testing.T) {
	c := connect(t, nil)
	c.header.Set("Idempotency-Key", "one key for every route")
	for _, call := range [][2]string{{"play", `,"amount":100000,"mode":"base"`}, {"end-round", ""}} {
		body := `{"sessionID":"` + c.session + `"` + call[1] + `}`
		first := c.send("POST /wallet/"+call[0], body).Body.String()
		c.serveBooks(2)
		if again := c.send("POST /wallet/"+call[0], " "+body).Body.String(); again != first {
			t.Errorf("first %s, and then %s", first, again)
		}
	}
	c.refused(c.post("/wallet/play", `"amount":200000`, `"mode":"base"`), 400, "ERR_VAL")
	rotated := c.post("/fair/rotate")
	if c.post("/fair/rotate").Revealed != rotated.Revealed || len(c.post("/player/history").Rounds) != 1 {
		t.Error("a repeat took effect")
	}
}

func TestHistoryPagesThroughEveryRound(t *testing.T) {
	c := connect(t, nil)
	for range 5 {
		c.post("/wallet/play", `"amount":100000`, `"mode":"base"`)
		c.post("/wallet/end-round")
	}
	var nonces []uint64
	for before := new(int64); before != nil; {
		page := c.post("/player/history", `"limit":2`, fmt.Sprint(`"before":`, *before))
		for _, r := range page.Rounds {
			nonces = append(nonces, r.Fair.Nonce)
		}
		before = page.Next
	}
	if fmt.Sprint(nonces) != "[4 3 2 1 0]" {
		t.Errorf("got the nonces %v", nonces)
	}
	c.session = c.call("POST /demo/session", "").SessionID
	c.refused(c.post("/player/history", `"before":3`), 400, "ERR_VAL")
	c.refused(c.post("/player/history", `"limit":201`), 400, "ERR_VAL")
}
