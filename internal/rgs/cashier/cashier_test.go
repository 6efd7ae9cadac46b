package cashier

import (
	"context"
	"errors"
	"log/slog"
	"math/big"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

var quiet = slog.New(slog.DiscardHandler)

// casino is a game in which a bet of 1 always pays 2, for the operators "acme" and "slow". Each player starts with 10.
type casino struct {
	*testing.T
	*Cashier
	books  *bookstore.Store
	money  *demo.Accounts
	faults atomic.Pointer[demo.Faults] // of acme's wallet
	// held is told of each debit that reaches the slow wallet, which then waits for release.
	held, release chan struct{}
}

func open(t *testing.T) *casino {
	c := &casino{T: t, money: demo.NewAccounts(10_000_000), held: make(chan struct{}), release: make(chan struct{})}
	c.faults.Store(&demo.Faults{})
	accounts, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"))
	c.must(err)
	t.Cleanup(func() { c.must(accounts.Close()) })
	dir := t.TempDir()
	c.must(book.Generate(t.Context(), dir, []book.Design{{
		Name: "base", Cost: 100, Rounds: 1, Target: book.Target{RTP: big.NewRat(2, 1)},
		Bands: []book.Band{{Min: 200, Max: 200, Share: 1, Chance: 1}},
		Build: func(dst []byte, band book.Band, _ *rand.Rand) ([]byte, book.Multiple, error) {
			return append(dst, "[1]"...), band.Min, nil
		},
	}}, book.Options{}))
	stores, err := bookstore.Open(t.Context(), []bookstore.Folder{{Game: "double", Dir: dir}}, true, t.TempDir(), accounts, quiet)
	c.must(err)
	c.books = stores[0]
	t.Cleanup(func() { c.must(c.books.Close()) })

	sound, err := demo.NewHandler(c.money, wallet.TestSecret, quiet)
	c.must(err)
	c.Cashier = New(accounts, map[string]*wallet.Client{
		"acme": c.serve(10*time.Second, func(w http.ResponseWriter, r *http.Request) { c.faults.Load().Wrap(sound, quiet).ServeHTTP(w, r) }),
		"slow": c.serve(time.Minute, func(w http.ResponseWriter, r *http.Request) {
			if path.Base(r.URL.Path) == "debit" {
				c.held <- struct{}{}
				<-c.release
			}
			sound.ServeHTTP(w, r)
		}),
	}, quiet)
	return c
}

func (c *casino) serve(timeout time.Duration, handle http.HandlerFunc) *wallet.Client {
	server := httptest.NewServer(handle)
	c.Cleanup(server.Close)
	client, err := wallet.New(server.URL, func() []string { return []string{wallet.TestSecret} }, timeout)
	c.must(err)
	return client
}

func (c *casino) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

type player struct {
	ledger.Caller
	till Till
	name string
}

func (c *casino) enrol(operator, name string) player {
	_, err := c.ledger.Operator(operator).CreatePlayer(c.Context(), name, "EUR")
	c.must(err)
	session, err := c.ledger.Operator(operator).OpenSession(c.Context(), name, c.books.Game().ID, time.Hour)
	c.must(err)
	return player{ledger.Caller{Session: session.ID}, c.Till(ledger.Holder{Named: ledger.Named{Operator: operator, Name: name}}), name}
}

func (c *casino) bet(p player, amount ledger.Micros) error {
	_, _, err := c.books.Play(c.Context(), p.till, p.Caller, ledger.Bet{
		Mode: "base", Amount: func(string) (ledger.Micros, error) { return amount, nil },
	})
	return err
}

func (c *casino) expect(p player, got, want error, units int64) {
	c.Helper()
	balance, _ := c.money.Apply(wallet.Balance, wallet.Request{PlayerID: p.name, Currency: "EUR"})
	if !errors.Is(got, want) || balance != units*int64(ledger.Unit) {
		c.Errorf("got %v and a balance of %d, want %v and %d units", got, balance, want, units)
	}
}

// restart runs couriers, as a server that has just started, until nothing is pending.
func (c *casino) restart() {
	ctx, stop := context.WithTimeout(c.Context(), time.Minute)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { c.Cashier.Run(ctx) })
	for {
		backlogs, err := c.ledger.Backlogs(ctx)
		c.must(err)
		if len(backlogs) == 0 {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestADebitWhoseAnswerIsLostIsRolledBack(t *testing.T) {
	c := open(t)
	ann := c.enrol("acme", "ann")
	c.expect(ann, c.bet(ann, 11*ledger.Unit), ledger.ErrLowBalance, 10)
	c.faults.Store(&demo.Faults{LoseAnswer: []wallet.Call{wallet.Debit}})
	c.expect(ann, c.bet(ann, ledger.Unit), ledger.ErrDebitVoid, 9)
	c.restart()
	c.expect(ann, nil, nil, 10)
}

func TestAWinIsSentUntilItLands(t *testing.T) {
	c := open(t)
	ann := c.enrol("acme", "ann")
	c.expect(ann, c.bet(ann, ledger.Unit), nil, 9)
	c.faults.Store(&demo.Faults{Fail: []wallet.Call{wallet.Credit}})
	ann.Key.Value = "k"
	for range 3 {
		_, err := ann.till.EndRound(t.Context(), ann.Caller)
		c.expect(ann, err, ledger.ErrWinDelayed, 9)
	}
	registry, page := prometheus.NewPedanticRegistry(), httptest.NewRecorder()
	registry.MustRegister(c.Cashier)
	promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
	for _, want := range []string{`stuck{operator="acme"} 1`, `stuck{operator="slow"} 0`, `outcome="unknown"} 3`} {
		if !strings.Contains(page.Body.String(), want) {
			t.Errorf("the metrics lack %s", want)
		}
	}

	c.faults.Store(&demo.Faults{})
	c.must(c.ledger.Operator("acme").Retry(t.Context(), 1))
	c.restart()
	balance, err := ann.till.EndRound(t.Context(), ann.Caller)
	c.expect(ann, err, nil, 11)
	if balance.Amount != 11*ledger.Unit {
		t.Errorf("the repeat was told %v", balance)
	}
}

func TestASlowWalletHoldsUpNoOther(t *testing.T) {
	c := open(t)
	var waiting sync.WaitGroup
	for n := range 2 * mostRetries {
		p := c.enrol("slow", string(rune('A'+n)))
		waiting.Go(func() { c.expect(p, c.bet(p, ledger.Unit), nil, 9) })
		<-c.held
	}
	ann := c.enrol("acme", "ann")
	c.expect(ann, c.bet(ann, ledger.Unit), nil, 9)
	_, err := ann.till.EndRound(t.Context(), ann.Caller)
	c.expect(ann, err, nil, 11)
	close(c.release)
	waiting.Wait()
}

func TestPausesDoubleUpToAMinute(t *testing.T) {
	for failures, most := range map[int64]time.Duration{1: time.Second / 2, 4: 4 * time.Second, 8: time.Minute, 1e6: time.Minute} {
		if pause := pauseAfter(failures); pause > most || pause <= most*3/4 {
			t.Errorf("after %d failures it is %v", failures, pause)
		}
	}
}
