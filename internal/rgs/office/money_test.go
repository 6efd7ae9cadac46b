//go:build unix

package office_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAResolutionSaysWhetherThePlayerWasPaid(t *testing.T) {
	onBoth(t, func(c *casino) {
		ann, sam := c.enrol(acme, "ann", "EUR"), c.signIn(acme, "Sam")
		paid, unpaid := roundPath(ann.stick("down").RoundID), roundPath(ann.stick("down").RoundID)
		c.failing.Store("/debit")
		ann.post("/wallet/play", aBet).is(500)
		ann.post("/wallet/play", aBet).is(500)
		void, err := c.config.Ledger.Operator("acme").FailedBets(c.Context(), "ann", 2)
		c.must(err)
		resolve := func(round, outcome string) page {
			return sam.submit(round+"/resolve", "outcome", outcome, "note", "Ticket 7")
		}
		resolve(paid, "").is(400).says("Choose the outcome")
		resolve(paid, "paid").says("won 4.80 EUR, and was paid by other means, as Sam recorded at", "UTC: “Ticket 7”")
		resolve(unpaid, "unpaid").says("was not paid and will not be, as Sam recorded at", "UTC: “Ticket 7”").lacks("answer good")
		resolve(unpaid, "paid").is(400)
		resolve(roundPath(void[0].RoundID), "paid").says("was given back by other means or never taken, as Sam")
		resolve(roundPath(void[1].RoundID), "unpaid").says("was not given back and will not be, as Sam")

		rounds := sam.get("/office/rounds.csv").rows()
		if last := rounds[len(rounds)-1]; last["state"] != "unpaid" || last["paidAt"] != "" {
			c.Errorf("the unpaid round is %v", last)
		}
		// Each round took 2, the kept bet another 2, and one win of 4.80 was paid.
		net := fmt.Sprintf("Net from players %.2f EUR", 2*float64(len(rounds))+2-4.8)
		sam.get("/office/statement?date="+todayInUTC()).says(net, "Credits that will not be paid 1 4.80 EUR")
	})
}

func TestAnOperatorGainsOrLosesItsWallet(t *testing.T) {
	c := onSQLite(t)
	open := roundPath(c.enrol(brava, "bob", "EUR").until(true))
	stuck := roundPath(c.enrol(acme, "ann", "EUR").stick("down").RoundID)
	sam, kim := c.signIn(acme, "Sam"), c.signIn(brava, "Kim")
	sam.get(stuck).says("next sent at")
	sam.get("/office/players/ann").lacks("also has")

	operators := c.config.Settings.Operators
	operators[0].Wallet, operators[1].Wallet = nil, operators[0].Wallet
	c.restart()
	kim.get(open).says("into this server's ledger and not the wallet")
	kim.submit(open + "/settle").says("not into the operator's wallet")
	bob, err := c.config.Ledger.Operator("brava").Player(c.Context(), "bob")
	c.must(err)
	kim.get("/office/players/bob").says("500.00 EUR In the operator's wallet", "POST /operator/players/bob/debit",
		fmt.Sprintf("also has %.2f EUR in this server's ledger", float64(bob.Balance.Amount)/1e6))

	sam.get(stuck).says("have no wallet for your operator", "Resolve").lacks("next sent at", "Retry")
	sam.get("/office/stuck").says("have no wallet for your operator").lacks("goes on sending", "retry")
	sam.submit(stuck + "/retry").is(400)
}

func TestATransferKeepsItsKey(t *testing.T) {
	onBoth(t, func(c *casino) {
		c.enrol(brava, "bob", "EUR")
		long := strings.Repeat("é", 255)
		for _, key := range []string{"=w-1<b>", "=w-1<b>", "a\xff\tb", long + "x"} {
			c.send("POST /operator/players/bob/debit", `{"amount":1500000}`,
				"Authorization", "Bearer "+brava, "Idempotency-Key", key).is(200)
		}
		kim := c.signIn(brava, "Kim")
		kim.get("/office/players/bob").says("Withdrawal −1.50 EUR =w-1<b>", "Deposit 500.00 EUR once")
		kim.get("/office/statement?date=" + todayInUTC()).says("Net deposited 495.50 EUR")
		var got []string
		for _, row := range kim.get("/office/statement.csv?date=" + todayInUTC()).rows() {
			got = append(got, row["transactionID"])
		}
		if want := []string{"once", "'=w-1<b>", "a\ufffd\ufffdb", long + "…"}; !slices.Equal(got, want) {
			c.Errorf("got %q, want %q", got, want)
		}
	})
}
