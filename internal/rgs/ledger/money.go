package ledger

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"example.com/downbeat/book"
)

// Micros is money, in millionths of a currency's unit.
type Micros int64

// Unit is one whole unit of a currency.
const Unit Micros = 1_000_000

// Balance is what a player has.
type Balance struct {
	Amount   Micros `json:"amount"`
	Currency string `json:"currency"`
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

// over returns the largest amount of which m is at least that multiple. It must fit.
func (m Micros) over(multiple book.Multiple) Micros {
	high, low := bits.Mul64(uint64(m), 100)
	quotient, _ := bits.Div64(high, low, uint64(multiple))
	return Micros(quotient)
}

// reason says why money moved.
type reason string

const (
	bet    reason = "bet"
	win    reason = "win"
	credit reason = "credit"
	debit  reason = "debit"
)

// counterparty is the account on the other side of a movement.
func counterparty(why reason, demo bool) string {
	switch {
	case demo:
		return "demo"
	case why == bet || why == win:
		return "house"
	default:
		return "operator"
	}
}

// afford refuses a change that would leave the balance below zero, or with no room for the open wins and one more.
func (c *call) afford(change, win Micros) error {
	room := math.MaxInt64 - c.balance.Amount - c.owed
	switch {
	case change < -c.balance.Amount:
		return ErrLowBalance
	case change > room || win > room-change:
		return ErrOverflow
	}
	return nil
}

// move gives money to the player, or takes it if it is negative, and saves the player. Nothing else changes
// a balance. It returns the two entries that its caller must write. roundID is nil outside a round.
func (c *call) move(why reason, amount Micros, roundID any) (own, other []any, err error) {
	if err := c.afford(amount, 0); err != nil {
		return nil, nil, err
	}
	c.balance.Amount += amount
	c.savePlayer()
	return []any{c.id, roundID, string(why), "player", int64(amount), c.nowMilli},
		[]any{c.id, roundID, string(why), counterparty(why, c.demo()), int64(-amount), c.nowMilli}, nil
}

// transfer moves money, and enters it.
func (c *call) transfer(why reason, amount Micros, roundID any) error {
	own, other, err := c.move(why, amount, roundID)
	if err == nil {
		c.put(newEntry, own...)
		c.put(newEntry, other...)
	}
	return err
}

// inUnits writes an amount that is not negative for people, as in "12.5".
func (m Micros) inUnits() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%06d", m/Unit, m%Unit), "0"), ".")
}
