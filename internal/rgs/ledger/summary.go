package ledger

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"slices"
	"time"
)

// Turnover is the real-money play of one mode of one game, in one currency.
type Turnover struct {
	Currency, Game, Mode string
	Rounds               int64
	// Bet and Won are millionths, and may pass 64 bits. Won includes wins that are still open.
	Bet, Won *big.Int
}

// Big returns an amount as a sum is held.
func (m Micros) Big() *big.Int { return big.NewInt(int64(m)) }

// halves is a sum of amounts, as the sums of their high and low 32 bits, which SQLite can hold.
type halves struct{ high, low int64 }

func (h halves) whole() *big.Int {
	sum := big.NewInt(h.high)
	return sum.Lsh(sum, 32).Add(sum, big.NewInt(h.low))
}

// Total is the turnover of one edition in a stretch of time.
type Total struct {
	Turnover
	Start   time.Time
	Edition Edition
	// BetSquares and BetCubes sum those powers of each bet, in millionths. The variance and skewness of the wins follow from them.
	BetSquares, BetCubes float64
}

// storedTotal is a Total as it is read.
type storedTotal struct {
	Total
	startHour int64
	bet, won  halves
}

func (t *storedTotal) fields() []any {
	return append([]any{
		&t.startHour, &t.Currency, &t.Game, &t.Rounds, &t.bet.high, &t.bet.low, &t.won.high, &t.won.low,
		&t.BetSquares, &t.BetCubes,
	}, t.Edition.fields()...)
}

// totalsOf sums rows that have the columns of hourly_totals, and a start.
func (o Operator) totalsOf(ctx context.Context, rows string, args ...any) ([]Total, error) {
	stored, err := scan[storedTotal](ctx, o.ledger, `SELECT start, currency, g.name,
			rounds, bet_high, bet_low, won_high, won_low, bet_squares, bet_cubes, `+editionColumns+`
		FROM (SELECT start, currency, game_id, edition_id, sum(rounds) AS rounds,
				sum(bet_squares) AS bet_squares, sum(bet_cubes) AS bet_cubes,
				sum(bet_high) AS bet_high, sum(bet_low) AS bet_low, sum(won_high) AS won_high, sum(won_low) AS won_low
			FROM (`+rows+`) summed GROUP BY 1, 2, 3, 4) sums
		JOIN games g ON g.id = game_id JOIN editions e ON e.id = edition_id ORDER BY 1, 2, 3, e.mode, e.id`, args...)
	totals := make([]Total, len(stored))
	for i, t := range stored {
		t.Start, t.Mode, t.Bet, t.Won = time.UnixMilli(t.startHour*hourMillis).UTC(), t.Edition.Mode, t.bet.whole(), t.won.whole()
		totals[i] = t.Total
	}
	return totals, err
}

// Totals returns the play in each step from one time until before another, oldest first. All three are whole hours.
func (o Operator) Totals(ctx context.Context, from, until time.Time, step time.Duration) ([]Total, error) {
	return o.hourlyTotals(ctx, from.UnixMilli()/hourMillis, until.UnixMilli()/hourMillis, int64(step/time.Hour))
}

// AllTotals yields [Operator.Totals], reading a few steps at a time.
func (o Operator) AllTotals(ctx context.Context, from, until time.Time, step time.Duration) iter.Seq2[Total, error] {
	const stepsAtOnce = 30
	return func(yield func(Total, error) bool) {
		for start := from; start.Before(until); start = start.Add(stepsAtOnce * step) {
			totals, err := o.Totals(ctx, start, start.Add(min(stepsAtOnce*step, until.Sub(start))), step)
			if err != nil {
				yield(Total{}, err)
				return
			}
			for _, total := range totals {
				if !yield(total, nil) {
					return
				}
			}
		}
	}
}

func (o Operator) hourlyTotals(ctx context.Context, fromHour, untilHour, stepHours int64) ([]Total, error) {
	return o.totalsOf(ctx, `SELECT hour - (hour - $2) % $4 AS start, t.* FROM hourly_totals t
		WHERE operator = $1 AND hour >= $2 AND hour < $3`, o.id, fromHour, untilHour, stepHours)
}

// partialTotals reads the rounds themselves, so it is for parts of hours.
func (o Operator) partialTotals(ctx context.Context, fromMilli, untilMilli int64) (totals []Total, err error) {
	hours, err := o.busyHours(ctx, fromMilli, untilMilli)
	for _, hour := range hours {
		some, err := o.totalsOf(ctx, `SELECT 0 AS start, p.currency, r.game_id, r.edition_id, 1 AS rounds,
				0 AS bet_squares, 0 AS bet_cubes,
				debit_micros >> 32 AS bet_high, debit_micros & 4294967295 AS bet_low,
				payout_micros >> 32 AS won_high, payout_micros & 4294967295 AS won_low
			FROM rounds r CROSS JOIN players p WHERE `+playedInHour, o.during(hour)...)
		if err != nil {
			return nil, err
		}
		totals = append(totals, some...)
	}
	return totals, err
}

// Summary sums up the real-money rounds from one time until before another. A zero time is no bound.
func (o Operator) Summary(ctx context.Context, from, until time.Time) ([]Turnover, error) {
	fromMilli, untilMilli := max(from.UnixMilli(), 0), until.UnixMilli()
	if until.IsZero() {
		untilMilli = math.MaxInt64 / hourMillis * hourMillis
	}
	// The whole hours lie between these two, which meet if there is none.
	wholeFrom := min((fromMilli+hourMillis-1)/hourMillis*hourMillis, untilMilli)
	wholeUntil := max(untilMilli/hourMillis*hourMillis, wholeFrom)

	head, headErr := o.partialTotals(ctx, fromMilli, wholeFrom)
	whole, wholeErr := o.hourlyTotals(ctx, wholeFrom/hourMillis, wholeUntil/hourMillis, math.MaxInt64)
	tail, tailErr := o.partialTotals(ctx, wholeUntil, untilMilli)
	if err := cmp.Or(headErr, wholeErr, tailErr); err != nil {
		return nil, err
	}
	var all []Turnover
	for _, t := range slices.Concat(head, whole, tail) {
		place, found := slices.BinarySearchFunc(all, t.Turnover, Turnover.Compare)
		if !found {
			all = slices.Insert(all, place, t.Turnover)
			continue
		}
		sum := &all[place]
		sum.Rounds += t.Rounds
		sum.Bet.Add(sum.Bet, t.Bet)
		sum.Won.Add(sum.Won, t.Won)
	}
	return all, nil
}

// Compare orders turnovers by currency, game and mode.
func (t Turnover) Compare(other Turnover) int {
	return cmp.Or(cmp.Compare(t.Currency, other.Currency), cmp.Compare(t.Game, other.Game), cmp.Compare(t.Mode, other.Mode))
}
