package fix

import (
	"math"
	"math/bits"
)

const ln2 = 2977044472 // times 2³², rounded

// Log and Pow keep logarithms to more places than a Num has, since a power multiplies their error.
const (
	logBits = 58
	fineLn2 = 0x2c5c85fdf473de6 // times 2⁵⁸, rounded down
)

// Sqrt returns the square root of a, rounded down. It panics if a is negative.
func (a Num) Sqrt() Num {
	if a.raw < 0 {
		panic("fix: square root of a negative number")
	}
	// The float is only a first guess, and integers have the last word. The
	// square wraps, but its difference from the target is small and so exact.
	root := int64(math.Sqrt(float64(a.raw)) * (1 << (fractionBits / 2))) //simvet:ignore as above
	target := a.raw << fractionBits
	for target-root*root < 0 {
		root--
	}
	for target-(root+1)*(root+1) >= 0 {
		root++
	}
	return Num{root}
}

// Exp returns e to the power a, to within 2e-9 or 2e-9 of the result,
// whichever is more. A result past the range gives the largest Num.
func (a Num) Exp() Num {
	const lowest, highest = -23 * one, 31 * ln2
	if a.raw < lowest {
		return Num{}
	}
	if a.raw >= highest {
		return Num{math.MaxInt64}
	}
	doublings := (a.raw+64*ln2)/ln2 - 64 // the offset makes the division round down
	rest := Num{a.raw - doublings*ln2}
	series := Int(1)
	for term := 11; term > 0; term-- {
		series = Int(1).Add(series.Mul(rest).DivInt(term))
	}
	if doublings < 0 {
		return Num{series.raw >> -doublings}
	}
	return Num{series.raw << doublings}
}

// Log returns the natural logarithm of a, to within a step. It panics unless a is positive.
func (a Num) Log() Num {
	if a.raw <= 0 {
		panic("fix: logarithm of a number that is not positive")
	}
	const spare = logBits - fractionBits
	return Num{(scaledOf(uint64(a.raw)).log() + 1<<(spare-1)) >> spare}
}

// Pow returns a to the power b, to within a step or 3e-10 of the result, whichever is more.
// A whole power that a Num can hold is exact, and a result past the range gives the end of it.
//
// Any number to the power 0 is 1. Pow panics if a is zero and b is negative, or if a is
// negative and b is not whole.
func (a Num) Pow(b Num) Num {
	whole, fraction := magnitude(b.raw)>>fractionBits, magnitude(b.raw)<<fractionBits
	switch {
	case b.raw == 0:
		return Int(1)
	case a.raw == 0 && b.raw < 0:
		panic("fix: zero to a negative power")
	case a.raw == 0:
		return Num{}
	case a.raw < 0 && fraction != 0:
		panic("fix: a negative number to a power that is not whole")
	}
	base := scaledOf(magnitude(a.raw))
	power := base.power(whole)
	if fraction != 0 {
		log := base.log()
		power = power.mul(scaledExp(withSign(mulFraction(magnitude(log), fraction), log < 0).raw))
	}
	if b.raw < 0 {
		power = power.reciprocal()
	}
	return withSign(power.rounded(), a.raw < 0 && whole%2 == 1)
}

// scaled is the positive number mantissa/2⁶³ × 2^exponent: a float, made of integers.
// The mantissa's top bit is set.
type scaled struct {
	mantissa uint64
	exponent int64
}

const scaledOne = 1 << 63

// scaledOf takes a Num's raw magnitude.
func scaledOf(size uint64) scaled {
	zeros := bits.LeadingZeros64(size)
	return scaled{size << zeros, int64(63 - fractionBits - zeros)}
}

// rounded returns the nearest raw magnitude, or the largest that there is.
func (s scaled) rounded() uint64 {
	spare := 63 - fractionBits - s.exponent
	if spare <= 0 {
		return math.MaxUint64
	}
	halves := s.mantissa >> (spare - 1)
	return halves/2 + halves%2
}

func (s scaled) mul(other scaled) scaled {
	p := unsignedProduct(s.mantissa, other.mantissa)
	if p.high >= scaledOne {
		return scaled{p.high, s.exponent + other.exponent + 1}
	}
	return scaled{p.high<<1 | p.low>>63, s.exponent + other.exponent}
}

func (s scaled) reciprocal() scaled {
	if s.mantissa == scaledOne {
		return scaled{scaledOne, -s.exponent}
	}
	return scaled{wide{high: scaledOne}.over(s.mantissa), -s.exponent - 1}
}

// power works by squaring.
func (s scaled) power(n uint64) scaled {
	result := scaled{mantissa: scaledOne}
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			result = result.mul(s)
		}
		s = s.mul(s)
	}
	return result
}

// log returns ln(s)×2⁵⁸, by the series ln(m) = 2(z + z³/3 + z⁵/5 + ...), where z = (m-1)/(m+1).
func (s scaled) log() int64 {
	z := wide{high: (s.mantissa - scaledOne) / 2}.over(s.mantissa/2 + scaledOne/2)
	square := mulFraction(z, z)
	var sum uint64
	for odd := uint64(1); z != 0; odd += 2 {
		sum += z / odd
		z = mulFraction(z, square)
	}
	return s.exponent*fineLn2 + int64(sum>>(63-logBits))
}

// scaledExp is the inverse of [scaled.log], by Taylor's series.
func scaledExp(log int64) scaled {
	doublings, rest := log/fineLn2, log%fineLn2
	if rest < 0 {
		doublings, rest = doublings-1, rest+fineLn2
	}
	var sum uint64
	for n, term := uint64(1), uint64(scaledOne); term != 0; n++ {
		sum += term
		term = mulFraction(term, uint64(rest)<<(64-logBits)) / n
	}
	return scaled{sum, doublings}
}
