package ledger

import (
	"math"
	"math/bits"

	"example.com/downbeat/book"
)

// Micros is money, in millionths of a currency's unit.
type Micros int64

// Unit is one whole unit of a currency.
const Unit Micros = 1_000_000

// Balance is what a player has.
type Balance struct {
	Amount   Micros
	Currency string
}

// times returns a multiple of an amount that is not negative, rounded down.
func (m Micros) times(multiple book.Multiple) (Micros, error) {
	high, low := bits.Mul64(uint64(m), uint64(multiple))
	if m < 0 || high >= 50 { // the quotient would need the sign bit
		return 0, ErrOverflow
	}
	product, _ := bits.Div64(high, low, 100)
	return Micros(product), nil
}

// transfer moves money from the house to the player, or back if it is negative.
// Nothing else changes a balance. roundID is nil for money outside a round.
func (t *transaction) transfer(reason string, amount Micros, roundID any) error {
	switch {
	case amount > math.MaxInt64-t.balance.Amount:
		return ErrOverflow
	case t.balance.Amount+amount < 0:
		return ErrLowBalance
	}
	t.balance.Amount += amount
	err := t.exec(`INSERT INTO entries (player_id, round_id, reason, account, amount_micros, created_at)
		VALUES ($1, $2, $3, 'player', $4, $5), ($1, $2, $3, 'house', -$4, $5)`, t.playerID, roundID, reason, amount, t.nowMilli)
	if err != nil {
		return err
	}
	return t.exec(`UPDATE players SET balance_micros = $1 WHERE id = $2`, t.balance.Amount, t.playerID)
}
