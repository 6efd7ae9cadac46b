// Package fix provides fixed-point numbers and vectors that give the same
// bits on every processor.
//
// Floats do not: Go may fuse a*b+c into one instruction, and the functions of
// package math differ between targets. A simulation that must repeat exactly
// keeps its quantities in a [Num] or a [Vec2], and turns them into floats only
// to draw them.
//
// A Num has 32 bits on each side of the point: a range of about ±2.1e9 in
// steps of 2.3e-10. As with Go's integers, overflow wraps and division by zero
// panics.
package fix

import (
	"math/bits"
	"strconv"
)

const (
	fractionBits = 32
	one          = 1 << fractionBits
)

// Num is a Q32.32 number. The zero value is 0, and == compares two of them.
//
// It is a struct so that a*b, which would be wrong by a factor of 2³², does
// not compile.
type Num struct{ raw int64 }

// Int returns the whole number n.
func Int(n int) Num { return Num{int64(n) << fractionBits} }

// Milli returns n thousandths, rounded toward zero: Milli(1250) is 1.25.
// With a constant argument it costs nothing at run time. |n| must be below 2³¹.
func Milli(n int) Num { return Int(n).DivInt(1000) }

// Ratio returns n/d, rounded toward zero. |n| must be below 2³¹.
func Ratio(n, d int) Num { return Int(n).DivInt(d) }

// FromRaw returns raw/2³². It is the inverse of [Num.Raw].
func FromRaw(raw int64) Num { return Num{raw} }

// Raw returns a×2³².
func (a Num) Raw() int64 { return a.raw }

// Add returns a+b.
func (a Num) Add(b Num) Num { return Num{a.raw + b.raw} }

// Sub returns a-b.
func (a Num) Sub(b Num) Num { return Num{a.raw - b.raw} }

// Neg returns -a.
func (a Num) Neg() Num { return Num{-a.raw} }

// Abs returns |a|.
func (a Num) Abs() Num { return Num{max(a.raw, -a.raw)} }

// Mul returns a×b, rounded down.
func (a Num) Mul(b Num) Num {
	// Built from halves, because wasm has no 128-bit product.
	low := int64(uint32(a.raw))
	return Num{a.raw>>32*b.raw + low*(b.raw>>32) + int64(uint64(low)*uint64(uint32(b.raw))>>32)}
}

// MulInt returns a×n.
func (a Num) MulInt(n int) Num { return Num{a.raw * int64(n)} }

// Div returns a/b, rounded toward zero.
func (a Num) Div(b Num) Num {
	dividend, divisor := uint64(a.Abs().raw), uint64(b.Abs().raw)
	high := dividend >> fractionBits
	if high >= divisor {
		high %= divisor // the quotient overflows: keep its low 64 bits
	}
	quotient, _ := bits.Div64(high, dividend<<fractionBits, divisor)
	if a.raw^b.raw < 0 {
		quotient = -quotient
	}
	return Num{int64(quotient)}
}

// DivInt returns a/n, rounded toward zero.
func (a Num) DivInt(n int) Num { return Num{a.raw / int64(n)} }

// Less reports whether a < b.
func (a Num) Less(b Num) bool { return a.raw < b.raw }

// Greater reports whether a > b.
func (a Num) Greater(b Num) bool { return a.raw > b.raw }

// Sign returns -1, 0 or 1 as a is negative, zero or positive.
func (a Num) Sign() int { return int(a.raw>>63) | int(uint64(-a.raw)>>63) }

// Min returns the smaller of a and b.
func (a Num) Min(b Num) Num { return Num{min(a.raw, b.raw)} }

// Max returns the larger of a and b.
func (a Num) Max(b Num) Num { return Num{max(a.raw, b.raw)} }

// Clamp returns a held between low and high.
func (a Num) Clamp(low, high Num) Num { return a.Max(low).Min(high) }

// Floor returns the largest whole number that is not above a.
func (a Num) Floor() int { return int(a.raw >> fractionBits) }

// Round returns the nearest whole number; a half rounds up.
func (a Num) Round() int { return Num{a.raw + one/2}.Floor() }

// Float returns the nearest float64. It is for showing a number: nothing
// computed from the result belongs in a simulation.
//
//simvet:ignore it is the way out
func (a Num) Float() float64 { return float64(a.raw) / one }

// String returns the shortest decimal that lies within one step of a, so that
// Milli(1260) prints as 1.26.
//
//simvet:ignore it only prints
func (a Num) String() string {
	const mostDecimals = 10
	exact := a.Float()
	for decimals := range mostDecimals {
		text := strconv.FormatFloat(exact, 'f', decimals, 64)
		shown, _ := strconv.ParseFloat(text, 64)
		if int64(shown*one) == a.raw {
			return text
		}
	}
	return strconv.FormatFloat(exact, 'f', mostDecimals, 64)
}
