package ledger

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
)

// Transaction is a movement of money that is asked of an operator's own wallet.
type Transaction struct {
	Kind    TransactionKind
	ID      string
	RoundID int64
	// DebitID is the debit that a credit or a rollback ends.
	DebitID                string
	Player, Game, Currency string
	Amount                 Micros
	// Attempts counts the times that it is known to have been sent.
	Attempts int64
}

// TransactionKind is a word of the wallet's protocol.
type TransactionKind string

// The kinds.
const (
	Debit    TransactionKind = "debit"
	Credit   TransactionKind = "credit"
	Rollback TransactionKind = "rollback"
)

// step is the same for a credit and a rollback, so that the table's key allows a round only one of them.
func (k TransactionKind) step() int64 {
	if k == Debit {
		return 1
	}
	return 2
}

// state is how far a transaction has got. It leaves pending once.
type state string

const (
	pending  state = "pending"
	done     state = "done"
	refused  state = "refused"  // a debit, by the wallet
	void     state = "void"     // a debit that gets no draw, whatever the wallet made of it
	resolved state = "resolved" // a credit or a rollback, by a person
)

// Attempt is one sending of a transaction.
type Attempt struct {
	Sent time.Time
	Took time.Duration
	// Balance is the wallet's, if it agreed.
	Balance Micros
	// Failure says what went wrong, or is empty.
	Failure string
	// Refusal is the player's answer, if that was the wallet refusing a debit for good.
	Refusal *Refusal
}

// Outcome is "ok", "refused" or "unknown".
func (a Attempt) Outcome() string {
	switch {
	case a.Refusal != nil:
		return "refused"
	case a.Failure != "":
		return "unknown"
	}
	return "ok"
}

// newID is random for a debit, since a restore would have a count give the same one again. What ends a debit is
// named after it, so that a win which a restore has opened again is known to the wallet as a repeat.
func (t Transaction) newID() string {
	if t.Kind == Debit {
		return uuid.NewString()
	}
	return uuid.NewSHA1(uuid.Nil, []byte(t.DebitID+" "+string(t.Kind))).String()
}

// owe completes and records a transaction of the account that is loaded, which falls due after a time.
func (c *call) owe(t Transaction, after time.Duration) Transaction {
	t.ID, t.Player, t.Currency, t.Game = t.newID(), c.named.Name, c.balance.Currency, cmp.Or(t.Game, c.game.Name)
	c.put(newWalletTransaction, t.RoundID, t.Kind.step(), string(t.Kind), t.ID, c.named.Operator,
		c.id, t.Game, int64(t.Amount), c.nowMilli, string(pending), c.nowMilli+after.Milliseconds())
	return t
}

func (c *call) logCall(t Transaction, sent Attempt) {
	c.put(newWalletCall, t.RoundID, t.Kind.step(), sent.Sent.UnixMilli(), sent.Took.Milliseconds(), sent.Outcome(), sent.Failure)
}

// Record notes an attempt at a credit or a rollback. One that failed falls due again after a pause.
func (l *Ledger) Record(ctx context.Context, t Transaction, sent Attempt, pause time.Duration) error {
	return l.writeWith(ctx, needs{brief: true}, func(c *call) error {
		now, dueMilli, endedMilli := done, int64(0), c.nowMilli
		if sent.Failure != "" {
			now, dueMilli, endedMilli = pending, c.nowMilli+pause.Milliseconds(), 0
		}
		c.logCall(t, sent)
		c.put(savedWalletTransaction, string(now), t.Attempts+1, dueMilli, endedMilli, t.RoundID, t.Kind.step())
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
			c.put(savedWalletTransaction, string(pending), t.Attempts, c.nowMilli+lease.Milliseconds(), int64(0), t.RoundID, t.Kind.step())
		}
		return leased, err
	})
}

// Hasten makes all of an operator's credits and rollbacks due now, for a server that has just started.
func (l *Ledger) Hasten(ctx context.Context, operator string) error {
	return l.write(ctx, func(c *call) error {
		return c.exec(`UPDATE wallet_transactions SET due_at = $2 WHERE step = 2 AND round_id IN (SELECT round_id
			FROM wallet_transactions WHERE operator = $1 AND state = 'pending' AND due_at > $2 AND step = 2`+c.lock+`)`,
			operator, c.nowMilli)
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
