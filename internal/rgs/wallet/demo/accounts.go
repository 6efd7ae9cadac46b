// Package demo is a reference wallet, small enough to learn from. accounts.go has the rules about
// money, which any wallet must follow; handler.go has the signatures and the HTTP; faults.go misbehaves.
//
// It keeps everything in memory, and forgets nothing while it runs, so it is not for real money.
package demo

import (
	"errors"
	"math"
	"sync"

	"example.com/downbeat/internal/rgs/wallet"
)

// Accounts holds players' money.
type Accounts struct {
	openingMicros int64

	// The lock does what one database transaction does in a real wallet: looking
	// for a repeat, moving the money and recording the id happen together or not at all.
	mu      sync.Mutex
	players map[holder]*account
}

type holder struct{ player, currency string }

type account struct {
	balance int64
	// Debits and credits share one set of transactionIDs. A signature does not
	// cover the path, so a debit that is sent again as a credit must count as a repeat.
	seen map[string]*transaction
}

// transaction is what is remembered of one, so that a repeat gets the same verdict.
type transaction struct {
	refusal error
	taken   int64 // what a rollback would give back
}

var errOverflow = errors.New("the balance would pass 64 bits")

// NewAccounts returns a wallet in which each player starts with the same balance, in any currency.
func NewAccounts(openingMicros int64) *Accounts {
	return &Accounts{openingMicros: openingMicros, players: map[holder]*account{}}
}

// Apply carries out a call, and returns the balance after it. The error of a refused debit is a [wallet.Refusal].
func (a *Accounts) Apply(call wallet.Call, request wallet.Request) (balance int64, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	whose := holder{request.PlayerID, request.Currency}
	if a.players[whose] == nil {
		a.players[whose] = &account{balance: a.openingMicros, seen: map[string]*transaction{}}
	}
	player := a.players[whose]
	switch call {
	case wallet.Debit:
		err = player.debit(request.TransactionID, request.Amount)
	case wallet.Credit:
		err = player.credit(request.TransactionID, request.Amount)
	case wallet.Rollback:
		err = player.rollback(request.DebitID)
	}
	return player.balance, err
}

// debit looks for a repeat before it looks at the balance, which the first delivery may have emptied.
// It remembers a refusal too: the game server sends no rollback for one, so it must stand for good.
func (a *account) debit(id string, amount int64) error {
	if first := a.seen[id]; first != nil {
		return first.refusal
	}
	if amount > a.balance {
		a.seen[id] = &transaction{refusal: wallet.InsufficientFunds}
		return wallet.InsufficientFunds
	}
	a.seen[id] = &transaction{taken: amount}
	a.balance -= amount
	return nil
}

// credit pays a round, with 0 for a loss. A repeat succeeds, as the game server sends it until it does.
func (a *account) credit(id string, amount int64) error {
	if a.seen[id] != nil {
		return nil
	}
	if err := a.add(amount); err != nil {
		return err
	}
	a.seen[id] = &transaction{}
	return nil
}

// rollback gives back what a debit took, which is nothing if it was refused or has been rolled back already.
// A debit that has not been seen may still be on its way, so it is refused in advance.
func (a *account) rollback(debitID string) error {
	undone := a.seen[debitID]
	if undone == nil {
		a.seen[debitID] = &transaction{refusal: wallet.Blocked}
		return nil
	}
	if err := a.add(undone.taken); err != nil {
		return err
	}
	undone.taken = 0
	return nil
}

func (a *account) add(amount int64) error {
	if amount > math.MaxInt64-a.balance {
		return errOverflow
	}
	a.balance += amount
	return nil
}
