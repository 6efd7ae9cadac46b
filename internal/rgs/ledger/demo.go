package ledger

import (
	"context"
	"time"
)

// OpenDemo creates a player with play money, and returns a session for them.
func (l *Ledger) OpenDemo(ctx context.Context, gameID int64, grant Balance, lifetime time.Duration) (Session, error) {
	return change(ctx, l, needs{}, func(c *call) (session Session, err error) {
		if c.id, err = c.create("", nil, grant.Currency); err != nil {
			return session, err
		}
		if err := c.transfer(credit, grant.Amount, nil); err != nil {
			return session, err
		}
		return c.openSession(gameID, lifetime)
	})
}

// Refill tops a demo player's balance up to an amount. A larger one is left as it is.
func (l *Ledger) Refill(ctx context.Context, caller Caller, full Micros) (Balance, error) {
	return asCaller(ctx, l, caller, func(c *call) (Balance, error) {
		switch {
		case !c.demo():
			return Balance{}, ErrRealMoney
		case c.balance.Amount >= full:
			return c.balance, nil
		}
		err := c.transfer(credit, full-c.balance.Amount, nil)
		return c.balance, err
	})
}
