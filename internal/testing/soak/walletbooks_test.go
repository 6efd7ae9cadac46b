//go:build unix

package soak

import (
	"sync"
	"testing"

	"example.com/downbeat/internal/rgs/wallet"
)

type walletMessage struct {
	call wallet.Call
	wallet.Request
}

// walletFloat is what each player starts with, in millionths. It is more than they can lose.
const walletFloat = 1_000_000_000_000

// walletBooks follows the protocol and no more. It would pay a round twice under two
// ids, or both pay it and roll it back, so it covers for no mistake of a server's.
type walletBooks struct {
	t      *testing.T
	events *tally

	mu     sync.Mutex
	gains  map[string]int64         // by player
	rounds map[string]*walletRound  // by roundID
	seen   map[string]walletMessage // by transactionID
	barred map[string]bool          // by a debit's transactionID
}

// walletRound is all that the wallet has heard of a round.
type walletRound struct {
	debit              walletMessage
	refusal            wallet.Refusal
	taken              bool // the debit moved money
	confirmed          bool // and the wallet gave the server a sound answer to say so
	credits, rollbacks []walletMessage
	held               []walletMessage // are still on their way, until the round ends
}

func newWalletBooks(t *testing.T, events *tally) *walletBooks {
	return &walletBooks{
		t: t, events: events,
		gains: map[string]int64{}, rounds: map[string]*walletRound{}, seen: map[string]walletMessage{}, barred: map[string]bool{},
	}
}

// with does some work on the record of a round, under the lock.
func (b *walletBooks) with(roundID string, work func(*walletRound)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.rounds[roundID] == nil {
		b.rounds[roundID] = &walletRound{}
	}
	work(b.rounds[roundID])
}

func (b *walletBooks) apply(m walletMessage) (balance int64, refusal wallet.Refusal) {
	b.with(m.RoundID, func(round *walletRound) {
		b.enter(round, m, "")
		if m.call == wallet.Credit || m.call == wallet.Rollback {
			b.deliverHeld(round)
		}
		if m.call == wallet.Debit {
			refusal = round.refusal
		}
		balance = walletFloat + b.gains[m.PlayerID]
	})
	return balance, refusal
}

func (b *walletBooks) applyUnheard(m walletMessage) { _, _ = b.apply(m) }

func (b *walletBooks) refuse(m walletMessage, refusal wallet.Refusal) {
	if m.call == wallet.Debit {
		b.with(m.RoundID, func(round *walletRound) { b.enter(round, m, refusal) })
	}
}

func (b *walletBooks) confirm(m walletMessage) {
	b.with(m.RoundID, func(round *walletRound) { round.confirmed = round.confirmed || m.call == wallet.Debit })
}

func (b *walletBooks) hold(m walletMessage) {
	b.with(m.RoundID, func(round *walletRound) { round.held = append(round.held, m) })
}

func (b *walletBooks) deliverHeld(round *walletRound) {
	for _, m := range round.held {
		b.enter(round, m, "")
	}
	round.held = nil
}

// deliverAllHeld is for when the wallet has closed.
func (b *walletBooks) deliverAllHeld() {
	for _, round := range b.rounds {
		b.deliverHeld(round)
	}
}

// enter moves a message's money, unless it is a repeat, or a debit that is barred or is to be refused.
func (b *walletBooks) enter(round *walletRound, m walletMessage, refusal wallet.Refusal) {
	first, repeats := b.seen[m.TransactionID]
	if repeats && first != m {
		b.t.Errorf("one transactionID was sent as %+v and as %+v", first, m)
	}
	if repeats || m.call == wallet.Balance {
		return
	}
	b.seen[m.TransactionID] = m
	switch m.call {
	case wallet.Debit:
		if round.debit.call != "" {
			b.t.Errorf("a round has two debits: %+v and %+v", round.debit, m)
		}
		if b.barred[m.TransactionID] {
			b.events.add(barredDebit)
			refusal = wallet.Blocked
		}
		round.debit, round.refusal, round.taken = m, refusal, refusal == ""
		if round.taken {
			b.gains[m.PlayerID] -= m.Amount
		}
	case wallet.Credit:
		round.credits = append(round.credits, m)
		b.gains[m.PlayerID] += m.Amount
	case wallet.Rollback:
		round.rollbacks = append(round.rollbacks, m)
		b.barred[m.DebitID] = true
		if round.taken && round.debit.TransactionID == m.DebitID {
			b.gains[m.PlayerID] += round.debit.Amount
		}
	}
}
