//go:build unix

package soak

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"sync"
	"testing"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"example.com/downbeat/internal/rgs/wallet"
)

type walletFault string

const (
	noFault          walletFault = ""
	failsBefore      walletFault = "failed before acting"
	failsAfter       walletFault = "failed after acting"
	hangsUpBefore    walletFault = "hung up before acting"
	hangsUpAfter     walletFault = "hung up after acting"
	garbles          walletFault = "acted, and answered 200 with no balance"
	answersLate      walletFault = "acted, and answered too late"
	actsLate         walletFault = "acted once the server had given up"
	actsAfterEnding  walletFault = "acted only once the round had ended"
	refuses          walletFault = "refused"
	refusesUnheard   walletFault = "refused, and the answer was lost"
	arrivesTwice     walletFault = "was delivered twice"
	arrivesTwiceLate walletFault = "was delivered again once the round had ended"
)

var walletFaults = []walletFault{
	failsBefore, failsAfter, hangsUpBefore, hangsUpAfter, garbles, answersLate,
	actsLate, actsAfterEnding, refuses, refusesUnheard, arrivesTwice, arrivesTwiceLate,
}

// soundCalls is how many of each call go well, for every one of each fault. Rollbacks are rare, so theirs come thicker.
var soundCalls = map[wallet.Call]int{wallet.Debit: 48, wallet.Credit: 48, wallet.Rollback: 16}

// walletLatency is the most that a call takes on each leg, so that kills find calls both before and after they act.
const walletLatency = 10 * time.Millisecond

const (
	debited     = "a debit arrived"
	barredDebit = "a debit landed after its rollback"
)

func (f walletFault) of(call wallet.Call) string { return fmt.Sprintf("wallet: a %s %s", call, f) }

// walletEvents are those that a soak must have seen.
func walletEvents() []string {
	events := []string{barredDebit}
	for call := range soundCalls {
		for _, fault := range walletFaults {
			events = append(events, fault.of(call))
		}
	}
	return events
}

// faultyWallet keeps honest books behind a bad network. It deals faults from shuffled decks, so that even a short run has them all.
type faultyWallet struct {
	*httptest.Server
	t        *testing.T
	books    *walletBooks
	events   *tally
	verifier *webhooks.Webhook

	mu     sync.Mutex
	random *rand.Rand
	decks  map[wallet.Call][]walletFault
	mended bool
}

func newFaultyWallet(t *testing.T, events *tally) *faultyWallet {
	verifier, err := webhooks.NewWebhook(wallet.TestSecret)
	must(t, err)
	w := &faultyWallet{
		t: t, books: newWalletBooks(t, events), events: events, verifier: verifier,
		random: rand.New(rand.NewPCG(*seed, 1)), decks: map[wallet.Call][]walletFault{},
	}
	w.Server = httptest.NewServer(w)
	t.Cleanup(w.Close)
	return w
}

func (w *faultyWallet) mend() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.mended = true
}

func (w *faultyWallet) deal(call wallet.Call) (fault walletFault, refusal wallet.Refusal, latency time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.mended || call == wallet.Balance {
		return noFault, "", 0
	}
	deck := w.decks[call]
	if len(deck) == 0 {
		deck = slices.Concat(walletFaults, make([]walletFault, soundCalls[call]))
		w.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	}
	w.decks[call] = deck[1:]
	refusals := []wallet.Refusal{wallet.InsufficientFunds, wallet.Limit, wallet.Blocked}
	return deck[0], refusals[w.random.IntN(len(refusals))], time.Duration(w.random.Int64N(int64(walletLatency)))
}

func (w *faultyWallet) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // its server was killed as it wrote
	}
	m := walletMessage{call: wallet.Call(path.Base(r.URL.Path))}
	if w.verifier.Verify(body, r.Header) != nil || json.Unmarshal(body, &m.Request) != nil {
		w.t.Errorf("the wallet was sent %s with %v", body, r.Header)
		return
	}
	if m.call == wallet.Debit {
		w.events.add(debited)
	}
	fault, refusal, latency := w.deal(m.call)
	if fault != noFault {
		w.events.add(fault.of(m.call))
	}
	time.Sleep(latency)
	status, answer := w.act(m, fault, refusal, r.Context().Done())
	time.Sleep(latency)
	if status == hangUp {
		panic(http.ErrAbortHandler)
	}
	out.WriteHeader(status)
	_ = json.NewEncoder(out).Encode(answer) // its server may be dead
}

// hangUp stands for the status of no answer.
const hangUp = 0

// act does what a fault says, and returns a status and a body.
// givenUp is closed once the server has stopped waiting, or died.
func (w *faultyWallet) act(m walletMessage, fault walletFault, refusal wallet.Refusal, givenUp <-chan struct{}) (int, any) {
	switch fault {
	case failsBefore:
		return http.StatusServiceUnavailable, nil
	case failsAfter:
		w.books.applyUnheard(m)
		return http.StatusInternalServerError, nil
	case hangsUpBefore:
		return hangUp, nil
	case hangsUpAfter:
		w.books.applyUnheard(m)
		return hangUp, nil
	case garbles:
		w.books.applyUnheard(m)
		return http.StatusOK, map[string]any{"status": "fine"}
	case answersLate:
		balance, _ := w.books.apply(m)
		<-givenUp
		return http.StatusOK, map[string]any{"balance": balance}
	case actsLate:
		<-givenUp
		w.books.applyUnheard(m)
		return hangUp, nil
	case actsAfterEnding:
		w.books.hold(m)
		return http.StatusGatewayTimeout, nil
	case refuses: // which is the last word only on a debit
		w.books.refuse(m, refusal)
		return http.StatusBadRequest, map[string]any{"error": refusal}
	case refusesUnheard:
		w.books.refuse(m, refusal)
		return hangUp, nil
	case arrivesTwice:
		w.books.applyUnheard(m)
	case arrivesTwiceLate:
		defer w.books.hold(m)
	}
	balance, refusal := w.books.apply(m)
	if refusal != "" {
		return http.StatusBadRequest, map[string]any{"error": refusal}
	}
	w.books.confirm(m)
	return http.StatusOK, map[string]any{"balance": balance}
}
