package approval

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"

	"example.com/downbeat/book"
)

// odds is a mode's table, summed by payout. Its figures are exact fractions,
// because a book that was weighed to a limit lies right on it.
type odds struct {
	cost                book.Multiple
	rounds, zeroWeights int
	total, heaviest     uint64 // weights
	// listed is every payout in the table, rising, and drawn is those with any weight.
	listed, drawn []outcome
}

type outcome struct {
	payout book.Multiple
	rounds int
	weight uint64
}

// oddsOf takes a table as [book.Mode.ReadTable] gives it.
func oddsOf(rows []book.Row, cost book.Multiple) odds {
	o := odds{cost: cost, rounds: len(rows)}
	byPayout := map[book.Multiple]outcome{}
	for _, row := range rows {
		sum := byPayout[row.Payout]
		byPayout[row.Payout] = outcome{row.Payout, sum.rounds + 1, sum.weight + row.Weight}
		o.total, o.heaviest = o.total+row.Weight, max(o.heaviest, row.Weight)
		if row.Weight == 0 {
			o.zeroWeights++
		}
	}
	for _, payout := range slices.Sorted(maps.Keys(byPayout)) {
		o.listed = append(o.listed, byPayout[payout])
	}
	o.drawn = slices.DeleteFunc(slices.Clone(o.listed), func(o outcome) bool { return o.weight == 0 })
	return o
}

func (o odds) maxWin() outcome { return o.drawn[len(o.drawn)-1] }

// from returns the outcomes that pay at least so many bets.
func (o odds) from(bets *big.Rat) []outcome {
	first, _ := slices.BinarySearchFunc(o.drawn, bets, func(o outcome, bets *big.Rat) int { return times(o.payout).Cmp(bets) })
	return o.drawn[first:]
}

func (o odds) wins() []outcome { return o.from(times(1)) }

func (o odds) chance(outcomes []outcome) *big.Rat {
	var weight uint64
	for _, outcome := range outcomes {
		weight += outcome.weight
	}
	return ratio(weight, o.total)
}

// moment is the outcomes' part of the mean of a power of the payout, in bets.
func (o odds) moment(outcomes []outcome, power int) *big.Rat {
	var sum, term, payout big.Int
	for _, outcome := range outcomes {
		term.SetUint64(outcome.weight)
		for range power {
			term.Mul(&term, payout.SetUint64(uint64(outcome.payout)))
		}
		sum.Add(&sum, &term)
	}
	moment := new(big.Rat).SetFrac(&sum, term.SetUint64(o.total))
	for range power {
		moment.Mul(moment, times(1))
	}
	return moment
}

// returned is the outcomes' part of the mean payout, in bets.
func (o odds) returned(outcomes []outcome) *big.Rat { return o.moment(outcomes, 1) }

func (o odds) perCost(bets *big.Rat) *big.Rat { return new(big.Rat).Quo(bets, times(o.cost)) }

func (o odds) rtp() *big.Rat { return o.perCost(o.returned(o.drawn)) }

// std is over the cost. Its root has far more digits than the bounds that it meets.
func (o odds) std() *big.Rat {
	const precisionBits = 200
	mean, variance := o.returned(o.drawn), o.moment(o.drawn, 2)
	variance.Sub(variance, mean.Mul(mean, mean))
	root := new(big.Float).SetPrec(precisionBits).SetRat(variance)
	std, _ := root.Sqrt(root).Rat(nil)
	return o.perCost(std)
}

// tail returns the luckiest share of plays, with the whole of the payout on its edge. That is the
// lowest payout to be beaten by no more than the share, so a share that ends between two takes in the lower.
func (o odds) tail(share *big.Rat) []outcome {
	product := new(big.Rat).Mul(share, ratio(o.total, 1))
	within := new(big.Int).Quo(product.Num(), product.Denom()).Uint64()
	edge := len(o.drawn) - 1
	for above := o.drawn[edge].weight; edge > 0 && above <= within; above += o.drawn[edge].weight {
		edge--
	}
	return o.drawn[edge:]
}

// gaps counts the doublings from a payout up to the maximum win in which nothing is drawn.
func (o odds) gaps(start book.Multiple) (count int) {
	for least := start; least <= o.maxWin().payout/2; least *= 2 {
		if o.from(times(least))[0].payout >= 2*least {
			count++
		}
	}
	return count
}

func ratio(a, b uint64) *big.Rat {
	return new(big.Rat).SetFrac(new(big.Int).SetUint64(a), new(big.Int).SetUint64(b))
}

func whole(count int) *big.Rat { return big.NewRat(int64(count), 1) }

func times(multiple book.Multiple) *big.Rat { return ratio(uint64(multiple), 100) }

// decimal returns a figure as it was typed: 0.001 is a thousandth, which no float is.
func decimal(figure float64) *big.Rat {
	finite := min(max(figure, -math.MaxFloat64), math.MaxFloat64)
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(finite, 'g', -1, 64))
	return exact
}

func float(exact *big.Rat) float64 {
	value, _ := exact.Float64()
	return value
}
