package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Limits protect a player from their own play.
type Limits struct {
	// Loss, unless nil, is the most that bets less wins may come to in any LossPeriod.
	Loss       *Micros
	LossPeriod time.Duration
	// ExcludedUntil is when they may bet again.
	ExcludedUntil time.Time
}

// SetLossLimit sets a player's loss limit, or with nil removes it.
func (l *Ledger) SetLossLimit(ctx context.Context, name string, loss *Micros, period time.Duration) (Player, error) {
	return asNamed(ctx, l, name, func(c *call) (Player, error) {
		c.limits.Loss, c.limits.LossPeriod = loss, period
		return Player{c.balance, c.limits}, c.exec(`UPDATE players SET loss_limit_micros = $1, loss_period_millis = $2 WHERE id = $3`, loss, period.Milliseconds(), c.id)
	})
}

// Exclude keeps a player from betting until a time. They can still collect a win.
func (l *Ledger) Exclude(ctx context.Context, name string, until time.Time) (Player, error) {
	return asNamed(ctx, l, name, func(c *call) (Player, error) {
		if until.Before(c.limits.ExcludedUntil) {
			return Player{}, ErrExclusionCut
		}
		c.limits.ExcludedUntil = time.UnixMilli(until.UnixMilli()).UTC()
		return Player{c.balance, c.limits}, c.exec(`UPDATE players SET excluded_until = $1 WHERE id = $2`, until.UnixMilli(), c.id)
	})
}

// withinLimits refuses a bet that, if it were lost, would pass the player's limit.
func (c *call) withinLimits(cost Micros) error {
	if c.nowMilli < c.limits.ExcludedUntil.UnixMilli() {
		return ErrExcluded
	}
	if c.limits.Loss == nil {
		return nil
	}
	// Finding the last round before the period first keeps the sum from reading a lifetime of them.
	pair, nonce := int64(-1), int64(0)
	err := c.row(`SELECT seed_pair, nonce FROM rounds WHERE player_id = $1 AND played_at <= $2 ORDER BY seed_pair DESC, nonce DESC LIMIT 1`,
		c.id, c.nowMilli-c.limits.LossPeriod.Milliseconds()).Scan(&pair, &nonce)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	var lost Micros
	err = c.row(`SELECT coalesce(sum(debit_micros - payout_micros), 0) FROM rounds WHERE player_id = $1 AND (seed_pair, nonce) > ($2, $3)`,
		c.id, pair, nonce).Scan(&lost)
	if err == nil && lost > *c.limits.Loss-cost {
		return ErrLossLimit
	}
	return err
}
