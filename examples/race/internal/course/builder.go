package course

import "example.com/downbeat/fix"

// The course is fifteen marbles wide, so that they can be told apart on a phone.
const (
	width  = 9000
	middle = width / 2
)

// builder lays a course out from the top down.
type builder struct {
	Course
	top int32 // of the stretch that is being laid, from which its points are measured
}

func (b *builder) add(kind Kind, radius int32, points ...Point) {
	for i := range points {
		points[i].Y += b.top
	}
	b.Pieces = append(b.Pieces, Piece{kind, points, radius})
}

func (b *builder) part(kind Kind, pivot Point, degreesPerSecond, radius int32, paths ...[]Point) {
	part := Part{Kind: kind, Pivot: Point{pivot.X, pivot.Y + b.top}, DegreesPerSecond: degreesPerSecond}
	for _, path := range paths {
		part.Pieces = append(part.Pieces, Piece{kind, path, radius})
	}
	b.Parts = append(b.Parts, part)
}

func (b *builder) spinner(pivot Point, degreesPerSecond int32) {
	const arm = 1150
	b.part(Spinner, pivot, degreesPerSecond, 100, []Point{{-arm, 0}, {arm, 0}}, []Point{{0, -arm}, {0, arm}})
}

// funnel runs from both walls to a throat in the middle, and ends the stretch there.
func (b *builder) funnel(halfThroat, depth int32) {
	const neck = 1100 // which stops marbles from shooting across
	b.add(Funnel, 110, Point{0, 0}, Point{middle - halfThroat, depth}, Point{middle - halfThroat, depth + neck})
	b.add(Funnel, 110, Point{width, 0}, Point{middle + halfThroat, depth}, Point{middle + halfThroat, depth + neck})
	b.top += depth + neck
}

// turned returns a path that is turned clockwise about the origin.
func turned(path []Point, degrees int32) []Point {
	points := make([]Point, len(path))
	for i, p := range path {
		point := fix.Vec2{X: fix.Int(int(p.X)), Y: fix.Int(int(p.Y))}.Rotate(fix.Degrees(int(degrees)))
		points[i] = Point{int32(point.X.Round()), int32(point.Y.Round())}
	}
	return points
}
