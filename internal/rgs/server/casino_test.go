package server_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/downbeat/internal/rgs/server"
)

const (
	acme, brava, monitor = "acme-0123456789abcdef", "brava-0123456789abcdef", "metrics-0123456789abcdef"
	walletSecret         = "whsec_MDEyMzQ1Njc4OWFiY2RlZg=="

	twoGames = `games = [{ id = "high", books = "-" }, { id = "low", books = "-" }]` + "\n"
	// Each may be followed by more of its own keys.
	listAcme  = "[[operators]]\nid = \"acme\"\ntokenVariable = \"ACME_TOKEN\"\n"
	listBrava = "[[operators]]\nid = \"brava\"\ntokenVariable = \"BRAVA_TOKEN\"\n"
)

// casino starts a server with lists in its settings.
func casino(t *testing.T, settings string) *client {
	c := onLedger(t, filepath.Join(t.TempDir(), "ledger.db"))
	c.env["ACME_TOKEN"], c.env["BRAVA_TOKEN"], c.env["METRICS_TOKEN"], c.env["SECRET"] = acme, brava, monitor, walletSecret
	c.restart(settings)
	return c
}

// restart starts another on the same ledger. A game's books are made from its place in the list.
func (c *client) restart(settings string) {
	var err error
	c.config.Settings, err = readSettings(c.T, settings)
	c.must(err)
	games := c.config.Settings.Games
	if games == nil {
		c.serveBooks(1)
		return
	}
	for i := range games {
		games[i].Books = c.makeBooks(uint64(i + 1))
	}
	c.serveGames(games...)
}

// join creates Ann at an operator, whose token the client then uses, and makes its session hers.
func (c *client) join(token, game string) answer {
	c.Helper()
	c.token = token
	c.refused(c.operate("POST /operator/players", "", `{"playerID":"ann@example.com","currency":"EUR"}`), 200, "")
	opened := c.operate("POST "+ann+"/sessions", "", fmt.Sprintf(`{"gameID":%q}`, game))
	c.session = opened.SessionID
	return opened
}

func (c *client) deposit(micros int64) {
	c.Helper()
	c.refused(c.operate("POST "+ann+"/credit", "deposit 1", fmt.Sprintf(`{"amount":%d}`, micros)), 200, "")
}

func (c *client) metrics(token string) string {
	c.header.Set("Authorization", "Bearer "+token)
	defer clear(c.header)
	return c.send("GET /metrics", "").Body.String()
}

// run has the server do its chores, and listen, until it is stopped or the test ends.
func (c *client) run() (listener pipes, stop func()) {
	listener, stopped, running := make(pipes), make(chan error), c.handler
	ctx, cancel := context.WithCancel(c.Context())
	go func() { stopped <- running.Run(ctx, listener, nil) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			c.Error(err)
		}
	})
	c.Cleanup(stop)
	return listener, stop
}

func (c *client) write(path, text string) {
	c.Helper()
	c.must(os.WriteFile(path, []byte(text), 0o600))
}

// transcript gathers text from any goroutine.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (t *transcript) Write(some []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(some)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}

var quiet = slog.New(slog.DiscardHandler)

func TestTheSampleSettingsReachEachGameAndOperator(t *testing.T) {
	c, dir := onLedger(t, filepath.Join(t.TempDir(), "ledger.db")), t.TempDir()
	sample, err := os.ReadFile("testdata/casino.toml")
	c.must(err)
	c.write(filepath.Join(dir, "casino.toml"), string(sample))
	c.write(filepath.Join(dir, "brava.tokens"), "\ufeff"+brava+"\r\n")
	c.env = map[string]string{"ACME_TOKEN": acme, "CORONA_TOKEN": acme + "2", "CORONA_SECRET": walletSecret, "METRICS_TOKEN": monitor}
	c.config.Settings, err = server.ReadSettings(filepath.Join(dir, "casino.toml"))
	c.must(err)
	games := c.config.Settings.Games
	if games[0].Theme != filepath.Join(dir, "winter") || games[0].Page != "" || games[1].Page != filepath.Join(dir, "plinko", "page") {
		t.Errorf("the games are %+v", games)
	}
	for _, game := range games {
		c.must(os.CopyFS(game.Books, os.DirFS(c.makeBooks(1))))
	}
	c.serveGames(games...)

	for _, want := range []struct {
		game, currency string
		largest        int64
	}{{"tops-96", "EUR", 1000}, {"plinko", "EUR", 5}, {"tops-96", "JPY", 150_000}, {"plinko", "JPY", 500}, {"plinko", "SEK", 50}} {
		c.session = c.call("POST /demo/session", fmt.Sprintf(`{"gameID":%q,"currency":%q}`, want.game, want.currency)).SessionID
		if got := c.post("/wallet/authenticate").Config; got.MaxBet != want.largest*1e6 || got.GameID != want.game {
			t.Errorf("%+v: got %+v", want, got)
		}
	}
	c.refused(c.post("/wallet/play", `"amount":55000000,"mode":"base"`), 400, "ERR_VAL")
	for token, own := range map[string]bool{acme: false, brava: true} {
		c.join(token, "plinko")
		if got := c.post("/wallet/authenticate").Config.Jurisdiction; got["displayRTP"] != own || got["disabledTurbo"] == own {
			t.Errorf("%s: got %v", token, got)
		}
	}
}

