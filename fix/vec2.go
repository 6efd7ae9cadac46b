package fix

// Vec2 is a point or a direction in the plane.
type Vec2 struct{ X, Y Num }

// Add returns v+w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X.Add(w.X), v.Y.Add(w.Y)} }

// Sub returns v-w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X.Sub(w.X), v.Y.Sub(w.Y)} }

// Neg returns -v.
func (v Vec2) Neg() Vec2 { return Vec2{v.X.Neg(), v.Y.Neg()} }

// Mul returns v scaled by k, with each part rounded down.
func (v Vec2) Mul(k Num) Vec2 { return Vec2{v.X.Mul(k), v.Y.Mul(k)} }

// MulTrunc returns v scaled by k, with each part rounded toward zero, so that
// friction brings a body to rest whichever way it moves.
func (v Vec2) MulTrunc(k Num) Vec2 { return Vec2{v.X.MulTrunc(k), v.Y.MulTrunc(k)} }

// MulInt returns v scaled by n.
func (v Vec2) MulInt(n int) Vec2 { return Vec2{v.X.MulInt(n), v.Y.MulInt(n)} }

// Div returns v scaled by 1/k.
func (v Vec2) Div(k Num) Vec2 { return Vec2{v.X.Div(k), v.Y.Div(k)} }

// DivInt returns v scaled by 1/n.
func (v Vec2) DivInt(n int) Vec2 { return Vec2{v.X.DivInt(n), v.Y.DivInt(n)} }

// Lerp returns the point that is a fraction t of the way from v to w. See [Num.Lerp].
func (v Vec2) Lerp(w Vec2, t Num) Vec2 { return Vec2{v.X.Lerp(w.X, t), v.Y.Lerp(w.Y, t)} }

// Dot returns the dot product of v and w.
func (v Vec2) Dot(w Vec2) Num {
	if checked && !exactProduct(v.X, w.X).add(exactProduct(v.Y, w.Y)).fits() {
		overflow("the dot product of %v and %v", v, w)
	}
	return Num{product(v.X.raw, w.X.raw) + product(v.Y.raw, w.Y.raw)}
}

// Cross returns the signed area that v and w span: positive when w lies
// anticlockwise of v.
func (v Vec2) Cross(w Vec2) Num {
	if checked && !exactProduct(v.X, w.Y).sub(exactProduct(v.Y, w.X)).fits() {
		overflow("the cross product of %v and %v", v, w)
	}
	return Num{product(v.X.raw, w.Y.raw) - product(v.Y.raw, w.X.raw)}
}

// Perp returns v turned a quarter anticlockwise.
func (v Vec2) Perp() Vec2 { return Vec2{v.Y.Neg(), v.X} }

// Rotate returns v turned anticlockwise by an angle in radians.
func (v Vec2) Rotate(angle Num) Vec2 {
	turn := Heading(angle)
	return Vec2{v.Dot(Vec2{turn.X, turn.Y.Neg()}), v.Dot(Vec2{turn.Y, turn.X})}
}
