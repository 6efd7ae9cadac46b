package arena

import "example.com/downbeat/fix"

// Vec is a place, a velocity, or a direction whose length is [Unit].
type Vec struct{ X, Y, Z int32 }

// Unit is the length of a direction.
const Unit = 1 << 14

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Up returns v, raised.
func (v Vec) Up(height int32) Vec { return Vec{v.X, v.Y + height, v.Z} }

// Flat returns v without its height.
func (v Vec) Flat() Vec { return Vec{v.X, 0, v.Z} }

func (v Vec) scale(n, d int32) Vec {
	by := func(a int32) int32 { return int32(int64(a) * int64(n) / int64(d)) }
	return Vec{by(v.X), by(v.Y), by(v.Z)}
}

// along turns a direction into a vector of some length.
func (v Vec) along(length int32) Vec { return v.scale(length, Unit) }

// right returns the direction to the right of a flat one.
func (v Vec) right() Vec { return Vec{-v.Z, 0, v.X} }

// Dot returns v·w.
func (v Vec) Dot(w Vec) int64 {
	return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) + int64(v.Z)*int64(w.Z)
}

// Len returns v's length.
func (v Vec) Len() int32 { return int32(fix.FromRaw(v.Dot(v)).Sqrt().Raw() >> 16) }

// Within reports whether v is shorter than a length.
func (v Vec) Within(length int32) bool { return v.Dot(v) < int64(length)*int64(length) }

// Direction returns the way that v points.
func (v Vec) Direction() Vec { return v.scale(Unit, max(v.Len(), 1)) }

// Aim returns the direction of a look.
func Aim(yaw uint16, pitch int16) Vec {
	const quarterTurn = 1 << 14
	heading := func(angle int) fix.Vec2 { return fix.Heading(fix.Pi().MulInt(angle).DivInt(2 * quarterTurn)) }
	around, up := heading(int(yaw)), heading(min(max(int(pitch), -quarterTurn), quarterTurn))
	part := func(n fix.Num) int32 { return int32(n.MulInt(Unit).Round()) }
	return Vec{-part(around.Y.Mul(up.X)), part(up.Y), -part(around.X.Mul(up.X))}
}

// Box is a space whose sides follow the axes. The zero Box holds nothing.
type Box struct{ Min, Max Vec }

func (b *Box) overlaps(o *Box) bool {
	return b.Min.X < o.Max.X && b.Max.X > o.Min.X && b.Min.Z < o.Max.Z && b.Max.Z > o.Min.Z &&
		b.Min.Y < o.Max.Y && b.Max.Y > o.Min.Y
}

func (b *Box) holds(p Vec) bool { return b.overlaps(&Box{p, p}) }

func (b Box) grown(by int32) Box { return Box{b.Min.Sub(Vec{by, by, by}), b.Max.Add(Vec{by, by, by})} }

func (b Box) centre() Vec { return b.Min.Add(b.Max).scale(1, 2) }

func spanning(a, b Vec) Box {
	return Box{Vec{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)}, Vec{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)}}
}

// ray is a line that each thing in its way cuts shorter.
type ray struct {
	from, direction Vec
	length          int32
	bounds          Box
}

func newRay(from, direction Vec, length int32) ray {
	return ray{from, direction, length, spanning(from, from.Add(direction.along(length))).grown(1)}
}

func (r *ray) end() Vec { return r.from.Add(r.direction.along(r.length)) }

// stopAtBox reports whether the box has cut the ray.
func (r *ray) stopAtBox(b *Box) bool {
	if !r.bounds.overlaps(b) || b.Min == b.Max {
		return false
	}
	enter, leave := int64(0), int64(r.length)
	crosses := func(from, direction, low, high int32) bool {
		if direction == 0 {
			return from >= low && from <= high
		}
		near, far := int64(low-from)*Unit/int64(direction), int64(high-from)*Unit/int64(direction)
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
		return enter < leave
	}
	if !crosses(r.from.X, r.direction.X, b.Min.X, b.Max.X) || !crosses(r.from.Y, r.direction.Y, b.Min.Y, b.Max.Y) ||
		!crosses(r.from.Z, r.direction.Z, b.Min.Z, b.Max.Z) {
		return false
	}
	r.length = int32(enter)
	return true
}

// nears reports whether the ray passes within a radius of a point, and how far along.
func (r *ray) nears(point Vec, radius int32) (distance int32, near bool) {
	offset := point.Sub(r.from)
	distance = int32(min(max(offset.Dot(r.direction)/Unit, 0), int64(r.length)))
	return distance, offset.Sub(r.direction.along(distance)).Within(radius)
}