func TestASlipInTheListsIsRefusedByName(t *testing.T) {
	env := map[string]string{
		server.TokenVariable: token, "ACME_TOKEN": acme, "BRAVA_TOKEN": brava + ", " + acme,
		"SHORT": acme + ",hunter2", "SECRET": walletSecret,
	}
	wallet := func(keys string) string { return listAcme + "wallet = { " + keys + " }" }
	const url = `url = "https://wallet.example.com", `
	for text, want := range map[string]string{
		`games = [{ id = "a", books = "b" }, { id = "A", books = "c" }]`: `two games have the id "A"`,
		`games = [{ id = "a", books = "b", page = "p", theme = "t" }]`:   `game "a": theme cannot go with page`,
		`games = [{ id = "a", books = "b", bets.step = 1 }]`:             `game "a": bets: default is 0`,

		`games = [{ id = "a/b", books = "b" }]`: `game "a/b": an id must be`,
		`games = [{ id = "..", books = "b" }]`:  `game "..": an id must be`,
		`games = [{ books = "b" }]`:             "game number 1 has no id",
		`games = [{ id = "a" }]`:                `game "a": it needs books`,
		`gameID = "a"` + "\n" + twoGames:        `gameID is "a", and no game`,
		`trustedProxies = ["proxy"]`:            `trustedProxies: "proxy" must be an address`,
		`trustedProxies = ["0.0.0.0/0"]`:        "any client could choose",

		listAcme + listAcme:                     `two operators have the id "acme"`,
		listAcme + listBrava:                    `BRAVA_TOKEN: the same token belongs to operator "acme"`,
		listAcme + `tokenFile = "f"`:            "either tokenVariable or tokenFile",
		listAcme + `token = "t"`:                "the keys there are id, tokenVariable, tokenFile, wallet",
		twoGames + listAcme + `games = ["mid"]`: `games has "mid", which is not among`,
		twoGames + listAcme + `games = []`:      "games is empty",

		`operators = [{ id = "Default" }]`:                                      "only in letter case",
		`operators = [{ id = "a" }]`:                                            `operator "a": it needs either`,
		`operators = [{ id = "a", tokenFile = "absent" }]`:                      "absent",
		`operators = [{ id = "a", tokenVariable = "UNSET" }]`:                   "the variable UNSET is not set",
		`operators = [{ id = "a", tokenVariable = "SHORT" }]`:                   "value 2 of the variable SHORT: a token must",
		`operators = [{ id = "a", tokenVariable = "` + acme + `" }]`:            "not the token itself",
		`operators = [{ id = "a", tokenVariable = "DOWNBEAT_OPERATOR_TOKEN" }]`: `is for the operator "default"`,
		`metrics.tokenVariable = "ACME_TOKEN"` + "\n" + listAcme:                "metrics: value 1",

		wallet(`url = "http://wallet.example.com", secretVariable = "SECRET"`): "wallet.example.com needs https",
		wallet(url + `secretVariable = "SECRET", timeoutSeconds = 16`):         "at most 15",
		wallet(url + `secretVariable = "SECRET", timeoutSeconds = 0`):          "above 0",
		wallet(url + `secretVariable = "SHORT"`):                               "value 1 of the variable SHORT: a wallet's secret",
		wallet(url + `timeoutSeconds = 1`):                                     "either secretVariable or secretFile",
	} {
		settings, err := readSettings(t, text)
		if err == nil {
			_, err = server.ReadKeyring(settings, func(name string) string { return env[name] })
		}
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, acme) || strings.Contains(got, "hunter2") {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}
