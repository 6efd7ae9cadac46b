package ledger

import (
	"context"
	"errors"
	"time"
)

// Sweep credits the wins that have been open for longer than patience, and
// forgets expired sessions and answers. Any number of servers may sweep at once.
func (l *Ledger) Sweep(ctx context.Context, patience time.Duration) (settled int, err error) {
	cutoff := l.now().Add(-patience).UnixMilli()
	var overdue []int64
	var id int64
	err = l.read(ctx).each(`SELECT id FROM players WHERE open_since > 0 AND open_since <= $1`, []any{cutoff}, []any{&id}, func() error {
		overdue = append(overdue, id)
		return nil
	})
	if err != nil {
		return 0, err
	}
	for _, id := range overdue {
		_, err := change(ctx, l, func(c *call) (Balance, error) {
			// The win may have been collected since, and another be open.
			if err := c.load(ErrNoOpenRound, `id = $1 AND open_since <= $2`, id, cutoff); err != nil {
				return Balance{}, err
			}
			return c.settle()
		})
		if err == nil {
			settled++
		} else if !errors.Is(err, ErrNoOpenRound) {
			return settled, err
		}
	}
	return settled, l.write(ctx, func(c *call) error {
		if err := c.exec(`DELETE FROM sessions WHERE expires_at <= $1`, c.nowMilli); err != nil {
			return err
		}
		return c.exec(`DELETE FROM answers WHERE expires_at <= $1`, c.nowMilli)
	})
}
