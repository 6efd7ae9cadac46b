package ledger

import (
	"context"
	"time"
)

// A credit or a rollback is pending until a wallet takes it. Any server may send one that is due.

// Record notes an attempt at a credit or a rollback. One that failed falls due again after a pause.
func (l *Ledger) Record(ctx context.Context, t Transaction, sent Attempt, pause time.Duration) error {
	return l.writeWith(ctx, needs{brief: true}, func(c *call) error {
		now, dueMilli, endedMilli := done, int64(0), c.nowMilli
		if sent.Failure != "" {
			now, dueMilli, endedMilli = pending, c.nowMilli+pause.Milliseconds(), 0
		}
		c.logCall(t, sent)
		c.put(savedDelivery, string(now), t.Attempts+1, dueMilli, endedMilli, t.RoundID, t.Kind.step())
		return nil
	})
}

// undelivered returns the pending credits and rollbacks that meet a condition on t.
func (c *call) undelivered(condition string, args ...any) (all []Transaction, err error) {
	var t Transaction
	err = c.each(`SELECT t.kind, t.transaction_id, t.round_id, t.game_name, t.amount_micros, t.attempts,
			(SELECT transaction_id FROM wallet_transactions WHERE round_id = t.round_id AND step = 1),
			(SELECT name FROM players WHERE id = t.player_id), (SELECT currency FROM players WHERE id = t.player_id)
		FROM wallet_transactions t WHERE t.state = 'pending' AND t.step = 2 AND `+condition, args,
		[]any{&t.Kind, &t.ID, &t.RoundID, &t.Game, &t.Amount, &t.Attempts, &t.DebitID, &t.Player, &t.Currency}, func() error {
			all = append(all, t)
			return nil
		})
	return all, err
}

// Undelivered returns a round's credit or rollback while it is pending, and otherwise nil.
func (l *Ledger) Undelivered(ctx context.Context, roundID int64) (*Transaction, error) {
	found, err := l.read(ctx).undelivered(`t.round_id = $1`, roundID)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], err
}

// Lease returns some of an operator's credits and rollbacks that are due, the longest due first,
// and keeps them from other servers for a time. If this one fails they fall due again.
func (l *Ledger) Lease(ctx context.Context, operator string, most int, lease time.Duration) ([]Transaction, error) {
	const due = `t.operator = $1 AND t.due_at <= $2 ORDER BY t.due_at LIMIT $3`
	reader := l.read(ctx) // nearly always there is none, and then nothing is written
	if first, err := reader.undelivered(due, operator, reader.nowMilli, 1); len(first) == 0 {
		return nil, err
	}
	return change(ctx, l, needs{}, func(c *call) ([]Transaction, error) {
		leased, err := c.undelivered(due+c.lock, operator, c.nowMilli, most)
		for _, t := range leased {
			c.put(savedDelivery, string(pending), t.Attempts, c.nowMilli+lease.Milliseconds(), int64(0), t.RoundID, t.Kind.step())
		}
		return leased, err
	})
}

// Hasten makes an operator's credits and rollbacks due now, for a server that has just started.
// It leaves those that fall due within a lease, as another server may be sending them.
func (l *Ledger) Hasten(ctx context.Context, operator string, lease time.Duration) error {
	return l.write(ctx, func(c *call) error {
		return c.inBatches(`UPDATE wallet_transactions SET due_at = $3 WHERE step = 2 AND round_id IN (SELECT round_id
			FROM wallet_transactions WHERE operator = $2 AND state = 'pending' AND step = 2 AND due_at > $4 LIMIT $1`+c.lock+`)`,
			operator, c.nowMilli, c.nowMilli+lease.Milliseconds())
	})
}

// stuck is a condition on wallet_transactions, whose $1 is [call.stuckBefore].
const stuck = `state = 'pending' AND (attempts >= 3 OR created_at < $1)`

func (c *call) stuckBefore() int64 { return c.nowMilli - time.Minute.Milliseconds() }

// Backlog is what one operator's wallet has yet to take.
type Backlog struct {
	Pending, Stuck int64
	Oldest         time.Duration
}

// Backlogs returns those of the operators who have anything pending.
func (l *Ledger) Backlogs(ctx context.Context) (map[string]Backlog, error) {
	c, all := l.read(ctx), map[string]Backlog{}
	var operator string
	var b Backlog
	var oldestMilli int64
	err := c.each(`SELECT operator, count(*), count(*) FILTER (WHERE `+stuck+`), min(created_at)
		FROM wallet_transactions WHERE state = 'pending' GROUP BY operator`,
		[]any{c.stuckBefore()}, []any{&operator, &b.Pending, &b.Stuck, &oldestMilli}, func() error {
			b.Oldest = time.Duration(max(c.nowMilli-oldestMilli, 0)) * time.Millisecond
			all[operator] = b
			return nil
		})
	return all, err
}
