package stats

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"

	"example.com/downbeat/book"
)

// Part is some of a mode's rounds. Those with no weight are never drawn, and are in no part.
type Part struct {
	Name string `json:"name"`
	// Rounds is unweighted: how many the book holds.
	Rounds int     `json:"rounds"`
	Chance float64 `json:"probability"`
	RTP    float64 `json:"rtp"`

	weight uint64
}

// tally sums some rounds exactly, so the order in which they are read cannot show.
type tally struct {
	rounds int
	weight uint64
	paid   wide // weight times payout
}

func tallyOf(row book.Row) tally {
	if row.Weight == 0 {
		return tally{}
	}
	return tally{1, row.Weight, product(row.Weight, uint64(row.Payout))}
}

func (t tally) plus(other tally) tally {
	return tally{t.rounds + other.rounds, t.weight + other.weight, t.paid.plus(other.paid)}
}

// span is the payouts from least to most, both included.
type span struct{ least, most book.Multiple }

var allPayouts = span{0, math.MaxUint64}

func (m Mode) tallyIn(s span) (sum tally) {
	for _, outcome := range m.Outcomes {
		if outcome.Payout >= s.least && outcome.Payout <= s.most {
			sum = sum.plus(m.byPayout[outcome.Payout])
		}
	}
	return sum
}

func (m Mode) part(name string, t tally) Part {
	chance, rtp := ratio(wide{0, t.weight}, wide{0, m.weight}), ratio(t.paid, product(m.weight, uint64(m.Cost)))
	return Part{name, t.rounds, chance, rtp, t.weight}
}

// wide is a whole number of 128 bits. A table's weights sum within 64, so their products with payouts sum within these.
type wide struct{ high, low uint64 }

func product(a, b uint64) wide {
	high, low := bits.Mul64(a, b)
	return wide{high, low}
}

func (w wide) plus(other wide) wide {
	low, carry := bits.Add64(w.low, other.low, 0)
	return wide{w.high + other.high + carry, low}
}

func (w wide) compare(other wide) int {
	return cmp.Or(cmp.Compare(w.high, other.high), cmp.Compare(w.low, other.low))
}

func (w wide) big() *big.Int {
	number := new(big.Int).SetUint64(w.high)
	return number.Lsh(number, 64).Or(number, new(big.Int).SetUint64(w.low))
}

// ratio rounds once.
func ratio(over, under wide) float64 {
	value, _ := new(big.Rat).SetFrac(over.big(), under.big()).Float64()
	return value
}
