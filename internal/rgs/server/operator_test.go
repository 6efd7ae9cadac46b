package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/server"
)

const ann = "/operator/players/ann@example.com"

// enrol gives Ann 50 EUR, and makes the client's session hers.
func (c *client) enrol() {
	c.Helper()
	c.refused(c.operate("POST /operator/players", "", `{"playerID":"ann@example.com","currency":"eur"}`), 200, "")
	c.refused(c.operate("POST "+ann+"/credit", "deposit 1", `{"amount":50000000}`), 200, "")
	c.session = c.operate("POST "+ann+"/sessions", "", `{"lifetimeSeconds":600}`).SessionID
}

func TestAnOperatorsPlayerFromDepositToExclusion(t *testing.T) {
	c := connect(t, nil)
	c.win() // in play money, which no summary counts
	c.enrol()
	c.enrol()
	if got := c.operate("POST "+ann+"/debit", "withdrawal 1", `{"amount":1}`).Balance.Amount; got != 49_999_999 {
		t.Errorf("after one deposit sent twice, and a debit, the balance is %d", got)
	}
	c.win()
	c.post("/wallet/end-round")
	rounds := int64(len(c.operate("GET "+ann+"/rounds?limit=200", "", "").Rounds))
	got := c.operate("GET /operator/summary?from=2020-01-01T00:00:00Z", "", "").Modes
	if len(got) != 1 || got[0].Rounds != rounds || got[0].Turnover != rounds*200_000 || got[0].Won != 480_000 {
		t.Errorf("after %d rounds: %+v", rounds, got)
	}
	if got := c.operate("GET "+ann, "", "").Balance.Amount; got != 49_999_999-rounds*200_000+480_000 || len(c.operate("GET /operator/summary?until=2020-01-01T00:00:00Z", "", "").Modes) != 0 {
		t.Errorf("after %d rounds the balance is %d", rounds, got)
	}

	bet := func() answer { return c.post("/wallet/play", `"amount":5000000`, `"mode":"base"`) }
	c.operate("PUT "+ann+"/loss-limit", "", `{"amount":1000000,"periodSeconds":3600}`)
	c.refused(bet(), 400, "ERR_GLE")
	c.operate("PUT "+ann+"/loss-limit", "", `{"amount":null}`)
	c.refused(bet(), 200, "")
	c.post("/wallet/end-round")
	c.operate("PUT "+ann+"/exclusion", "", `{"until":"2999-01-01T00:00:00+01:00"}`)
	c.refused(bet(), 400, "ERR_GLE")
}

func TestALimitSaysWhatStillFits(t *testing.T) {
	c := connect(t, nil)
	c.enrol()
	lost := c.bet().Round
	for lost.Active { // until one has lost 0.20
		lost = c.bet().Round
	}
	for _, want := range []struct {
		limit, amount, largestBet int64
		lifts                     bool
	}{
		{limit: 1_300_000, amount: 600_000, largestBet: 500_000, lifts: true}, // the mode costs 2x, and the step is 0.10
		{limit: 1_300_000, amount: 700_000, largestBet: 500_000},
		{limit: 399_999, amount: 100_000, lifts: true},
	} {
		c.operate("PUT "+ann+"/loss-limit", "", fmt.Sprintf(`{"amount":%d,"periodSeconds":3600}`, want.limit))
		got := c.post("/wallet/play", fmt.Sprint(`"amount":`, want.amount), `"mode":"base"`)
		if got.Limit != "loss" || got.LargestBet != want.largestBet || want.lifts != (got.LiftsAt != nil) ||
			want.lifts && got.LiftsAt.Sub(lost.PlayedAt) != time.Hour+time.Millisecond {
			t.Errorf("%+v: got %+v", want, got)
		}
	}
	c.operate("PUT "+ann+"/exclusion", "", `{"until":"2999-01-01T00:00:00+01:00"}`)
	got := c.bet()
	if got.Limit != "exclusion" || got.LargestBet != 0 || got.LiftsAt.Format(time.RFC3339) != "2998-12-31T23:00:00Z" {
		t.Errorf("got %+v", got)
	}
}

func TestACreditForNobodyStaysRefused(t *testing.T) {
	c := connect(t, nil)
	c.refused(c.operate("POST "+ann+"/credit", "early", `{"amount":1}`), 404, "NOT_FOUND")
	c.enrol()
	c.refused(c.operate("POST "+ann+"/credit", "early", `{"amount":1}`), 404, "NOT_FOUND")
	if got := c.post("/wallet/balance").Balance.Amount; got != 50_000_000 {
		t.Errorf("the balance is %d", got)
	}
}

