package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Player is one of the operator's players.
type Player struct {
	Balance Balance
	Limits  Limits
}

// CreatePlayer adds a player with no money. Creating them again changes nothing.
func (l *Ledger) CreatePlayer(ctx context.Context, name, currency string) (Player, error) {
	return change(ctx, l, func(c *call) (Player, error) {
		if _, err := c.create(&name, currency); err != nil && !errors.Is(err, sql.ErrNoRows) {
			return Player{}, err
		}
		err := c.loadNamed(name)
		if err == nil && c.balance.Currency != currency {
			err = ErrWrongCurrency
		}
		return Player{c.balance, c.limits}, err
	})
}

// Player returns a player by name.
func (l *Ledger) Player(ctx context.Context, name string) (Player, error) {
	c := l.read(ctx)
	err := c.loadNamed(name)
	return Player{c.balance, c.limits}, err
}

func asNamed[Answer any](ctx context.Context, l *Ledger, name string, work func(*call) (Answer, error)) (Answer, error) {
	return change(ctx, l, func(c *call) (answer Answer, err error) {
		if err := c.loadNamed(name); err != nil {
			return answer, err
		}
		return work(c)
	})
}

// OpenSession lets a player play for a time.
func (l *Ledger) OpenSession(ctx context.Context, name string, lifetime time.Duration) (Session, error) {
	return asNamed(ctx, l, name, func(c *call) (Session, error) { return c.openSession(lifetime) })
}

// Transfer credits a player, or debits them if the amount is negative. Its key never
// expires, and keeps its first answer even if that was that there is no such player.
func (l *Ledger) Transfer(ctx context.Context, name string, amount Micros, key IdempotencyKey) (Balance, error) {
	why := credit
	if amount < 0 {
		why = debit
	}
	transfer := func(c *call) (Balance, error) {
		if err := c.claimAnswer(name, key); err != nil {
			return Balance{}, err
		}
		return idempotent(c, key, forEver, func(c *call) (Balance, error) {
			err := c.transfer(why, amount, nil)
			return c.balance, err
		})
	}
	balance, err := asNamed(ctx, l, name, transfer)
	if !errors.Is(err, ErrNoPlayer) || key.Value == "" {
		return balance, err
	}
	if err := l.write(ctx, func(c *call) error { return c.keepUnclaimed(name, key) }); err != nil {
		return Balance{}, err
	}
	// Meanwhile the player may have been created, and a repeat been answered. That answer is then the first.
	return asNamed(ctx, l, name, transfer)
}
