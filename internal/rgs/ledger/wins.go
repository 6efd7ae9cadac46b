package ledger

import (
	"context"
	"database/sql"
	"time"
)

// Ended is the answer to ending a round.
type Ended struct {
	// Balance is the player's in the ledger.
	Balance
	// WalletRound is the round's id if its win goes to the operator's wallet, and 0 if it has joined the balance.
	WalletRound int64 `json:"walletRound,omitzero"`
	// Credit is for the caller to send. A repeat lacks it.
	Credit *Transaction `json:"-"`
}

// EndRound closes the open round and credits its win. A credit to a wallet is left for a server that has it.
func (l *Ledger) EndRound(ctx context.Context, caller Caller) (Balance, error) {
	ended, err := l.EndRoundToSend(ctx, caller, 0)
	if ended.WalletRound != 0 {
		return Balance{}, ErrWinDelayed
	}
	return ended.Balance, err
}

// EndRoundToSend is EndRound for a caller who will send any credit, and has it to themselves for a time.
func (l *Ledger) EndRoundToSend(ctx context.Context, caller Caller, lease time.Duration) (Ended, error) {
	return asCaller(ctx, l, caller, func(c *call) (Ended, error) { return c.settle(lease) })
}

func (c *call) settle(lease time.Duration) (Ended, error) {
	open := c.open
	if open.roundID == 0 {
		return Ended{}, ErrNoOpenRound
	}
	c.open = openWin{}
	c.saveStanding()
	if open.debit.id != "" {
		credit := c.owe(open.debit.ending(Credit, open.roundID, open.payout), lease)
		return Ended{c.balance, open.roundID, &credit}, nil
	}
	c.owed -= open.payout
	err := c.transfer(win, open.payout, open.roundID)
	return Ended{Balance: c.balance}, err
}

// SetResumeEvent notes where in the open round the client has got to. A round
// that paid nothing is already closed, and has nothing to resume.
func (l *Ledger) SetResumeEvent(ctx context.Context, caller Caller, event string) (string, error) {
	return asCaller(ctx, l, caller, func(c *call) (string, error) {
		if c.open.roundID != 0 {
			c.open.resume = sql.NullString{String: event, Valid: true}
			c.saveStanding()
		}
		return event, nil
	})
}
