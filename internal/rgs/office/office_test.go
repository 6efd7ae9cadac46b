//go:build unix

package office_test

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

func TestARoundSaysWhatBecameOfItsMoney(t *testing.T) {
	onBoth(t, func(c *casino) {
		ann, bob := c.enrol(acme, "ann", "EUR"), c.enrol(brava, "bob", "EUR")
		sam, kim := c.signIn(acme, "Sam"), c.signIn(brava, "Kim")

		kim.get(roundPath(bob.until(false))).says("The player lost this round: the bet of 2.00 EUR won nothing")
		open := roundPath(bob.until(true))
		kim.get("/office/players/bob").says("A win of 4.80 EUR in high is still open")
		kim.get(open).says("won 4.80 EUR and has not been paid yet", "Settle")
		kim.submit(open+"/settle").says("The win is settled", "was paid at", "by the ledger's entry")
		kim.submit(open + "/settle").is(400)
		kim.get("/office/changes").says("Kim bob", "Settle")

		paid := ann.until(true)
		ann.post("/wallet/end-round", "").is(200)
		sam.get(roundPath(paid)).says("was paid at", "by the wallet transaction", "Debit of 2.00 EUR", "Credit of 4.80 EUR")

		credit := ann.stick("it is down")
		stuck := roundPath(credit.RoundID)
		sam.get("/office/").says("1 wallet transaction is stuck")
		sam.get(stuck).says("has not yet confirmed the credit, transaction "+credit.ID, "503", "it is down", "may yet land")
		sam.submit(stuck + "/retry").is(200)
		due, err := c.config.Ledger.Lease(c.Context(), "acme", 100, time.Hour)
		if err != nil || !slices.ContainsFunc(due, func(t ledger.Transaction) bool { return t.ID == credit.ID }) {
			c.Errorf("after a retry these are due: %v, %v", due, err)
		}
		sam.submit(stuck+"/resolve", "outcome", "paid", "note", "Ticket 7").says("Sam ann", "Resolve as paid Ticket 7", "Retry")
		sam.get("/office/stuck").says("No wallet transaction is stuck")

		ann.post("/wallet/play", `,"mode":"base","amount":1000000000`).is(400)
		c.failing.Store("/debit")
		ann.post("/wallet/play", aBet).is(500)
		failed, err := c.config.Ledger.Operator("acme").FailedBets(c.Context(), "ann", 2)
		c.must(err)
		sam.get("/office/players/ann").says("refused INSUFFICIENT_FUNDS", "given up", "In the operator's wallet")
		sam.get(roundPath(failed[1].RoundID)).says("the wallet refused the bet of 2,000.00 EUR")
		void := roundPath(failed[0].RoundID)
		sam.get(void).says("never drawn", "has not yet confirmed the rollback")
		rollback, err := c.config.Ledger.Undelivered(c.Context(), failed[0].RoundID)
		c.must(err)
		c.must(c.config.Ledger.Record(c.Context(), *rollback, ledger.Attempt{}, 0))
		sam.get(void).says("the bet of 2.00 EUR was rolled back at", rollback.ID)

		c.failing.Store("/balance")
		sam.get("/office/players/ann").is(200).says("wallet did not give it")
	})
}

func TestAProofShowsASeedOnlyOnceItIsRevealed(t *testing.T) {
	c := onSQLite(t)
	bob, kim := c.enrol(brava, "bob", "EUR"), c.signIn(brava, "Kim")
	path := roundPath(bob.until(true))
	live := kim.get(path).says("Secret while it is in use")
	var rotated struct{ Revealed struct{ ServerSeed string } }
	bob.post("/fair/rotate", "").is(200).decode(&rotated)
	live.lacks(rotated.Revealed.ServerSeed)

	c.serveBooks(90, "base") // so the round's book is now only in the ledger
	shown := kim.get(path).says("got the same", "--server-seed="+rotated.Revealed.ServerSeed+" --client-seed=default")
	links := shown.attributes("a", "href")
	link, err := url.Parse(links[slices.IndexFunc(links, func(href string) bool { return strings.Contains(href, "replay=true") })])
	c.must(err)
	query := link.Query()
	if link.Path != "/games/high/" || query.Get("amount") != "1000000" || query.Get("currency") != "EUR" {
		t.Errorf("the replay is at %v", link)
	}
	c.send(fmt.Sprintf("GET /bet/replay/high/%s/%s/%s", query.Get("version"), query.Get("mode"), query.Get("event")), "").
		is(200).says(`"payoutMultiplier":4.8`)
	kim.get("/office/report").says("too few rounds", "96.00%")
}

