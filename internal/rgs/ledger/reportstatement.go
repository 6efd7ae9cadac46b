package ledger

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"time"
)

// A statement shows a day as it stood at its end. It is made only of times that are written once, so nothing
// that happens later can change it. A wallet's transaction counts on the day that it ended, and is listed as
// pending on each earlier day of its life. A round in this ledger counts, with its win, on the day that it was played.

// closingTime outlasts any transaction that was under way at midnight, and any likely difference between clocks.
const closingTime = 5 * time.Minute

// Statement is the sums of one day, in UTC.
type Statement struct {
	// Final is false until a little after the day's end.
	Final  bool
	Totals []StatementTotal
}

// Heading is what the lines of a statement are summed by.
type Heading struct {
	// Game is empty for a deposit or a withdrawal.
	Currency, Game string
	// Kind is debit, credit or rollback in a wallet, and bet, win, deposit or withdrawal in this ledger.
	Kind string
	// State is a wallet transaction's at the day's end, or else done, or open for a win that had yet to be credited.
	State string
}

// IsTransfer is true of deposits and withdrawals, and false of what belongs to a round.
func (h Heading) IsTransfer() bool { return h.Kind == "deposit" || h.Kind == "withdrawal" }

func (h Heading) compare(other Heading) int {
	return cmp.Or(cmp.Compare(h.Currency, other.Currency), cmp.Compare(h.Game, other.Game),
		cmp.Compare(h.Kind, other.Kind), cmp.Compare(h.State, other.State))
}

// StatementTotal is the sum of the lines with one heading.
type StatementTotal struct {
	Heading
	Count  int64
	Amount *big.Int
	halves
}

func (t *StatementTotal) fields() []any {
	return []any{&t.Currency, &t.Game, &t.Kind, &t.State, &t.Count, &t.high, &t.low}
}

// StatementLine is one transaction of a day.
type StatementLine struct {
	Heading
	// TransactionID is a wallet's, or a transfer's key. It is empty for a bet or a win in this ledger. RoundID is 0 outside a round.
	TransactionID string
	RoundID       int64
	Player        string
	Amount        Micros
	// Ended is zero if it had not ended by the day's end.
	Began, Ended time.Time

	major, minor int64 // its place in its part
}

func (l *StatementLine) fields() []any {
	return []any{
		&l.Currency, &l.Game, &l.Kind, &l.State, &l.TransactionID, &l.RoundID, &l.Player, &l.Amount,
		(*unixMilli)(&l.Began), (*unixMilli)(&l.Ended), &l.major, &l.minor,
	}
}

// DayIsClosed reports whether the statement of the day that begins at a time can no longer change.
func (o Operator) DayIsClosed(day time.Time) bool {
	return o.ledger.now().After(day.AddDate(0, 0, 1).Add(closingTime))
}

// Statement returns the sums of the day that begins at a time.
func (o Operator) Statement(ctx context.Context, day time.Time) (Statement, error) {
	s := Statement{Final: o.DayIsClosed(day)}
	parts, err := o.statementParts(ctx, day)
	for _, part := range parts {
		totals, err := scan[StatementTotal](ctx, o.ledger, `SELECT currency, game, kind, state,
			count(*), sum(amount >> 32), sum(amount & 4294967295) FROM (`+part.query+`) line GROUP BY 1, 2, 3, 4`, part.args...)
		if err != nil {
			return Statement{}, err
		}
		for _, total := range totals {
			s.add(total)
		}
	}
	return s, err
}

func (s *Statement) add(total StatementTotal) {
	place, found := slices.BinarySearchFunc(s.Totals, total.Heading, StatementTotal.compare)
	if !found {
		s.Totals = slices.Insert(s.Totals, place, StatementTotal{Heading: total.Heading, Amount: new(big.Int)})
	}
	sum := &s.Totals[place]
	sum.Count += total.Count
	sum.Amount.Add(sum.Amount, total.whole())
}

// StatementLines yields the lines that [Operator.Statement] sums.
func (o Operator) StatementLines(ctx context.Context, day time.Time) iter.Seq2[StatementLine, error] {
	parts := func() ([]statementPart, error) { return o.statementParts(ctx, day) }
	return inTurn(parts, func(part statementPart) iter.Seq2[StatementLine, error] {
		query := fmt.Sprintf(`SELECT currency, game, kind, state, transaction_id, round_id, player, amount, began, ended, major, minor
			FROM (%s) line WHERE major > $2 OR minor > $%d ORDER BY major, minor LIMIT %d`,
			part.query, len(part.args)+1, reportPageRows)
		return inPages(func(after StatementLine) ([]StatementLine, error) {
			args := append(slices.Clone(part.args), after.minor)
			if after.major != 0 {
				args[1] = after.major
			}
			return scan[StatementLine](ctx, o.ledger, query, args...)
		})
	})
}
