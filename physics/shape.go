package physics

import (
	"fmt"
	"strings"

	"example.com/downbeat/fix"
)

// Shape is an outline, with what it is made of. Its points are relative to its body's
// position and angle. In scenery and in a query, they are the world's.
type Shape struct {
	Kind   ShapeKind
	Points []fix.Vec2
	// Radius is that of a circle, of a capsule's ends, or of a margin that rounds a polygon off.
	Radius fix.Num

	Material
	Filter
	// Sensor makes a shape that reports what overlaps it, and neither stops nor weighs anything.
	Sensor bool
	// Tag is the game's own. Contacts and hits give it back.
	Tag int32
}

// ShapeKind says how a shape's points are read.
type ShapeKind uint8

// The kinds of shape. The function of each one's name describes it.
const (
	CircleShape ShapeKind = iota
	CapsuleShape
	PolygonShape
	ChainShape
	LoopShape
)

// String returns a word such as "circle".
func (k ShapeKind) String() string { return nameOf(k, "circle", "capsule", "polygon", "chain", "loop") }

// MarshalText writes that word, as for a level's JSON or TOML.
func (k ShapeKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads it, in any letter case.
func (k *ShapeKind) UnmarshalText(text []byte) error {
	for kind := range LoopShape + 1 {
		if strings.EqualFold(string(text), kind.String()) {
			*k = kind
			return nil
		}
	}
	return fmt.Errorf("physics: %.20q is no kind of shape: write circle, capsule, polygon, chain or loop", text)
}

func nameOf[Kind ~uint8](kind Kind, names ...string) string {
	if int(kind) < len(names) {
		return names[kind]
	}
	return "thing of no known kind"
}

func (k ShapeKind) isChain() bool { return k == ChainShape || k == LoopShape }

// Material is what a shape is made of. The zero value is slippery, and does not bounce.
type Material struct {
	// Density is in kg/m². Zero stands for 1.
	Density fix.Num
	// Friction is from 0 to 100, and seldom over 1. A contact has the geometric mean of its two shapes'.
	Friction fix.Num
	// Restitution is the share of its speed that a bounce keeps, and over 1 for a bumper. A contact has the greater of its two shapes'.
	Restitution fix.Num
}

// Filter says which shapes meet. Two do unless either ignores a category of the other's.
type Filter struct {
	// Category has a bit for each that the shape belongs to. Zero stands for 1.
	Category uint32
	// Ignores has the bits of those that it passes through.
	Ignores uint32
}

func (f Filter) meets(other Filter) bool {
	return f.Ignores&max(other.Category, 1) == 0 && other.Ignores&max(f.Category, 1) == 0
}

// With returns the shape in another material. Until then, it has a friction of 0.6 and no bounce.
func (s Shape) With(material Material) Shape {
	s.Material = material
	return s
}

func plain() Material { return Material{Friction: fix.Milli(600)} }

// Circle returns a disc.
func Circle(centre fix.Vec2, radius fix.Num) Shape {
	return Shape{Kind: CircleShape, Points: []fix.Vec2{centre}, Radius: radius, Material: plain()}
}

// Capsule returns all that lies within a radius of the line from a to b.
func Capsule(a, b fix.Vec2, radius fix.Num) Shape {
	return Shape{Kind: CapsuleShape, Points: []fix.Vec2{a, b}, Radius: radius, Material: plain()}
}

// Box returns an upright rectangle.
func Box(centre fix.Vec2, width, height fix.Num) Shape {
	return boxIn(new([4]fix.Vec2), centre, width, height) // short enough to be inlined, so the corners stay on the stack
}

func boxIn(corners *[4]fix.Vec2, centre fix.Vec2, width, height fix.Num) Shape {
	rising := fix.Vec2{X: width, Y: height}.DivInt(2)
	falling := fix.Vec2{X: rising.X, Y: rising.Y.Neg()}
	*corners = [4]fix.Vec2{centre.Sub(rising), centre.Add(falling), centre.Add(rising), centre.Sub(falling)}
	return Polygon(corners[:]...)
}

// Polygon returns a convex polygon of 3 to 8 corners, given in order either way round.
func Polygon(corners ...fix.Vec2) Shape {
	return Shape{Kind: PolygonShape, Points: corners, Material: plain()}
}

// Chain returns a surface through the points, over whose joins things slide without catching.
// It faces to its left, so ground runs from left to right. What comes from behind passes through.
func Chain(points ...fix.Vec2) Shape {
	return Shape{Kind: ChainShape, Points: points, Material: plain()}
}

// Loop returns a chain that goes on from its last point to its first.
// An anticlockwise one keeps things in, and a clockwise one keeps them out.
func Loop(points ...fix.Vec2) Shape {
	return Shape{Kind: LoopShape, Points: points, Material: plain()}
}

// edges is how many the shape has. Edge i runs from point i to the next.
func (s *Shape) edges() int {
	if s.Kind == CircleShape || s.Kind == ChainShape {
		return len(s.Points) - 1
	}
	return len(s.Points)
}

// edge returns the vector along one. Its number wraps round.
func (s *Shape) edge(i int) fix.Vec2 {
	n := len(s.Points)
	return s.Points[(i+n+1)%n].Sub(s.Points[(i+n)%n])
}
