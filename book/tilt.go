package book

import "math/big"

// big.Float rounds alike on every processor; float64 does not.
const precisionBits = 128

func newFloat() *big.Float { return new(big.Float).SetPrec(precisionBits) }

// tilt shares weight among the classes so that they return about what is owed.
//
// Of all the distributions with a given mean, the one nearest the prior in
// relative entropy is prior × baseᵖᵃʸᵒᵘᵗ. The mean rises with the base, so
// bisection finds it.
func tilt(classes []*class, weight int64, owed *big.Int) {
	wanted := newFloat().Quo(newFloat().SetInt(owed), newFloat().SetInt64(weight))
	one := newFloat().SetInt64(1)
	side := func(base *big.Float) int {
		_, _, mean := tilted(classes, base)
		return mean.Cmp(wanted)
	}

	// The bracket widens from 1, because large payouts make any other start astronomical.
	near, far := one, one
	start := side(one)
	stride := newFloat().Quo(one, newFloat().SetUint64(uint64(classes[len(classes)-1].payout)+1))
	for widenings := 0; start != 0 && side(far) == start && widenings < 64; widenings++ {
		near, far = far, newFloat().Add(one, stride)
		if start > 0 {
			far.Quo(one, far)
		}
		stride.SetMantExp(stride, 1)
	}
	for range 56 {
		middle := newFloat().Add(near, far)
		if middle.SetMantExp(middle, -1); side(middle) == start {
			near = middle
		} else {
			far = middle
		}
	}

	masses, total, _ := tilted(classes, far)
	perMass := total.Quo(newFloat().SetInt64(weight), total)
	for i, c := range classes {
		share, _ := masses[i].Mul(masses[i], perMass).Int64()
		c.weight = max(share, int64(len(c.rows)))
	}
}

// tilted returns each class's prior × baseᵖᵃʸᵒᵘᵗ, their sum, and the mean payout under them.
func tilted(classes []*class, base *big.Float) (masses []*big.Float, total, mean *big.Float) {
	total, mean = newFloat(), newFloat()
	power, reached := newFloat().SetInt64(1), classes[0].payout
	for _, c := range classes {
		square := newFloat().Set(base)
		for exponent := c.payout - reached; exponent > 0; exponent /= 2 {
			if exponent%2 == 1 {
				power.Mul(power, square)
			}
			square.Mul(square, square)
		}
		reached = c.payout
		mass := newFloat().Mul(power, newFloat().SetInt(c.prior))
		masses = append(masses, mass)
		total.Add(total, mass)
		mean.Add(mean, newFloat().Mul(mass, newFloat().SetUint64(uint64(c.payout))))
	}
	return masses, total, mean.Quo(mean, total)
}
