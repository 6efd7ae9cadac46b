package fix

// Vec2 is a point or a direction in the plane.
//
// Lengths are found from squares, so they hold for vectors up to 46,000 long,
// and one shorter than 1.5e-5 has length zero.
type Vec2 struct{ X, Y Num }

// Add returns v+w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X.Add(w.X), v.Y.Add(w.Y)} }

// Sub returns v-w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X.Sub(w.X), v.Y.Sub(w.Y)} }

// Neg returns -v.
func (v Vec2) Neg() Vec2 { return Vec2{v.X.Neg(), v.Y.Neg()} }

// Mul returns v scaled by k.
func (v Vec2) Mul(k Num) Vec2 { return Vec2{v.X.Mul(k), v.Y.Mul(k)} }

// MulInt returns v scaled by n.
func (v Vec2) MulInt(n int) Vec2 { return Vec2{v.X.MulInt(n), v.Y.MulInt(n)} }

// Div returns v scaled by 1/k.
func (v Vec2) Div(k Num) Vec2 { return Vec2{v.X.Div(k), v.Y.Div(k)} }

// DivInt returns v scaled by 1/n.
func (v Vec2) DivInt(n int) Vec2 { return Vec2{v.X.DivInt(n), v.Y.DivInt(n)} }

// Dot returns the dot product of v and w.
func (v Vec2) Dot(w Vec2) Num { return v.X.Mul(w.X).Add(v.Y.Mul(w.Y)) }

// Cross returns the signed area that v and w span: positive when w lies
// anticlockwise of v.
func (v Vec2) Cross(w Vec2) Num { return v.X.Mul(w.Y).Sub(v.Y.Mul(w.X)) }

// Perp returns v turned a quarter anticlockwise.
func (v Vec2) Perp() Vec2 { return Vec2{v.Y.Neg(), v.X} }

// Rotate returns v turned anticlockwise by an angle in radians.
func (v Vec2) Rotate(angle Num) Vec2 {
	turn := Heading(angle)
	return v.Mul(turn.X).Add(v.Perp().Mul(turn.Y))
}

// LenSquared returns the square of v's length, which is cheaper than the length.
func (v Vec2) LenSquared() Num { return v.Dot(v) }

// Len returns v's length.
func (v Vec2) Len() Num { return v.LenSquared().Sqrt() }

// Unit returns v at length 1, or the zero vector if v has no length.
func (v Vec2) Unit() Vec2 {
	length := v.Len()
	if length == (Num{}) {
		return Vec2{}
	}
	return v.Div(length)
}

// Limit returns v, shortened to the given length if it is longer.
func (v Vec2) Limit(length Num) Vec2 {
	if v.Within(length) || v.LenSquared() == (Num{}) {
		return v
	}
	return v.Mul(length.Div(v.Len()))
}

// Within reports whether v is no longer than a length. It is the quick way to
// ask: most vectors are judged without a multiplication.
func (v Vec2) Within(length Num) bool {
	x, y := v.X.Abs(), v.Y.Abs()
	if x.Greater(length) || y.Greater(length) {
		return false
	}
	return !x.Add(y).Greater(length) || !v.LenSquared().Greater(length.Mul(length))
}
