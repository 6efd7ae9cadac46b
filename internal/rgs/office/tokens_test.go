//go:build unix

package office_test

import (
	"database/sql"
	"strings"
	"testing"

	"example.com/downbeat/internal/rgs/server"
)

func TestOnlyWrongTokensAreLimited(t *testing.T) {
	c := onSQLite(t)
	c.config.Rate = 0.001 // which leaves an address one request in hand
	for name, guess := range map[string]func() page{
		"form":   func() page { return c.send("POST /office/sign-in", form("token", "guess"), navigating...) },
		"header": func() page { return c.operate("guess", "GET /office/", "") },
		"cookie": func() page { return browser{casino: c, cookie: "downbeat_office=guess"}.get("/office/") },
	} {
		c.restart()
		c.signIn(acme, "Sam").get("/office/").is(200)
		if first, second := guess(), guess().says("Your name"); first.Code != 401 || second.Code != 429 {
			t.Errorf("guesses by %s got %d and %d", name, first.Code, second.Code)
		}
		c.signIn(acme, "Sam").get("/office/").is(200)
		c.operate(acme, "GET /office/", "").is(200)
	}
}

func TestWrongTokensAndFaultsAreInTheMetrics(t *testing.T) {
	c := onSQLite(t)
	c.config.Settings.Metrics, c.env["METRICS"] = &server.TokenSource{TokenVariable: "METRICS"}, "metrics-0123456789"
	c.restart()
	c.send("GET /office/", "", navigating...).is(401) // one who has yet to sign in has given no wrong token
	c.operate(c.env["METRICS"], "GET /office/stuck", "").is(401)
	c.send("POST /office/sign-in", form("token", "guess"), navigating...).is(401)
	browser{casino: c, cookie: "downbeat_office=guess"}.get("/office/").is(401)

	db, err := sql.Open("sqlite", c.location)
	c.must(err)
	defer db.Close()
	c.exec(db, `DROP TABLE changes`)
	c.operate(acme, "GET /office/changes", "").is(500)
	c.operate(c.env["METRICS"], "GET /metrics", "").says(`downbeat_requests_total{outcome="OK",route="/office/"} 1`,
		`downbeat_requests_total{outcome="ERR_ATE",route="/office/"} 3`,
		`downbeat_requests_total{outcome="ERR_GEN",route="/office/"} 1`)
}

func TestNamesAndNotesNeedALetterThatShows(t *testing.T) {
	c := onSQLite(t)
	route := "POST " + roundPath(c.enrol(acme, "ann", "EUR").stick("down").RoundID) + "/resolve"
	resolve := func(name, note string) page {
		return c.send(route, form("outcome", "paid", "name", name, "note", note),
			"Authorization", "Bearer "+acme, "Content-Type", "application/x-www-form-urlencoded")
	}
	blanks := []string{
		"", " ", ".", "\u200b", "\u200d", "\u2800", "\u3164", "\u115f\u1160", "\uffa0", "\xff", strings.Repeat("n", 501),
	}
	for _, note := range blanks {
		resolve("Sam", note).is(400)
	}
	for _, name := range append(blanks, "Sam\nKim", "Sam\u202e", strings.Repeat("n", 65)) {
		resolve(name, "Ticket 7").is(400)
		c.send("POST /office/sign-in", form("token", acme, "name", name), navigating...).is(400)
	}
	c.signIn(acme, "علی\u200cرضا")
	resolve("山田", "지급 완료").is(303)
}
