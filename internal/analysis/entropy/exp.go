package entropy

import "math"

// widest keeps every mass, and every product of masses and payouts, finite and above 0.
const widest = 200

// exp is within two units in the last place, between -widest and widest, and is level outside them.
func exp(x float64) float64 {
	// The high part has few enough bits for its products to be exact.
	const ln2High = 0x1.62e42feep-1
	const ln2Low = math.Ln2 - ln2High
	x = min(max(x, -widest), widest)
	doublings := math.Floor(Product(x, math.Log2E) + 0.5)
	rest := x - Product(doublings, ln2High) - Product(doublings, ln2Low)
	sum := 0.0
	for _, coefficient := range &taylor {
		sum = Product(sum, rest) + coefficient
	}
	return Product(sum, math.Float64frombits(uint64(1023+int64(doublings))<<52))
}

// taylor is 1/13! down to 1/0!.
var taylor = [...]float64{
	1. / 6227020800, 1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320, 1. / 5040,
	1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1, 1,
}
