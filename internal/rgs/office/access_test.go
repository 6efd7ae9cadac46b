//go:build unix

package office_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

func todayInUTC() string { return time.Now().UTC().Format(time.DateOnly) }

// everyList is each page and download that is not about one player or round.
func everyList() []string {
	return []string{
		"/office/", "/office/search", "/office/stuck", "/office/changes", "/office/report",
		"/office/rounds.csv", "/office/totals.csv", "/office/stuck.csv", "/office/changes.csv",
		"/office/statement?date=" + todayInUTC(), "/office/statement.csv?date=" + todayInUTC(),
	}
}

func TestNoOperatorSeesAnother(t *testing.T) {
	onBoth(t, func(c *casino) {
		credit := c.enrol(acme, "acme-ann", "SEK").stick("acme's error")
		open := c.enrol(brava, "brava-bob", "NOK").until(true)
		// Each also has a player called twin.
		c.enrol(acme, "twin", "SEK").until(false)
		c.enrol(brava, "twin", "NOK").until(false)
		sam, kim := c.signIn(acme, "Sam of acme"), c.signIn(brava, "Kim of brava")
		for b, player := range map[browser]string{sam: "acme-ann", kim: "brava-bob"} {
			b.submit("/office/players/"+player+"/loss-limit", "amount", "900", "seconds", "60").is(200)
			b.submit("/office/players/twin/loss-limit", "amount", "900", "seconds", "60").is(200)
		}

		twins := []string{"/office/players/twin", "/office/players/twin/rounds.csv", "/office/changes?player=twin"}
		for _, path := range append(everyList(), twins...) {
			own := sam.get(path).is(200).lacks("brava", "NOK").Body.String()
			if !strings.Contains(own, "SEK") {
				c.Errorf("%s shows acme none of its own money", path)
			}
			kim.get(path).is(200).lacks("acme", "SEK")
		}
		for _, path := range []string{"/operator/stuck", "/operator/statement?date=" + todayInUTC(), "/operator/summary"} {
			c.operate(acme, "GET "+path, "").is(200).says("SEK").lacks("NOK")
			c.operate(brava, "GET "+path, "").is(200).lacks("SEK")
		}
		for _, path := range []string{"/office/players/acme-ann", "/office/players/acme-ann/rounds.csv", roundPath(credit.RoundID)} {
			kim.get(path).is(404)
		}
		kim.get(fmt.Sprint("/office/search?q=", credit.RoundID)).is(200).says("No round")
		kim.get("/office/search?q=" + credit.ID).is(200).says("No round")
		found := sam.get("/office/search?q=" + strings.ToUpper(credit.ID))
		if got := found.Header().Get("Location"); got != roundPath(credit.RoundID) {
			c.Errorf("a search for acme's own transaction led to %q", got)
		}
		kim.get("/office/changes.csv?player=acme-ann").lacks("acme")
		kim.get("/office/report?currency=SEK").says("No real-money round")

		kim.submit("/office/players/acme-ann/loss-limit", "remove", "yes").is(404)
		kim.submit("/office/players/acme-ann/exclusion", "confirmed", "2999-01-01T00:00:00Z").is(404)
		kim.submit(roundPath(credit.RoundID) + "/retry").is(404)
		kim.submit(roundPath(credit.RoundID)+"/resolve", "outcome", "paid", "note", "not mine").is(404)
		sam.submit(roundPath(open) + "/settle").is(404)
		if changes := len(sam.get("/office/changes.csv").rows()) + len(kim.get("/office/changes.csv").rows()); changes != 4 {
			c.Errorf("there are %d changes, and 4 were allowed", changes)
		}
	})
}

