package fix

import "math/bits"

// The length of an ordinary vector comes from its square as a Num. That is quick, and fingerprints
// depend on how it rounds. Any other vector is measured in 128 bits. These bounds part the two.
const (
	// largestRoot is the largest raw number whose square a Num holds: about 46,341.
	largestRoot = 199032864766430
	// leastSquare is the raw square of 2⁻¹⁰. A smaller one has too few digits for its root to be good to 1 part in 4,096.
	leastSquare = 1 << 12
	// mostShrinking is how far a vector can be scaled down by a factor that is as good as that.
	mostShrinking = 1 << 20
)

// ordinarySquare returns the square of v's length, and whether v is ordinary. If not, the square is of no use.
func (v Vec2) ordinarySquare() (square Num, ordinary bool) {
	x, y := v.X.raw, v.Y.raw
	sum := product(x, x) + product(y, y) // negative if the sum alone overflows
	return Num{sum}, sum >= leastSquare && max(magnitude(x), magnitude(y)) <= largestRoot
}

func squaresOf(x, y uint64) wide { return unsignedProduct(x, x).add(unsignedProduct(y, y)) }

// LenSquared returns the square of v's length, which is cheaper than the length. It overflows
// for a vector over 46,340 long, and is zero for one under 1.5e-5: [Vec2.Within] compares any.
func (v Vec2) LenSquared() Num { return v.Dot(v) }

// Len returns v's length, rounded down, or the largest Num if it is longer than that. From a
// length of 2⁻¹⁰ to 46,341 it may be short by a further 2.4e-10/length: one step at a length of 1.
func (v Vec2) Len() Num {
	square, ordinary := v.ordinarySquare()
	if ordinary {
		return square.Sqrt()
	}
	return withSign(squaresOf(magnitude(v.X.raw), magnitude(v.Y.raw)).sqrt(), false)
}

// Unit returns v at length 1, or the zero vector if v is that. It is as accurate as [Vec2.Len].
func (v Vec2) Unit() Vec2 {
	square, ordinary := v.ordinarySquare()
	if ordinary {
		return v.Div(square.Sqrt())
	}
	return v.resized(Int(1))
}

// Limit returns v, shortened to the given length if it is longer. A negative length also turns it round.
func (v Vec2) Limit(length Num) Vec2 {
	if v.Within(length) {
		return v
	}
	square, ordinary := v.ordinarySquare()
	if !ordinary {
		return v.resized(length)
	}
	present, wanted := square.Sqrt(), magnitude(length.raw)
	tooFine := wanted < uint64(present.raw)/mostShrinking
	overflows := wanted>>(fractionBits-1) >= uint64(present.raw) // only for a negative length
	if tooFine || overflows {
		return v.resized(length)
	}
	return v.Mul(length.Div(present))
}

// resized returns any vector but zero at the given length, with each part rounded toward zero.
func (v Vec2) resized(length Num) Vec2 {
	if v == (Vec2{}) {
		return v
	}
	// Only the direction matters, so a short vector is magnified until its length has all the digits it can.
	x, y := magnitude(v.X.raw), magnitude(v.Y.raw)
	shift := max(bits.LeadingZeros64(x|y)-1, 0)
	x, y = x<<shift, y<<shift
	present, wanted := squaresOf(x, y).sqrt(), magnitude(length.raw)
	return Vec2{
		withSign(unsignedProduct(x, wanted).over(present), v.X.raw^length.raw < 0),
		withSign(unsignedProduct(y, wanted).over(present), v.Y.raw^length.raw < 0),
	}
}

// Within reports whether v is no longer than a length. It is the quick way to
// ask: most vectors are judged without a multiplication. It is as accurate as [Vec2.Len].
func (v Vec2) Within(length Num) bool {
	x, y, reach := magnitude(v.X.raw), magnitude(v.Y.raw), uint64(length.raw)
	if length.raw < 0 || x > reach || y > reach {
		return false
	}
	if x+y <= reach {
		return true
	}
	square, ordinary := v.ordinarySquare()
	if ordinary && reach <= largestRoot {
		return !square.Greater(length.Mul(length))
	}
	return !unsignedProduct(reach, reach).sub(squaresOf(x, y)).negative()
}
