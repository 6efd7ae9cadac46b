package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const leastBet = `"amount":100000,"mode":"base"`

func (c *client) keyed(key, path string, fields ...string) answer {
	c.Helper()
	c.header.Set("Idempotency-Key", key)
	defer clear(c.header)
	return c.post(path, fields...)
}

func TestCancellingBarsABetThatHasNotArrivedAndTellsOfOneThatHas(t *testing.T) {
	c := connect(t, nil)
	for range 2 {
		if got := c.keyed("late", "/bet/cancel"); got.Status != 200 || got.Round != nil {
			t.Errorf("a bet that has not arrived: %+v", got)
		}
		c.refused(c.keyed("late", "/wallet/play", leastBet), 400, "ERR_VAL")
	}
	c.refused(c.keyed("refused", "/wallet/play", `"amount":1000000000,"mode":"base"`), 400, "ERR_IPB")
	if got := c.keyed("refused", "/bet/cancel"); got.Status != 200 || got.Round != nil {
		t.Errorf("a bet that was refused: %+v", got)
	}
	c.refused(c.post("/bet/cancel"), 400, "ERR_VAL")
	if got := c.post("/wallet/balance").Balance.Amount; got != 1e9 {
		t.Errorf("the balance is %d", got)
	}

	placed := c.keyed("placed", "/wallet/play", leastBet)
	c.serveBooks(2)
	got := c.keyed("placed", "/bet/cancel")
	if got.Round.BetID != placed.Round.BetID || string(got.Round.State) != string(placed.Round.State) || got.Balance != placed.Balance {
		t.Errorf("a bet that was answered %+v is told as %+v", placed.Round, got.Round)
	}
	c.session = "nobody's"
	c.refused(c.keyed("placed", "/bet/cancel"), 400, "ERR_IS")
}

func TestABetOrRotationHoldsToWhatWasExpected(t *testing.T) {
	c := connect(t, nil)
	seeds, digest := c.post("/fair/seeds"), c.call("GET /fair/books", "").Modes[0].Digest
	play := func(version, hash string, nonce int) answer {
		return c.post("/wallet/play", leastBet,
			fmt.Sprintf(`"expected":{"bookVersion":%q,"serverSeedHash":%q,"nonce":%d}`, version, hash, nonce))
	}
	rotate := func(next string) answer {
		return c.post("/fair/rotate", `"clientSeed":"mine"`, fmt.Sprintf(`"expected":{"nextServerSeedHash":%q}`, next))
	}
	outdated := func(got answer, what string) {
		t.Helper()
		if got.Error != "ERR_VAL" || got.Outdated != what {
			t.Errorf("got %s %q, want outdated %s", got.Error, got.Outdated, what)
		}
	}
	outdated(play(strings.Repeat("0", 64), seeds.ServerSeedHash, 0), "books")
	outdated(play(digest+"-1", seeds.ServerSeedHash, 0), "books")
	outdated(play(digest+"-2", seeds.NextServerSeedHash, 0), "seeds")
	outdated(play(digest+"-2", seeds.ServerSeedHash, 1), "seeds")
	outdated(rotate(seeds.ServerSeedHash), "seeds")

	c.refused(play(digest+"-2", seeds.ServerSeedHash, 0), 200, "")
	c.post("/wallet/end-round")
	outdated(play(digest, seeds.ServerSeedHash, 0), "seeds")
	rotated := rotate(seeds.NextServerSeedHash)
	outdated(rotate(seeds.NextServerSeedHash), "seeds") // as on a double click

	c.must(c.config.Ledger.RetireSeeds(t.Context()))
	outdated(play(digest, rotated.ServerSeedHash, 0), "seeds")
	outdated(rotate(rotated.NextServerSeedHash), "seeds")
	if got := c.post("/player/history").Rounds; len(got) != 1 || rotated.ServerSeedHash != seeds.NextServerSeedHash {
		t.Errorf("%d rounds were played, and the rotation gave %+v", len(got), rotated)
	}
}

func TestOnlyPlayMoneyIsRefilled(t *testing.T) {
	c := connect(t, nil)
	offered := func() bool { return slices.Contains(c.post("/wallet/authenticate").Config.ExtraRoutes, "refill") }
	c.win()
	for range 2 {
		if got := c.post("/demo/refill").Balance.Amount; got != 1e9 || !offered() {
			t.Errorf("the refilled balance is %d", got)
		}
	}
	c.post("/wallet/end-round")
	if got := c.post("/demo/refill").Balance.Amount; got != 1e9+480_000 {
		t.Errorf("a larger balance became %d", got)
	}

	c.operate("POST /operator/players", "", `{"playerID":"ann@example.com","currency":"EUR"}`)
	c.session = c.operate("POST "+ann+"/sessions", "", "").SessionID
	c.refused(c.post("/demo/refill"), 400, "ERR_VAL")
	if offered() || c.post("/wallet/balance").Balance.Amount != 0 {
		t.Error("real money can be refilled")
	}
}

func TestACurrencyWithNoCentsHasWholeBetsUnlessTheOperatorChoseOthers(t *testing.T) {
	own := func(c *client) {
		var err error
		c.config.Settings, err = readSettings(t, "version = 1\n[bets]\nstep = 0.1")
		c.must(err)
	}
	for _, test := range []struct {
		currency       string
		change         func(*client)
		least, largest float64
	}{{"JPY", nil, 10, 150_000}, {"KRW", nil, 10, 150_000}, {"EUR", nil, 0.1, 1000}, {"XGC", nil, 0.1, 1000}, {"JPY", own, 0.1, 1000}} {
		c := connect(t, test.change)
		c.session = c.call("POST /demo/session", `{"currency":"`+test.currency+`"}`).SessionID
		got := c.post("/wallet/authenticate").Config
		if got.MinBet != int64(test.least*1e6) || got.StepBet != got.MinBet || got.MaxBet != int64(test.largest*1e6) {
			t.Errorf("%s: %+v", test.currency, got)
		}
	}
}