func TestLimitsAndExclusionsAreSetAndLogged(t *testing.T) {
	c := onSQLite(t)
	bob, kim := c.enrol(brava, "bob", "EUR"), c.signIn(brava, "Kim")
	const limit, exclusion = "/office/players/bob/loss-limit", "/office/players/bob/exclusion"

	kim.submit(limit, "amount", "1,000", "seconds", "86400").is(400).says("Write 1000 if you mean thousands")
	kim.submit(limit, "amount", "1,50", "seconds", "604800").says("1.50 EUR in any 7 days")
	kim.submit(limit, "remove", "no").is(400)
	kim.submit(limit, "amount", "1", "seconds", "86400", "remove", "false").says("1.00 EUR in any day")
	bob.post("/wallet/play", aBet).is(400).says("ERR_GLE")
	kim.submit(limit, "remove", "yes").says("Loss limit None")

	kim.submit(exclusion, "length", "7 days", "last", "2999-01-01").is(400).says("either a length or a last day")
	kim.submit(exclusion, "last", "2001-01-01").is(400)
	values := kim.submit(exclusion, "last", "2999-01-01").says("00:00 on 2 January 2999", "Nobody can undo").
		attributes("input", "value")
	bob.until(false)
	kim.submit(exclusion, "confirmed", values[len(values)-1]).says("Excluded until 2999-01-02 00:00:00")
	bob.post("/wallet/play", aBet).is(400).says("ERR_GLE")
	kim.submit(exclusion, "length", "5 years").is(400).says("never shortened")

	c.send("POST "+limit, form("remove", "yes", "name", "Lee"),
		"Authorization", "Bearer "+brava, "Content-Type", "application/x-www-form-urlencoded").is(303)
	var logged []string
	for _, row := range kim.get("/office/changes.csv").rows() {
		logged = append(logged, row["by"]+" "+row["action"])
	}
	want := []string{"Lee loss limit", "Kim exclusion", "Kim loss limit", "Kim loss limit", "Kim loss limit"}
	if !slices.Equal(logged, want) {
		t.Errorf("the log has %q, want %q", logged, want)
	}
}

func TestSearchingAndPaging(t *testing.T) {
	onBoth(t, func(c *casino) {
		for _, name := range []string{"1", "Bob", "bo_b", "bob", "bob.z", "bobby"} {
			c.enrol(brava, name, "EUR")
		}
		zoe, kim := c.enrol(brava, "zoe", "EUR"), c.signIn(brava, "Kim")
		for range pageRows + 1 {
			zoe.until(false)
		}
		kim.get("/office/search?q=bob").says("bob.z", "bobby").lacks("Bob", "bo_b")
		kim.get("/office/search?q=bo_").says("bo_b").lacks("bobby")
		kim.get("/office/search?q=1").says("Round 1", "Players")
		for query, want := range map[string]string{"+zoe+": "/office/players/zoe", "2": roundPath(2), "%231": roundPath(1)} {
			if got := kim.get("/office/search?q=" + query).Header().Get("Location"); got != want {
				c.Errorf("%s led to %q", query, got)
			}
		}

		var all, wins []string
		for _, row := range kim.get("/office/players/zoe/rounds.csv").rows() {
			all = append(all, "/office/rounds/"+row["roundID"])
			if row["state"] == "paid" {
				wins = append(wins, all[len(all)-1])
			}
		}
		for query, want := range map[string][]string{"": all, "?wins=on": wins, "?to=" + todayInUTC(): all, "?to=2001-01-01": nil} {
			if got := kim.roundsFrom("/office/players/zoe" + query); len(all) <= pageRows || !slices.Equal(got, want) {
				c.Errorf("%q lists %v, want %v", query, got, want)
			}
		}
	})
}

const pageRows = 50

// roundsFrom returns the links to rounds on a page, and on the older ones that follow it.
func (b browser) roundsFrom(path string) (rounds []string) {
	for _, href := range b.get(path).is(200).attributes("a", "href") {
		if strings.HasPrefix(href, "/office/rounds/") {
			rounds = append(rounds, href)
		} else if strings.Contains(href, "before=") {
			rounds = append(rounds, b.roundsFrom(strings.TrimSuffix(href, "#rounds"))...)
		}
	}
	return rounds
}

func TestAStatementAgreesWithThePlayersBalance(t *testing.T) {
	onBoth(t, func(c *casino) {
		signs := map[string]int64{"deposit": 1, "bet": -1, "win": 1, "debit": -1, "credit": 1}
		for token, opening := range map[string]int64{acme: 500e6, brava: 0} {
			player := c.enrol(token, "ann", "EUR")
			player.until(false)
			player.until(true)
			var ended struct{ Balance struct{ Amount int64 } }
			player.post("/wallet/end-round", "").is(200).decode(&ended)

			route, byLines, byTotals := "GET /operator/statement?date="+todayInUTC(), opening, opening
			for _, row := range c.operate(token, route+"&format=csv", "").rows() {
				amount, err := strconv.ParseInt(row["millionths"], 10, 64)
				c.must(err)
				byLines += signs[row["kind"]] * amount
			}
			var statement struct {
				Final  bool
				Totals []struct {
					Kind   string
					Amount int64
				}
			}
			c.operate(token, route, "").is(200).decode(&statement)
			for _, total := range statement.Totals {
				byTotals += signs[total.Kind] * total.Amount
			}
			if byLines != ended.Balance.Amount || byTotals != byLines || statement.Final {
				c.Errorf("the balance is %d, the lines make it %d, and the totals are %+v", ended.Balance.Amount, byLines, statement)
			}
			net := strings.Replace(fmt.Sprintf("Net from players %.2f EUR", float64(500e6-byLines)/1e6), "-", "−", 1)
			c.operate(token, "GET /office/statement?date="+todayInUTC(), "").says("provisional", net)
		}
	})
}
