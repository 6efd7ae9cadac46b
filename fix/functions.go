package fix

import "math"

// Each is the constant times 2³², rounded.
const (
	pi     = 13493037705
	halfPi = 6746518852
	ln2    = 2977044472
)

// Pi returns π.
func Pi() Num { return Num{pi} }

// Degrees returns an angle of n degrees, in radians.
func Degrees(n int) Num { return Pi().MulInt(n).DivInt(180) }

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

// Sin returns the sine of a radians. See [Heading] for its accuracy.
func (a Num) Sin() Num { return Heading(a).Y }

// Cos returns the cosine of a radians. See [Heading] for its accuracy.
func (a Num) Cos() Num { return Heading(a).X }

// Heading returns the unit vector at an angle, in radians anticlockwise from
// the X axis. It is right to 2e-9 within a turn of zero, and loses up to
// 3e-10 more with each further turn.
func Heading(angle Num) Vec2 {
	size := angle.Abs().raw
	quarters := (size + halfPi/2) / halfPi
	x := Num{size - quarters*halfPi}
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

// Atan2 returns the angle of the point (x, y), from -π to π, to within 2e-9.
// Atan2(0, 0) is 0.
func Atan2(y, x Num) Num {
	if y == (Num{}) && x == (Num{}) {
		return Num{}
	}
	rise, run := y.Abs(), x.Abs()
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
