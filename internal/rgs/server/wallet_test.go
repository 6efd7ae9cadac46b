package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

const opening = 100e6

// testWallet is the demo wallet, with one of its calls taken over.
type testWallet struct {
	url      string
	accounts *demo.Accounts
	sound    http.Handler
	faults   sync.Map // from a call to its http.HandlerFunc
}

func newWallet(t *testing.T) *testWallet {
	w := &testWallet{accounts: demo.NewAccounts(opening)}
	var err error
	if w.sound, err = demo.NewHandler(w.accounts, walletSecret, quiet); err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		handler, _ := w.faults.LoadOrStore(wallet.Call(path.Base(r.URL.Path)), w.sound)
		handler.(http.Handler).ServeHTTP(answer, r)
	}))
	t.Cleanup(site.Close)
	w.url = site.URL
	return w
}

func (w *testWallet) settings() string {
	return fmt.Sprintf("wallet = { url = %q, secretVariable = \"SECRET\" }\n", w.url)
}

func (w *testWallet) take(call wallet.Call, handle http.HandlerFunc) { w.faults.Store(call, handle) }

func (w *testWallet) answer(call wallet.Call, status int, body string) {
	w.take(call, func(answer http.ResponseWriter, _ *http.Request) { http.Error(answer, body, status) })
}

func (w *testWallet) balance() int64 {
	balance, _ := w.accounts.Apply(wallet.Balance, wallet.Request{PlayerID: "ann@example.com", Currency: "EUR"})
	return balance
}

// await waits for what the server does in the background.
func (c *client) await(what string, done func() bool) {
	c.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.Fatal("still waiting for ", what)
		}
	}
}

func onWallet(t *testing.T) (*client, *testWallet) {
	w := newWallet(t)
	c := casino(t, twoGames+listAcme+w.settings())
	c.run()
	c.join(acme, "low")
	return c, w
}

func TestBetsAndWinsGoThroughTheOperatorsWallet(t *testing.T) {
	c, w := onWallet(t)
	won := c.win()
	debited := opening - 200_000*int64(won.Fair.Nonce+1)
	got := c.post("/wallet/authenticate")
	if got.Balance.Amount != debited || w.balance() != debited || got.Round.RoundID != won.RoundID {
		t.Errorf("with the round open the wallet has %d, and the player sees %+v", w.balance(), got)
	}
	paid := debited + won.Payout
	if c.post("/wallet/end-round").Balance.Amount != paid || c.post("/wallet/balance").Balance.Amount != paid || w.balance() != paid {
		t.Errorf("the wallet has %d, and should have %d", w.balance(), paid)
	}
	if got := c.operate("GET "+ann, "", ""); got.Balance.Amount != paid || got.LedgerBalance.Amount != 0 {
		t.Errorf("the operator sees %+v", got)
	}
}

func TestAWalletsRefusalsBecomeTheProtocols(t *testing.T) {
	c, w := onWallet(t)
	for refusal, code := range map[string]string{"INSUFFICIENT_FUNDS": "ERR_IPB", "LIMIT": "ERR_GLE", "BLOCKED": "ERR_GLE"} {
		w.answer(wallet.Debit, 400, `{"error":"`+refusal+`"}`)
		if got := c.bet(); got.Error != code || got.Limit != "" || got.WalletDown {
			t.Errorf("%s: got %+v", refusal, got)
		}
	}
	if c.post("/fair/seeds").Nonce != 0 || len(c.post("/player/history").Rounds) != 0 {
		t.Error("a refused bet was drawn")
	}
}

func TestADebitOfUnknownFateIsGivenBack(t *testing.T) {
	c, w := onWallet(t)
	w.take(wallet.Debit, demo.Faults{LoseAnswer: []wallet.Call{wallet.Debit}}.Wrap(w.sound, quiet).ServeHTTP)
	if got := c.keyed("1", "/wallet/play", leastBet); got.Error != "ERR_GEN" || !got.WalletDown {
		t.Errorf("got %+v", got)
	}
	if got := c.keyed("1", "/bet/cancel"); got.Status != 200 || got.Round != nil {
		t.Errorf("its cancellation got %+v", got)
	}
	c.await("the rollback", func() bool { return w.balance() == opening })
}

func TestAWinThatTheWalletFailsToTakeFollowsLater(t *testing.T) {
	t.Parallel()
	c, w := onWallet(t)
	won := c.win()
	before := w.balance()
	w.answer(wallet.Credit, 503, "")
	if got := c.post("/wallet/end-round"); got.Error != "ERR_GEN" || !got.WalletDown || c.post("/wallet/authenticate").Round != nil {
		t.Errorf("got %+v", got)
	}
	w.faults.Clear()
	c.await("the credit", func() bool { return w.balance() == before+won.Payout })
}

func TestAWalletThatIsDownStopsOnlyItsOwnMoney(t *testing.T) {
	c, w := onWallet(t)
	w.answer(wallet.Balance, 503, "")
	c.refused(c.post("/wallet/authenticate"), 500, "ERR_GEN")
	c.refused(c.call("GET /healthz", ""), 200, "")
	for route, body := range map[string]string{"GET " + ann: "", "PUT " + ann + "/exclusion": `{"until":"2999-01-01T00:00:00Z"}`} {
		if got := c.operate(route, "", body); got.Status != 200 || got.Balance.Currency != "" {
			t.Errorf("%s should have no balance: %+v", route, got)
		}
	}
	c.refused(c.bet(), 400, "ERR_GLE")
}

func TestPlayersOfTheLedgerCanBeGivenAWallet(t *testing.T) {
	w := newWallet(t)
	c := casino(t, "")
	c.enrol()
	c.restart("[[operators]]\nid = \"default\"\n" + w.settings())
	if got := c.post("/wallet/play", leastBet).Balance.Amount; got != opening-200_000 {
		t.Errorf("the bet left %d", got)
	}
	c.refused(c.operate("POST "+ann+"/credit", "more", `{"amount":1}`), 400, "ERR_VAL")
	c.refused(c.operate("POST "+ann+"/debit", "out", `{"amount":49000000}`), 200, "")
	if got := c.operate("GET "+ann, "", ""); got.Balance.Amount != opening-200_000 || got.LedgerBalance.Amount != 1e6 {
		t.Errorf("the operator sees %+v", got)
	}
}

func TestASecretRotatesWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	const former = "whsec_ZmVkY2JhOTg3NjU0MzIxMA=="
	c, w, file := casino(t, ""), newWallet(t), filepath.Join(t.TempDir(), "secrets")
	c.write(file, former)
	c.restart(fmt.Sprintf("%swallet = { url = %q, secretFile = %q }", listAcme, w.url, file))
	c.run()
	c.join(acme, "")
	c.refused(c.post("/wallet/balance"), 500, "ERR_GEN")
	c.write(file, former+"\n"+walletSecret+"\n")
	c.await("the new secret", func() bool { return c.post("/wallet/balance").Status == 200 })
}