func TestSigningIn(t *testing.T) {
	c := onSQLite(t)
	for _, path := range everyList() {
		c.send("GET "+path, "", navigating...).is(401).says("Sign in")
		c.operate(acme, "GET "+path, "").is(200)
	}
	signIn := func(fields ...string) page { return c.send("POST /office/sign-in", form(fields...), navigating...) }
	signIn("token", acme+"x", "name", "Sam").is(401).says("no operator's token").lacks(acme)
	signIn("token", acme, "name", " ").is(400).says("Give your own name")
	for next, want := range map[string]string{
		"/office/report?mode=base": "/office/report?mode=base", "https://example.com/": "/office/",
		"//example.com/office/stuck": "/office/stuck", `/office/../\example.com`: "/office/",
	} {
		answer := signIn("token", " "+acme+"\n", "name", "Sam", "next", next).is(303)
		cookie := answer.lacks(acme).cookie()
		if got := answer.Header().Get("Location"); got != want {
			t.Errorf("%s led to %s", next, got)
		}
		if !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || cookie.Path != "/office/" {
			t.Errorf("the cookie is %v", cookie)
		}
	}

	sam := c.signIn(acme, "Sam")
	c.env["ACME"] = "a-new-token-0123456789," + acme
	c.restart()
	sam.get("/office/").is(200).says("Sam")
	c.env["ACME"] = "a-new-token-0123456789"
	c.restart()
	sam.get("/office/").is(401)
	sam.submit("/office/players/ann/loss-limit").is(401).says("nothing was changed")

	kim := c.signIn(brava, "Kim")
	if cookie := kim.visit("POST /office/sign-out", form("key", kim.key)).is(303).cookie(); cookie.MaxAge >= 0 {
		t.Errorf("signing out left %v", cookie)
	}
}

func TestAGamesPageCannotUseTheOffice(t *testing.T) {
	c := onSQLite(t)
	c.enrol(brava, "bob", "EUR")
	kim, limit := c.signIn(brava, "Kim"), "POST /office/players/bob/loss-limit"
	for _, headers := range [][]string{
		{"Sec-Fetch-Mode", "cors", "Sec-Fetch-Dest", "empty"},
		{"Sec-Fetch-Dest", "iframe"},
		{"Sec-Fetch-Mode", "", "Sec-Fetch-Dest", ""},
	} {
		kim.visit("GET /office/players/bob", "", headers...).is(403).lacks(kim.key, "EUR")
	}
	kim.visit(limit, form("remove", "yes")).is(403)
	kim.visit(limit, form("remove", "yes", "key", c.signIn(brava, "Lee").key)).is(403)
	kim.visit(limit, form("remove", "yes", "key", kim.key), "Sec-Fetch-Site", "same-site").is(403)
	kim.get("/office/changes").says("Nothing has been changed")

	for _, answer := range []page{kim.get("/office/"), kim.get("/office/rounds.csv"), c.send("OPTIONS /office/", "")} {
		header := answer.Header()
		if header.Get("Access-Control-Allow-Origin") != "" || header.Get("Cross-Origin-Opener-Policy") != "same-origin" ||
			header.Get("Cache-Control") != "no-store" ||
			!strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s has the headers %v", answer.route, header)
		}
	}
	c.send("GET /worker.js", "", "Service-Worker", "script").is(404)
	c.send("GET /games/high/worker.js", "", "Service-Worker", "script").is(200)
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = `=1+1"><script>é</script>';@x`
	onBoth(t, func(c *casino) {
		ann := c.enrol(acme, "-1+2", "EUR")
		ann.post("/fair/rotate", fmt.Sprintf(`,"clientSeed":%q`, hostile)).is(200)
		credit := ann.stick(hostile)
		ann.post("/fair/rotate", "").is(200)
		sam := c.signIn(acme, hostile)
		search := "/office/search?" + form("q", hostile)
		for _, path := range []string{"/office/stuck", "/office/players/-1+2", roundPath(credit.RoundID), search} {
			shown := sam.get(path).is(200).lacks("<script").text()
			if strings.Count(shown, hostile) < 2 { // one is the visitor's name
				c.Errorf("%s does not show the text: %s", path, shown)
			}
		}
		stuck := sam.get("/office/stuck.csv").rows()[0]
		sam.submit(roundPath(credit.RoundID)+"/resolve", "outcome", "paid", "note", hostile).is(200).lacks("<script")
		change := sam.get("/office/changes.csv").rows()[0]
		for _, cell := range []string{stuck["lastError"], change["by"], change["detail"]} {
			if cell != `'=1+1"><script>é</script>';'@x` {
				c.Errorf("a cell is %s", cell)
			}
		}
		for _, path := range []string{
			"/office/rounds.csv", "/office/changes.csv", "/office/statement.csv?date=" + todayInUTC(),
		} {
			if got := sam.get(path).rows()[0]["playerID"]; got != "'-1+2" {
				c.Errorf("%s has the player %s", path, got)
			}
		}
		for _, path := range []string{
			"/office/search?q=%00", "/office/players/%ff", "/office/report?from=soon", "/office/report?from=2001-01-01",
			"/office/statement?date=2999-01-01", "/office/changes?before=x", "/office/rounds.csv?from=2027-02-02&to=2027-02-01",
		} {
			sam.get(path).is(400)
		}
	})
}
