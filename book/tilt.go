package book

import (
	"math/big"
	"slices"
)

// big.Float rounds alike on every processor; float64 does not.
const precisionBits = 128

func newFloat() *big.Float { return new(big.Float).SetPrec(precisionBits) }

// tilt shares weight among the classes so that they return about what is owed.
//
// Of all the distributions with a given mean, the one nearest the prior in
// relative entropy is prior × ratioᵈ, where d is a payout's distance from the
// end toward which the mean must move. The smaller the ratio, the further it
// moves, so bisection from 0 to 1 finds it.
func tilt(classes []*class, weight int64, owed *big.Int) {
	const exactBits = 60 // of the mean; no weight can show more
	wanted := newFloat().Quo(newFloat().SetInt(owed), newFloat().SetInt64(weight))
	near, far := newFloat().SetInt64(1), newFloat()
	masses, total, mean := tilted(classes, near)
	side := mean.Cmp(wanted)
	if side < 0 {
		classes = slices.Clone(classes)
		slices.Reverse(classes)
	}
	for step := 0; side != 0 && step < precisionBits; step++ {
		middle := newFloat().Add(near, far)
		masses, total, mean = tilted(classes, middle.SetMantExp(middle, -1))
		miss := mean.Sub(mean, wanted)
		if miss.Sign() == 0 || miss.MantExp(nil) < wanted.MantExp(nil)-exactBits {
			break
		} else if miss.Sign() == side {
			near = middle
		} else {
			far = middle
		}
	}

	perMass := total.Quo(newFloat().SetInt64(weight), total)
	for i, c := range classes {
		share, _ := masses[i].Mul(&masses[i], perMass).Int64()
		c.weight = max(share, int64(len(c.rows)))
	}
}

// tilted returns each class's prior × ratioᵈ, with d measured from the first
// class, and then their sum and the mean payout under them.
func tilted(classes []*class, ratio *big.Float) (masses []big.Float, total, mean *big.Float) {
	const negligibleBits = -256 // adding anything smaller changes nothing, and is slow
	masses, total, mean = make([]big.Float, len(classes)), newFloat(), newFloat()
	factor, term, reached := newFloat().SetInt64(1), newFloat(), classes[0].payout
	strides := map[Multiple]*big.Float{} // by gap, as few gaps differ
	for i, c := range classes {
		gap := max(c.payout, reached) - min(c.payout, reached)
		if strides[gap] == nil {
			strides[gap] = power(ratio, uint64(gap))
		}
		reached = c.payout
		factor.Mul(factor, strides[gap])
		if factor.Sign() == 0 || factor.MantExp(nil) < negligibleBits {
			break
		}
		mass := masses[i].SetPrec(precisionBits).Mul(factor, term.SetInt(c.prior))
		total.Add(total, mass)
		mean.Add(mean, term.Mul(mass, term.SetUint64(uint64(c.payout))))
	}
	return masses, total, mean.Quo(mean, total)
}

func power(base *big.Float, exponent uint64) *big.Float {
	result, square := newFloat().SetInt64(1), newFloat().Set(base)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result.Mul(result, square)
		}
		square.Mul(square, square)
	}
	return result
}
