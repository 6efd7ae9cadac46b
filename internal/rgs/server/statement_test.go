package server_test

import (
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/wallet"
)

func TestAStuckCreditIsListedAndIsPendingInTheStatement(t *testing.T) {
	w := newWallet(t)
	c := casino(t, twoGames+listAcme+w.settings())
	c.join(acme, "low")
	won := c.win()
	w.answer(wallet.Credit, 503, "down")
	c.refused(c.post("/wallet/end-round"), 500, "ERR_GEN")
	credit, err := c.config.Ledger.Undelivered(t.Context(), won.RoundID)
	c.must(err)
	credit.Attempts = 2
	c.must(c.config.Ledger.Record(t.Context(), *credit, ledger.Attempt{Failure: "down"}, time.Hour))

	statement := "GET /operator/statement?date=" + time.Now().UTC().Format(time.DateOnly)
	c.refused(c.call(statement, ""), 401, "ERR_ATE")
	for _, bad := range []string{"GET /operator/statement", statement + "&format=xml", "GET /operator/statement?date=2999-01-01"} {
		c.refused(c.operate(bad, "", ""), 400, "ERR_VAL")
	}
	c.header.Set("Authorization", "Bearer "+acme)
	for route, want := range map[string]string{
		"GET /operator/stuck": credit.ID, statement: `"kind":"credit","state":"pending"`, statement + "&format=csv": credit.ID,
	} {
		if got := c.send(route, "").Body.String(); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s: %s", route, want, got)
		}
	}
}