func TestAnOperatorsSlipsAreRefused(t *testing.T) {
	c := connect(t, nil)
	c.enrol()
	for _, bad := range [][4]string{
		{"POST /operator/players", "", `{"playerID":"ann@example.com","currency":"USD"}`, "ERR_VAL"},
		{"POST /operator/players", "", `{"playerID":"a/b","currency":"USD"}`, "ERR_VAL"},
		{"POST " + ann + "/credit", "", `{"amount":1}`, "ERR_VAL"},
		{"POST " + ann + "/credit", "k", `{"amount":-1}`, "ERR_VAL"},
		{"POST " + ann + "/credit", "k", `{"amount":1.5}`, "ERR_VAL"},
		{"POST " + ann + "/credit", "k1", `{"amount":9223372036854775807}`, "ERR_VAL"},
		{"POST " + ann + "/debit", "deposit 1", `{"amount":50000000}`, "ERR_VAL"},
		{"POST " + ann + "/debit", "k2", `{"amount":50000001}`, "ERR_IPB"},
		{"POST " + ann + "/sessions", "", `{"lifetime":5}`, "ERR_VAL"},
		{"PUT " + ann + "/loss-limit", "", `{"periodSeconds":5}`, "ERR_VAL"},
		{"PUT " + ann + "/exclusion", "", `{"until":"tomorrow"}`, "ERR_VAL"},
		{"GET /operator/players/1", "", "", "NOT_FOUND"}, // the demo player's row
		{"GET /operator/players/%00", "", "", "NOT_FOUND"},
	} {
		if got := c.operate(bad[0], bad[1], bad[2]); got.Error != bad[3] {
			t.Errorf("%v: got %+v", bad, got)
		}
	}
	if got := c.post("/wallet/balance").Balance.Amount; got != 50_000_000 {
		t.Errorf("the refusals left a balance of %d", got)
	}
}

func TestTheOperatorsRoutesNeedTheToken(t *testing.T) {
	c, off := connect(t, nil), connect(t, func(c *client) { clear(c.env) })
	for _, header := range []string{"", "Bearer ", "Bearer " + token + "s", "Basic " + token} {
		c.header.Set("Authorization", header)
		off.header.Set("Authorization", header)
		c.refused(c.call("GET /operator/summary", ""), 401, "ERR_ATE")
		c.refused(c.call("GET /metrics", ""), 401, "ERR_ATE")
		off.refused(off.call("GET /operator/summary", ""), 404, "NOT_FOUND")
	}
}

func readSettings(t *testing.T, text string) (server.Settings, error) {
	path := filepath.Join(t.TempDir(), "server.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return server.ReadSettings(path)
}

func TestSettingsReachTheGame(t *testing.T) {
	c := connect(t, nil)
	var err error
	c.config.Settings, err = readSettings(t, "demo = false\n[jurisdiction]\ndisabledTurbo = true\n[currencies.EUR]\nlevels = [0.25, 3]\nstep = 0.05\ndefault = 3")
	c.must(err)
	c.serveBooks(1)
	c.refused(c.post("/wallet/balance"), 400, "ERR_IS")
	c.refused(c.call("POST /demo/session", ""), 404, "NOT_FOUND")
	c.enrol()
	got := c.post("/wallet/authenticate").Config
	if got.MinBet != 250_000 || got.DefaultBetLevel != 3e6 || got.Jurisdiction["disabledTurbo"] != true {
		t.Errorf("got %+v", got)
	}
	c.refused(c.post("/wallet/play", `"amount":200000`, `"mode":"base"`), 400, "ERR_VAL")
	c.refused(c.post("/wallet/play", `"amount":350000`, `"mode":"base"`), 200, "")
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"[bets]\nlevels = [1, 0.5]":         "the level 0.5",
		"[bets]\nlevels = []":               "must be one of the levels",
		"[bets]\nstep = 0.3":                "the level 0.1",
		"[currencies.JPY]\nlevels = [10]":   "currencies.JPY: step is 0",
		"[currencies.jpy]\nstep = 1":        "three capital letters",
		"[currencies.JPY]\nminimum = 1":     "the keys there are levels, step, default",
		"[jurisdiction]\nnoAutoplay = true": "disabledAutoplay",
		"settleAfterSeconds = 0":            "at least 1",
	} {
		if _, err := readSettings(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
