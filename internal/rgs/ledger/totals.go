package ledger

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"
)

const hourMillis = int64(time.Hour / time.Millisecond)

// totals is what a transaction's real-money rounds add to hourly_totals.
type totals map[totalKey]*total

type totalKey struct {
	operator, currency      string
	hour, gameID, editionID int64
}

type total struct {
	rounds, firstRoundID, lastRoundID int64
	bet, won                          halves
	betSquares, betCubes              float64 // statistics, and no money
}

const addToTotal = `ON CONFLICT (operator, hour, game_id, edition_id, currency, lane) DO UPDATE SET
	rounds = t.rounds + excluded.rounds,
	bet_squares = t.bet_squares + excluded.bet_squares, bet_cubes = t.bet_cubes + excluded.bet_cubes,
	bet_high = t.bet_high + excluded.bet_high, bet_low = t.bet_low + excluded.bet_low,
	won_high = t.won_high + excluded.won_high, won_low = t.won_low + excluded.won_low,
	first_round_id = CASE WHEN excluded.first_round_id < t.first_round_id THEN excluded.first_round_id ELSE t.first_round_id END,
	last_round_id = CASE WHEN excluded.last_round_id > t.last_round_id THEN excluded.last_round_id ELSE t.last_round_id END`

func (h halves) plus(amount Micros) halves {
	return halves{h.high + int64(amount>>32), h.low + int64(amount&math.MaxUint32)}
}

func (all totals) add(key totalKey, roundID int64, cost, payout Micros) {
	t := all[key]
	if t == nil {
		t = &total{firstRoundID: roundID}
		all[key] = t
	}
	t.rounds++
	t.firstRoundID, t.lastRoundID = min(t.firstRoundID, roundID), max(t.lastRoundID, roundID)
	t.bet, t.won = t.bet.plus(cost), t.won.plus(payout)
	square := float64(cost) * float64(cost)
	t.betSquares, t.betCubes = t.betSquares+square, t.betCubes+square*float64(cost)
}

// gather gives the rows in one order, so that two transactions in a lane cannot deadlock.
func (all totals) gather(into *gathered, lane int) {
	inOrder := func(a, b totalKey) int {
		return cmp.Or(cmp.Compare(a.operator, b.operator), cmp.Compare(a.currency, b.currency),
			cmp.Compare(a.hour, b.hour), cmp.Compare(a.gameID, b.gameID), cmp.Compare(a.editionID, b.editionID))
	}
	for _, key := range slices.SortedFunc(maps.Keys(all), inOrder) {
		t := all[key]
		into.add(addedTotal, []any{
			key.operator, key.hour, key.gameID, key.editionID, key.currency, int64(lane),
			t.rounds, t.bet.high, t.bet.low, t.won.high, t.won.low, t.betSquares, t.betCubes, t.firstRoundID, t.lastRoundID,
		})
	}
}
