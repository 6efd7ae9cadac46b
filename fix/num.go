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
// panics. Under the build tag fixcheck, whatever would wrap panics too:
//
//	go test -tags fixcheck ./...
//
// A Num is a decimal in JSON and in text, and reads back exactly: see [Parse].
package fix

import (
	"math"
	"math/bits"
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
func Int(n int) Num {
	if checked && !signedProduct(int64(n), one).fits() {
		overflow("Int(%d)", n)
	}
	return Num{int64(n) << fractionBits}
}

// Milli returns n thousandths, rounded toward zero: Milli(1250) is 1.25.
// With a constant argument it costs nothing at run time.
func Milli(n int) Num {
	if checked && !exactQuotient(int64(n), 1000).fits() {
		overflow("Milli(%d)", n)
	}
	return Num{int64(n)/1000*one + int64(n)%1000*one/1000}
}

// Ratio returns n/d, rounded toward zero.
func Ratio(n, d int) Num {
	if checked && !exactQuotient(int64(n), int64(d)).fits() {
		overflow("Ratio(%d, %d)", n, d)
	}
	if n == int(int32(n)) {
		return Num{int64(n) * one / int64(d)}
	}
	return wideRatio(n, d)
}

//go:noinline
func wideRatio(n, d int) Num { return Num{int64(exactQuotient(int64(n), int64(d)).low)} }

// FromRaw returns raw/2³². It is the inverse of [Num.Raw].
func FromRaw(raw int64) Num { return Num{raw} }

// Raw returns a×2³².
func (a Num) Raw() int64 { return a.raw }

// Add returns a+b.
func (a Num) Add(b Num) Num {
	if checked && !widen(a.raw).add(widen(b.raw)).fits() {
		overflow("%v + %v", a, b)
	}
	return Num{a.raw + b.raw}
}

// Sub returns a-b.
func (a Num) Sub(b Num) Num {
	if checked && !widen(a.raw).sub(widen(b.raw)).fits() {
		overflow("%v - %v", a, b)
	}
	return Num{a.raw - b.raw}
}

// Neg returns -a.
func (a Num) Neg() Num {
	if checked && a.raw == math.MinInt64 {
		overflow("-(%v)", a)
	}
	return Num{-a.raw}
}

// Abs returns |a|.
func (a Num) Abs() Num {
	if checked && a.raw == math.MinInt64 {
		overflow("|%v|", a)
	}
	return Num{max(a.raw, -a.raw)}
}

// Mul returns a×b, rounded down. For friction and other decay, use [Num.MulTrunc].
func (a Num) Mul(b Num) Num {
	if checked && !exactProduct(a, b).fits() {
		overflow("%v * %v", a, b)
	}
	return Num{product(a.raw, b.raw)}
}

// MulTrunc returns a×b, rounded toward zero. Both signs round alike, so a speed that is
// scaled by 0.99 on each tick comes to rest. With [Num.Mul], a negative one never does.
func (a Num) MulTrunc(b Num) Num {
	var up int64
	if a.raw^b.raw < 0 && uint32(a.raw*b.raw) != 0 {
		up = 1
	}
	if checked && !exactProduct(a, b).add(widen(up)).fits() {
		overflow("%v * %v", a, b)
	}
	return Num{product(a.raw, b.raw) + up}
}

// product returns a×b/2³², rounded down. It is built from halves, because wasm has no 128-bit product.
func product(a, b int64) int64 {
	const low = 1<<32 - 1
	return a>>32*b + a&low*(b>>32) + int64(uint64(a&low*(b&low))>>32)
}

// MulInt returns a×n.
func (a Num) MulInt(n int) Num {
	if checked && !signedProduct(a.raw, int64(n)).fits() {
		overflow("%v * %d", a, n)
	}
	return Num{a.raw * int64(n)}
}

// Div returns a/b, rounded toward zero.
func (a Num) Div(b Num) Num {
	if checked && !exactQuotient(a.raw, b.raw).fits() {
		overflow("%v / %v", a, b)
	}
	dividend, divisor := magnitude(a.raw), magnitude(b.raw)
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
func (a Num) DivInt(n int) Num {
	if checked && n == -1 && a.raw == math.MinInt64 {
		overflow("%v / -1", a)
	}
	return Num{a.raw / int64(n)}
}

// Mod returns what is left of a when it is divided by b and rounded down. It is exact, and has
// the sign of b, so it wraps an angle or a position: -1 mod 360 is 359. It panics if b is zero.
func (a Num) Mod(b Num) Num {
	rest := a.raw % b.raw
	if rest != 0 && rest^b.raw < 0 {
		rest += b.raw
	}
	return Num{rest}
}

// Lerp returns a+(b-a)×t, rounded toward a. It is a when t is 0 and b when t is 1, however
// far apart they are, and goes on past them for any other t.
func (a Num) Lerp(b, t Num) Num {
	distance := uint64(max(a.raw, b.raw) - min(a.raw, b.raw))
	travel := unsignedProduct(distance, magnitude(t.raw)).dropFraction()
	if b.Less(a) != (t.raw < 0) {
		travel = wide{}.sub(travel)
	}
	if checked && !widen(a.raw).add(travel).fits() {
		overflow("Lerp from %v to %v by %v", a, b, t)
	}
	return Num{a.raw + int64(travel.low)}
}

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

// Ceil returns the smallest whole number that is not below a.
func (a Num) Ceil() int { return a.Floor() + int(min(uint32(a.raw), 1)) }

// Round returns the nearest whole number; a half rounds up.
func (a Num) Round() int { return int((a.raw>>(fractionBits-1) + 1) >> 1) }

// Float returns the nearest float64. It is for showing a number: nothing
// computed from the result belongs in a simulation.
//
//simvet:ignore it is the way out
func (a Num) Float() float64 { return float64(a.raw) / one }
