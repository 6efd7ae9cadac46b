package ledger

import (
	"context"
	"iter"
	"time"
)

// WalletTransaction is one thing that was asked of an operator's wallet.
type WalletTransaction struct {
	RoundID int64
	// Step is 1 for a debit, and 2 for its credit or rollback.
	Step                   int
	ID, Kind, State        string
	Player, Game, Currency string
	Amount                 Micros
	Attempts               int64
	// Due holds only while it is pending, and Ended only afterwards.
	Created, Due, Ended time.Time
	// LastError is what the wallet refused its latest call with, or what else went wrong with that.
	LastError string
}

func (t *WalletTransaction) fields() []any {
	return []any{
		&t.RoundID, &t.Step, &t.ID, &t.Kind, &t.State, &t.Player, &t.Game, &t.Currency, &t.Amount, &t.Attempts,
		(*unixMilli)(&t.Created), (*unixMilli)(&t.Due), (*unixMilli)(&t.Ended), &t.LastError,
	}
}

// EndedByHand reports whether a person resolved it, as paid or as unpaid.
func (t WalletTransaction) EndedByHand() bool {
	return state(t.State) == resolved || state(t.State) == unpaid
}

// listTransactions returns those that are chosen by a condition, and any order and limit that follow it.
func (c *call) listTransactions(chosen, order string, args ...any) ([]WalletTransaction, error) {
	return readRows[WalletTransaction](c, `SELECT round_id, step, transaction_id, kind, state, p.name, game_name, p.currency,
			amount_micros, attempts, w.created_at, due_at, ended_at,
			coalesce((SELECT detail FROM wallet_calls WHERE round_id = w.round_id AND step = w.step ORDER BY sent_at DESC LIMIT 1), '')
		FROM (SELECT * FROM wallet_transactions WHERE `+chosen+`) w CROSS JOIN players p
		WHERE p.id = w.player_id ORDER BY `+order, args...)
}

// RoundTransactions returns a round's debit, and then any credit or rollback.
func (o Operator) RoundTransactions(ctx context.Context, roundID int64) ([]WalletTransaction, error) {
	return o.ledger.read(ctx).listTransactions(`operator = $1 AND round_id = $2`, `step`, o.id, roundID)
}

// FailedBets returns a player's latest debits that were refused or given up. They have no rounds.
func (o Operator) FailedBets(ctx context.Context, name string, most int) ([]WalletTransaction, error) {
	return o.ledger.read(ctx).listTransactions(
		`player_id = `+namedPlayer+` AND state <> 'done' AND state <> 'pending' AND step = 1 ORDER BY round_id DESC LIMIT $3`,
		`round_id DESC`, o.id, name, most)
}

// PlayerStuck returns a player's oldest stuck transactions.
func (o Operator) PlayerStuck(ctx context.Context, name string, most int) ([]WalletTransaction, error) {
	c := o.ledger.read(ctx)
	return c.listTransactions(`player_id = (SELECT id FROM players WHERE operator = $2 AND name = $3)
		AND state <> 'done' AND (`+stuck+`) ORDER BY round_id LIMIT $4`, `round_id`, c.stuckBefore(), o.id, name, most)
}

// Stuck returns the oldest stuck transactions of the rounds after one. A round has at most one that is pending.
func (o Operator) Stuck(ctx context.Context, afterRoundID int64, most int) ([]WalletTransaction, error) {
	c := o.ledger.read(ctx)
	// The sums keep both databases to the index of what is pending, and off that of every round.
	return c.listTransactions(`operator = $2 AND (`+stuck+`) AND round_id + 0 > $3 ORDER BY round_id + 0 LIMIT $4`,
		`round_id`, c.stuckBefore(), o.id, afterRoundID, most)
}

// AllStuck yields every stuck transaction, oldest first.
func (o Operator) AllStuck(ctx context.Context) iter.Seq2[WalletTransaction, error] {
	return inPages(func(after WalletTransaction) ([]WalletTransaction, error) {
		ctx, cancel := context.WithTimeout(ctx, longestScan)
		defer cancel()
		return o.Stuck(ctx, after.RoundID, reportPageRows)
	})
}

// CountStuck returns how many transactions are stuck.
func (o Operator) CountStuck(ctx context.Context) (count int64, err error) {
	c := o.ledger.read(ctx)
	err = c.row(`SELECT count(*) FROM wallet_transactions WHERE operator = $2 AND (`+stuck+`)`, c.stuckBefore(), o.id).Scan(&count)
	return count, err
}

// WalletCall is one sending of a transaction.
type WalletCall struct {
	Sent            time.Time
	TookMillis      int64
	Outcome, Detail string
}

func (w *WalletCall) fields() []any {
	return []any{(*unixMilli)(&w.Sent), &w.TookMillis, &w.Outcome, &w.Detail}
}

// Calls returns a transaction's calls, oldest first.
func (o Operator) Calls(ctx context.Context, t WalletTransaction) ([]WalletCall, error) {
	return readRows[WalletCall](o.ledger.read(ctx), `SELECT sent_at, took_millis, outcome, detail FROM wallet_calls
		WHERE round_id = $2 AND step = $3 AND $1 = (SELECT operator FROM wallet_transactions WHERE round_id = $2 AND step = $3)
		ORDER BY sent_at`, o.id, t.RoundID, t.Step)
}
