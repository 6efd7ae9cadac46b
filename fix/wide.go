package fix

import (
	"math"
	"math/bits"
)

// wide is a 128-bit integer in two's complement, for what a Num is too narrow to hold on the way to a result.
type wide struct{ high, low uint64 }

func widen(n int64) wide { return wide{uint64(n >> 63), uint64(n)} }

func unsignedProduct(a, b uint64) wide {
	high, low := bits.Mul64(a, b)
	return wide{high, low}
}

func signedProduct(a, b int64) wide {
	// Taken as unsigned, a negative number is 2⁶⁴ too large, which adds the other to the high word.
	high, low := bits.Mul64(uint64(a), uint64(b))
	return wide{high - uint64(a>>63&b) - uint64(b>>63&a), low}
}

func (w wide) add(other wide) wide {
	low, carry := bits.Add64(w.low, other.low, 0)
	return wide{w.high + other.high + carry, low}
}

func (w wide) sub(other wide) wide {
	low, borrow := bits.Sub64(w.low, other.low, 0)
	return wide{w.high - other.high - borrow, low}
}

// dropFraction returns w/2³², rounded down.
func (w wide) dropFraction() wide {
	return wide{uint64(int64(w.high) >> fractionBits), w.high<<(64-fractionBits) | w.low>>fractionBits}
}

func (w wide) negative() bool { return int64(w.high) < 0 }

// fits reports whether an int64 can hold w.
func (w wide) fits() bool { return w == widen(int64(w.low)) }

// over returns w/divisor without a sign, rounded down. The quotient must fit in 64 bits.
func (w wide) over(divisor uint64) uint64 {
	quotient, _ := bits.Div64(w.high, w.low, divisor)
	return quotient
}

// sqrt returns the root of w, from 0 to 2¹²⁷, rounded down. It is Newton's method, from above.
func (w wide) sqrt() uint64 {
	length := bits.Len64(w.low)
	if w.high != 0 {
		length = 64 + bits.Len64(w.high)
	}
	root := uint64(math.MaxUint64) >> (64 - (length+1)/2)
	for root != 0 {
		quotient := w.over(root)
		if quotient >= root {
			break
		}
		root = quotient + (root-quotient)/2
	}
	return root
}

// magnitude returns |n|, even of the lowest n.
func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

// withSign returns the Num of a raw magnitude, or the end of the range if it is past that.
func withSign(size uint64, negative bool) Num {
	if negative {
		return Num{-int64(min(size, 1<<63))}
	}
	return Num{int64(min(size, math.MaxInt64))}
}

// mulFraction returns a×fraction/2⁶⁴, rounded down.
func mulFraction(a, fraction uint64) uint64 { return unsignedProduct(a, fraction).high }
