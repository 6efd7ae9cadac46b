package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/server"
)

func TestTwoGamesShareOnlyThePlayersMoney(t *testing.T) {
	c := casino(t, twoGames+listAcme)
	high := c.join(acme, "high").SessionID
	c.deposit(50e6)
	open, seeds := c.win(), c.post("/fair/seeds")
	balance := c.post("/wallet/balance").Balance

	c.join(acme, "low")
	account := c.post("/wallet/authenticate")
	if account.Round != nil || account.Balance != balance || account.Config.GameID != "low" ||
		len(c.post("/player/history").Rounds) > 0 {
		t.Errorf("the other game shows %+v", account)
	}
	c.refused(c.post("/wallet/end-round"), 400, "ERR_VAL")
	if revealed := c.post("/fair/rotate").Revealed; fair.Hash(revealed.ServerSeed) == seeds.ServerSeedHash {
		t.Error("one game revealed the other's seed")
	}
	played := c.bet().Round
	digest := c.call("GET /fair/books?gameID=low", "").Modes[0].Digest
	if played.Fair.BookDigest != digest || digest == open.Fair.BookDigest {
		t.Errorf("the bet was drawn from %s", played.Fair.BookDigest)
	}

	rounds, sums := c.operate("GET "+ann+"/rounds", "", "").Rounds, c.operate("GET /operator/summary", "", "").Modes
	if rounds[0].GameID != "low" || rounds[1].GameID != "high" || len(sums) != 2 || sums[1].GameID != "low" || sums[1].Rounds != 1 {
		t.Errorf("the operator sees %+v, %+v and %+v", rounds[0], rounds[1], sums)
	}
	c.session = high
	if got := c.post("/wallet/authenticate").Round; got.RoundID != open.RoundID || c.post("/fair/seeds").Nonce != seeds.Nonce {
		t.Errorf("the first game's open round is %+v", got)
	}
}

func TestAKeyIsOneGamesWithOrWithoutThePrefix(t *testing.T) {
	c := casino(t, twoGames+listAcme)
	c.join(acme, "high")
	c.deposit(50e6)
	first := c.keyed("1", "/wallet/play", leastBet).Round
	if again := c.keyed("1", "/games/high/wallet/play", leastBet).Round; again.RoundID != first.RoundID {
		t.Errorf("round %d was repeated as %d", first.RoundID, again.RoundID)
	}
	c.refused(c.keyed("1", "/games/low/wallet/play", leastBet), 400, "ERR_IS")
	c.join(acme, "low")
	if other := c.keyed("1", "/games/low/wallet/play", leastBet).Round; other.Fair.BookDigest == first.Fair.BookDigest {
		t.Errorf("the other game answered with %+v", other)
	}
}

func TestARequestWithNoSessionPicksItsGame(t *testing.T) {
	c := casino(t, twoGames)
	for route, want := range map[string]string{
		"GET /": "high", "GET /games/high/": "high", "GET /games/low/": "low", "GET /games/low/index.html": "low",
		"GET /guide.json": `"high"`, "GET /guide.json?gameID=low": `"low"`, "GET /games/low/guide.json": `"low"`,
	} {
		if got := c.send(route, "").Body.String(); got != want {
			t.Errorf("%s is %s", route, got)
		}
	}
	for _, demo := range [][3]string{{"", "", "high"}, {"", `{"gameID":"low"}`, "low"}, {"/games/low", "", "low"}} {
		if got := c.call("POST "+demo[0]+"/demo/session", demo[1]); got.GameID != demo[2] || *got.Page != "/games/"+demo[2]+"/" {
			t.Errorf("%v: got %+v", demo, got)
		}
	}
	high, low := c.call("GET /fair/books", "").Modes[0].Digest, c.call("GET /games/low/fair/books", "").Modes[0].Digest
	for path, want := range map[string]string{
		"/bet/replay/low/1": low, "/bet/replay/any/1": high, "/bet/replay/any/" + low: low,
		"/games/low/bet/replay/any/1": low, "/games/low/bet/replay/high/1": high,
	} {
		if got := c.call("GET "+path+"/base/1", "").BookDigest; got != want || high == low {
			t.Errorf("%s is of the book %s", path, got)
		}
	}
	for _, route := range []string{
		"GET /games/mid/", "POST /games/mid/demo/session", "GET /fair/books?gameID=mid", "GET /games/low/healthz",
	} {
		c.refused(c.call(route, ""), 404, "NOT_FOUND")
	}
	c.refused(c.call("POST /games/low/demo/session", `{"gameID":"high"}`), 400, "ERR_VAL")
	c.refused(c.call("POST /demo/session", `{"gameID":7}`), 400, "ERR_VAL")
}

func TestASessionLeadsToItsGamesPage(t *testing.T) {
	c := casino(t, twoGames)
	query := "?sessionID=" + c.call("POST /games/low/demo/session", "").SessionID + "&lang=de"
	for path, want := range map[string]string{
		"/" + query: "/games/low/" + query, "/games/high/" + query: "/games/low/" + query, "/games/low" + query: "/games/low/" + query,
		"/games/low/" + query: "", "/?sessionID=unknown": "",
	} {
		if got := c.send("GET "+path, "").Header().Get("Location"); got != want {
			t.Errorf("%s leads to %q", path, got)
		}
	}
}

func TestTheOneGameOfAServerThatListsNoneMayHaveAnyName(t *testing.T) {
	c := casino(t, "")
	c.serveGames(server.GameSettings{ID: "{my} game/..", Books: c.makeBooks(1)})
	if got := c.join(token, ""); got.GameID != "{my} game/.." || *got.Page != "/" {
		t.Errorf("got %+v", got)
	}
}

func TestNewerBooksForOneGameTakeTheServerOutOfService(t *testing.T) {
	c := casino(t, twoGames)
	high, low := c.call("POST /demo/session", "").SessionID, c.call("POST /games/low/demo/session", "").SessionID
	former, games := c.handler, c.config.Settings.Games
	games[1].Books = c.makeBooks(9)
	c.serveGames(games...)
	c.refused(c.call("GET /healthz", ""), 200, "")

	c.handler = former
	if got := c.call("GET /healthz", ""); got.Error != "ERR_MAINTENANCE" || !strings.Contains(got.Message, `"low"`) {
		t.Errorf("got %+v", got)
	}
	c.session = low
	c.refused(c.bet(), 500, "ERR_MAINTENANCE")
	c.session = high
	c.refused(c.bet(), 200, "")
}

func TestAServerThatListsNoGamesIgnoresTheGameID(t *testing.T) {
	c := casino(t, "")
	c.refused(c.call("POST /demo/session", `{"gameID":"whatever"}`), 200, "")
	numbered := httptest.NewRecorder() // the client would refuse to send this
	c.handler.ServeHTTP(numbered, httptest.NewRequest(http.MethodPost, "/demo/session", strings.NewReader(`{"gameID":7}`)))
	if numbered.Code != 200 {
		t.Errorf("with a number: got %s", numbered.Body)
	}
	for _, route := range []string{"GET /fair/books?gameID=x", "GET /guide.json?gameID=x"} {
		if got := c.send(route, ""); got.Code != 200 {
			t.Errorf("%s: got %d, %s", route, got.Code, got.Body)
		}
	}
}
