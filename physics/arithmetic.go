package physics

import (
	"slices"

	"example.com/downbeat/fix"
)

// rotated returns v turned by the angle whose cosine and sine are the heading.
func rotated(v, heading fix.Vec2) fix.Vec2 {
	return fix.Vec2{X: v.Dot(fix.Vec2{X: heading.X, Y: heading.Y.Neg()}), Y: v.Dot(fix.Vec2{X: heading.Y, Y: heading.X})}
}

// direction splits a vector into a unit one and a length. No vector at all points up.
func direction(v fix.Vec2) (unit fix.Vec2, length fix.Num) {
	length = v.Len()
	switch {
	case length.Sign() == 0:
		return fix.Vec2{Y: fix.Int(1)}, length
	case length.Less(fix.Milli(20)): // it has too few digits to divide by
		return v.MulInt(1 << 10).Unit(), length
	}
	return v.Div(length), length
}

func unit(v fix.Vec2) fix.Vec2 {
	v, _ = direction(v)
	return v
}

// isZero is quicker than ==, which in wasm compares a struct a byte at a time.
func isZero(v fix.Vec2) bool { return v.X.Raw()|v.Y.Raw() == 0 }

// snapped returns a point, or the origin if only rounding can have moved it off that. Much work is skipped for the origin.
func snapped(point fix.Vec2) fix.Vec2 {
	if roughLen(point).Less(hair()) {
		return fix.Vec2{}
	}
	return point
}

// roughLen is at least v's length, and at most 12% more. It takes no multiplication.
func roughLen(v fix.Vec2) fix.Num {
	x, y := v.X.Abs(), v.Y.Abs()
	return x.Max(y).Add(x.Min(y).DivInt(2))
}

// inverse returns 1/n, or zero for an n too small for that, as is the mobility of what cannot move.
func inverse(n fix.Num) fix.Num {
	if n.Less(fix.Ratio(1, 1e8)) {
		return fix.Num{}
	}
	return fix.FromRaw(int64(1 << 63 / uint64(n.Raw()) * 2)) // Div would take 128 bits, which wasm lacks
}

// cappedQuotient returns a/b, held within ±most. b is positive.
func cappedQuotient(a, b fix.Num, most int) fix.Num {
	if a.DivInt(most).Abs().Less(b) {
		return a.Div(b)
	}
	return fix.Int(most * a.Sign())
}

// cappedProduct returns a×b, or a billion if it may be more. Neither is negative.
func cappedProduct(a, b fix.Num) fix.Num {
	const most = 1_000_000_000
	if int64(a.Ceil())*int64(b.Ceil()) > most {
		return fix.Int(most)
	}
	return a.Mul(b)
}

// resized returns a slice of n elements, in the old one's memory if it can. They hold anything.
func resized[T any](old []T, n int) []T {
	if n <= cap(old) {
		return old[:n]
	}
	return make([]T, n, n+n/2)
}

// extend lengthens a list by one, and returns that element. It holds anything.
func extend[T any](list *[]T) *T {
	*list = slices.Grow(*list, 1)[:len(*list)+1]
	return &(*list)[len(*list)-1]
}
