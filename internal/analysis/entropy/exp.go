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
	// Taylor's series to the 13th power, in short runs that a processor can work on side by side.
	square := Product(rest, rest)
	fourth := Product(square, square)
	low := rest + Product(square, (1./2+Product(rest, 1./6))+Product(square, 1./24+Product(rest, 1./120)))
	middle := (1./720 + Product(rest, 1./5040)) + Product(square, 1./40320+Product(rest, 1./362880))
	high := (1./3628800 + Product(rest, 1./39916800)) + Product(square, 1./479001600+Product(rest, 1./6227020800))
	sum := 1 + (low + Product(Product(fourth, square), middle+Product(fourth, high)))
	return Product(sum, math.Float64frombits(uint64(1023+int64(doublings))<<52))
}

// Divergence returns the relative entropy of some masses from their priors.
func Divergence(masses, priors []float64) (sum float64) {
	for i, mass := range masses {
		if mass > 0 {
			sum += Product(mass, log(mass/priors[i]))
		}
	}
	return sum
}

// log is by Newton's method, from the number's power of 2.
func log(x float64) float64 {
	_, doublings := math.Frexp(x)
	y := Product(float64(doublings)-0.5, math.Ln2)
	for range 5 {
		y += Product(x, exp(-y)) - 1
	}
	return y
}
