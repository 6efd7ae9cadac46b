package ledger

import (
	"context"
	"math"
	"math/big"
	"time"
)

// Turnover is the real-money play of one mode of a game, in one currency.
type Turnover struct {
	Currency, Game, Mode string
	Rounds               int64
	// Bet and Won are millionths, and may pass 64 bits. Won includes wins that are still open.
	Bet, Won *big.Int
}

// halves is a sum of amounts, as the sums of their high and low 32 bits, which SQLite can hold.
type halves struct{ high, low int64 }

func (h halves) whole() *big.Int {
	sum := big.NewInt(h.high)
	return sum.Lsh(sum, 32).Add(sum, big.NewInt(h.low))
}

// Summary sums up the real-money rounds from one time until before another. A zero time is no bound.
func (o Operator) Summary(ctx context.Context, from, until time.Time) ([]Turnover, error) {
	untilMilli := until.UnixMilli()
	if until.IsZero() {
		untilMilli = math.MaxInt64
	}
	var all []Turnover
	var t Turnover
	var bet, won halves
	err := o.ledger.read(ctx).each(`SELECT currency, g.name, e.mode, count(*),
			sum(debit_micros >> 32), sum(debit_micros & 4294967295), sum(payout_micros >> 32), sum(payout_micros & 4294967295)
		FROM rounds r JOIN players p ON p.id = player_id JOIN editions e ON e.id = edition_id JOIN games g ON g.id = r.game_id
		WHERE operator = $3 AND played_at >= $1 AND played_at < $2 GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`,
		[]any{from.UnixMilli(), untilMilli, o.id},
		[]any{&t.Currency, &t.Game, &t.Mode, &t.Rounds, &bet.high, &bet.low, &won.high, &won.low}, func() error {
			t.Bet, t.Won = bet.whole(), won.whole()
			all = append(all, t)
			return nil
		})
	return all, err
}
