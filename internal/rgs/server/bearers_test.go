package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/downbeat/internal/rgs/server"
)

func TestNoOperatorSeesOrTouchesAnothersPlayer(t *testing.T) {
	c := casino(t, listAcme+listBrava)
	c.join(acme, "")
	c.deposit(50e6)
	played := c.keyed("1", "/wallet/play", leastBet).Round
	c.operate("PUT "+ann+"/exclusion", "", `{"until":"2999-01-01T00:00:00Z"}`)

	for _, c.token = range []string{brava, token} {
		for _, call := range [][2]string{
			{"GET " + ann, ""},
			{"GET " + ann + "/rounds", ""},
			{"POST " + ann + "/sessions", ""},
			{"POST " + ann + "/debit", `{"amount":1}`},
			{"PUT " + ann + "/loss-limit", `{"amount":1}`},
			{"PUT " + ann + "/exclusion", `{"until":"2999-01-01T00:00:00Z"}`},
		} {
			c.refused(c.operate(call[0], "prying", call[1]), 404, "NOT_FOUND")
		}
		if sums := c.operate("GET /operator/summary", "", "").Modes; len(sums) > 0 {
			t.Errorf("another operator's summary has %+v", sums)
		}
	}

	c.join(brava, "")
	c.deposit(7e6) // with the same key as at acme
	namesake := c.keyed("1", "/wallet/play", leastBet)
	if namesake.Round.RoundID == played.RoundID || namesake.Balance.Amount != 6_800_000 {
		t.Errorf("her namesake's bet got %+v", namesake)
	}
	c.token = acme
	if got := c.operate("GET "+ann, "", "").Balance.Amount; got != 49_800_000 {
		t.Errorf("the first Ann has %d", got)
	}
}

func TestAnOperatorOffersOnlyItsOwnGames(t *testing.T) {
	c := casino(t, twoGames+listAcme+listBrava+`games = ["low"]`)
	c.refused(c.join(acme, ""), 400, "ERR_VAL")
	c.refused(c.join(acme, "mid"), 404, "NOT_FOUND")
	c.refused(c.join(brava, "high"), 404, "NOT_FOUND")
	if got := c.join(brava, ""); got.GameID != "low" || *got.Page != "/games/low/" {
		t.Errorf("got %+v", got)
	}
}

func TestASessionNeedsItsGameAndOperatorOnThisServer(t *testing.T) {
	c := casino(t, twoGames+listAcme)
	c.join(acme, "low")
	for _, settings := range []string{
		twoGames,
		twoGames + listBrava,
		twoGames + listAcme + `games = ["high"]`,
		`games = [{ id = "high", books = "-" }]` + "\n" + listAcme,
	} {
		c.restart(settings)
		c.refused(c.post("/wallet/balance"), 400, "ERR_IS")
	}
	c.restart(twoGames + listAcme)
	c.refused(c.post("/wallet/balance"), 200, "")

	c.join(token, "low")
	delete(c.env, server.TokenVariable)
	c.restart(twoGames) // a server for players alone
	c.refused(c.post("/wallet/balance"), 200, "")
	c.restart(twoGames + listAcme)
	c.refused(c.post("/wallet/balance"), 400, "ERR_IS")
}

func TestTokensRotateWhileTheServerRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const next = "next-0123456789abcdef"
		c, file := casino(t, ""), filepath.Join(t.TempDir(), "tokens")
		c.write(file, acme+"\n")
		c.env["BRAVA_TOKEN"] = brava + "," + brava + "2"
		c.restart(fmt.Sprintf("%s[[operators]]\nid = \"acme\"\ntokenFile = %q", listBrava, file))
		c.join(acme, "")
		c.run()
		time.Sleep(time.Second / 2) // so that no file is written just as it is read
		expect := func(after string, want map[string]int) {
			t.Helper()
			time.Sleep(3 * time.Second)
			for c.token = range want {
				if got := c.operate("GET "+ann, "", "").Status; got != want[c.token] {
					t.Errorf("after %s, %s got %d", after, c.token, got)
				}
			}
		}
		expect("the start", map[string]int{acme: 200, next: 401, brava: 404, brava + "2": 404})
		c.write(file, acme+"\n"+next+"\n")
		expect("an addition", map[string]int{acme: 200, next: 200})
		c.write(file, next)
		expect("a removal", map[string]int{acme: 401, next: 200})
		for _, bad := range []string{"", "short", acme + "\n" + brava} {
			c.write(file, bad)
			expect("a slip", map[string]int{acme: 401, next: 200, brava: 404})
		}
		c.must(os.Remove(file))
		expect("its loss", map[string]int{next: 200})
		if log := c.seen.String(); strings.Count(log, "keeping the last good") != 4 || strings.Contains(log, "0123456789abcdef") {
			t.Errorf("each slip should be logged once, with no token: %s", log)
		}
	})
}

func TestOneOfSeveralOperatorsReadsOnlyItsOwnMetrics(t *testing.T) {
	w := newWallet(t)
	c := casino(t, `metrics.tokenVariable = "METRICS_TOKEN"`+"\n"+listAcme+w.settings()+listBrava)
	c.join(acme, "")
	c.bet()
	for bearer, want := range map[string][2]bool{monitor: {true, true}, acme: {true, false}, brava: {}, token: {}} {
		page := c.metrics(bearer)
		if got := [2]bool{strings.Contains(page, `operator="acme"`), strings.Contains(page, "downbeat_bets_total")}; got != want {
			t.Errorf("%s reads:\n%s", bearer, page)
		}
	}
	c.token = monitor
	c.refused(c.operate("GET /operator/summary", "", ""), 401, "ERR_ATE")
}
