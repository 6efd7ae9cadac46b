package fix

import "math"

// Each is the constant times 2³², rounded.
const (
	pi     = 13493037705
	halfPi = 6746518852
)

// farAngle is the raw angle from which halfPi is too coarse to count quarter turns by. Nearer
// ones must go on using it, since fingerprints depend on their results.
const farAngle = 1 << 22 * one

// Pi returns π.
func Pi() Num { return Num{pi} }

// Degrees returns an angle of n degrees, in radians.
func Degrees(n int) Num { return Pi().MulInt(n / 180).Add(Num{pi * int64(n%180) / 180}) }

// Sin returns the sine of a radians. See [Heading] for its accuracy.
func (a Num) Sin() Num { return Heading(a).Y }

// Cos returns the cosine of a radians. See [Heading] for its accuracy.
func (a Num) Cos() Num { return Heading(a).X }

// Heading returns the unit vector at an angle, in radians anticlockwise from
// the X axis. It is right to 2e-9 within a turn of zero, and loses up to
// 3e-10 more with each further turn, as far as 2²² radians, where that comes to
// 1.7e-4. From there on it is right to 2e-9 again.
func Heading(angle Num) Vec2 {
	size := magnitude(angle.raw)
	quarters := (size + halfPi/2) / halfPi
	x := Num{int64(size - quarters*halfPi)}
	if size >= farAngle {
		far := reduce(size)
		quarters, x = far.quarters, withSign(far.rest>>fractionBits, far.short)
	}
	square := x.Mul(x)

	// Taylor series, nested. Past these terms nothing shows within ±π/4.
	unit := Int(1)
	sin := unit.Sub(square.DivInt(10 * 11))
	sin = unit.Sub(sin.Mul(square).DivInt(8 * 9))
	sin = unit.Sub(sin.Mul(square).DivInt(6 * 7))
	sin = unit.Sub(sin.Mul(square).DivInt(4 * 5))
	sin = unit.Sub(sin.Mul(square).DivInt(2 * 3)).Mul(x)
	cos := unit.Sub(square.DivInt(9 * 10))
	cos = unit.Sub(cos.Mul(square).DivInt(7 * 8))
	cos = unit.Sub(cos.Mul(square).DivInt(5 * 6))
	cos = unit.Sub(cos.Mul(square).DivInt(3 * 4))
	cos = unit.Sub(cos.Mul(square).DivInt(2))

	heading := Vec2{cos, sin}
	for range quarters & 3 {
		heading = heading.Perp()
	}
	if angle.raw < 0 {
		heading.Y = heading.Y.Neg()
	}
	return heading
}

// reduced is an angle as the nearest number of quarter turns, and what is left.
type reduced struct {
	quarters uint64
	rest     uint64 // radians times 2⁶⁴, at most π/4
	short    bool   // whether the rest is to be taken away
}

// reduce takes an angle's raw magnitude, and loses nothing however many turns that is.
func reduce(size uint64) reduced {
	const (
		twoOverPiHigh, twoOverPiLow = 0xa2f9836e4e441529, 0xfc2757d1f534ddc0 // times 2¹²⁸
		quarterPi                   = 0xc90fdaa22168c234                     // times 2⁶⁴
	)
	inQuarters := unsignedProduct(size, twoOverPiHigh).add(wide{low: mulFraction(size, twoOverPiLow)}).dropFraction()
	part := int64(inQuarters.low) // negative from a half upward, and then counted from the next quarter
	return reduced{
		quarters: inQuarters.high + inQuarters.low>>63,
		rest:     2 * mulFraction(magnitude(part), quarterPi),
		short:    part < 0,
	}
}

// Tan returns the tangent of a radians, to within a step or 1e-9 of the result,
// whichever is more. A result past the range gives the end of it.
func (a Num) Tan() Num {
	angle := reduce(magnitude(a.raw))

	// Taylor series, nested, in units of 2⁻⁶³: beside a pole, a Num's own places are too few.
	square := mulFraction(angle.rest, angle.rest)
	sin, cos := uint64(scaledOne), uint64(scaledOne)
	for n := uint64(14); n > 0; n -= 2 {
		sin = scaledOne - mulFraction(sin, square)/(n*(n+1))
		cos = scaledOne - mulFraction(cos, square)/(n*(n-1))
	}
	sin = mulFraction(sin, angle.rest)

	negative := angle.short != (a.raw < 0)
	if angle.quarters%2 == 1 {
		sin, cos, negative = cos, sin, !negative
	}
	if sin>>fractionBits >= cos {
		return withSign(math.MaxUint64, negative)
	}
	return withSign(unsignedProduct(sin, one).add(wide{low: cos / 2}).over(cos), negative)
}

// Asin returns the angle whose sine is a, from -π/2 to π/2, to within 2e-9. It takes a number
// past ±1 as ±1, since rounding can carry the dot product of two unit vectors there.
func (a Num) Asin() Num { return Atan2(a.legs()) }

// Acos returns the angle whose cosine is a, from 0 to π, to within 2e-9. It takes a number past ±1 as ±1.
func (a Num) Acos() Num {
	cos, sin := a.legs()
	return Atan2(sin, cos)
}

// legs returns those of a right triangle whose hypotenuse is 1: a, and the other.
func (a Num) legs() (given, other Num) {
	given = a.Clamp(Int(-1), Int(1))
	return given, Num{int64(signedProduct(one-given.raw, one+given.raw).sqrt())}
}

// Atan2 returns the angle of the point (x, y), from -π to π, to within 2e-9.
// Atan2(0, 0) is 0.
func Atan2(y, x Num) Num {
	if y == (Num{}) && x == (Num{}) {
		return Num{}
	}
	rise, run := withSign(magnitude(y.raw), false), withSign(magnitude(x.raw), false)
	angle := atan(rise.Min(run).Div(rise.Max(run)))
	if rise.Greater(run) {
		angle = Num{halfPi}.Sub(angle)
	}
	if x.raw < 0 {
		angle = Pi().Sub(angle)
	}
	if y.raw < 0 {
		angle = angle.Neg()
	}
	return angle
}

// atan takes a slope from 0 to 1.
func atan(slope Num) Num {
	var base Num
	if slope.Greater(Milli(414)) { // tan(π/8): the series is slow beyond it
		base = Num{halfPi / 2}
		slope = slope.Sub(Int(1)).Div(slope.Add(Int(1)))
	}
	square := slope.Mul(slope)
	var series Num
	for odd := 21; odd > 0; odd -= 2 {
		series = Ratio(1, odd).Sub(series.Mul(square))
	}
	return base.Add(series.Mul(slope))
}
