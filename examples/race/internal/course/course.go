// Package course describes the course as plain data, from which both the physics and the picture are made.
// Lengths are in millimetres, with Y downward from the top left corner.
package course

import "example.com/downbeat/examples/race/internal/round"

// Kind says what a piece is, and so how it looks, sounds and bounces.
type Kind string

// The kinds of fixed pieces, and then of moving parts.
const (
	Wall   Kind = "wall"
	Lane   Kind = "lane"
	Gate   Kind = "gate" // under the lanes, until the start
	Peg    Kind = "peg"
	Bumper Kind = "bumper"
	Ramp   Kind = "ramp"
	Funnel Kind = "funnel"

	Seesaw  Kind = "seesaw"
	Spinner Kind = "spinner"
	Cup     Kind = "cup" // a turning gate, which gathers the pack and then pours it out
)

// Point is a place on the course.
type Point struct{ X, Y int32 }

// Piece is all that lies within a radius of a path. A path of one point makes a disc.
type Piece struct {
	Kind   Kind
	Points []Point
	Radius int32
}

// Part turns about a pivot, from which its pieces are measured.
type Part struct {
	Kind   Kind
	Pivot  Point
	Pieces []Piece
	// DegreesPerSecond is how fast its motor turns it clockwise. A see-saw has none.
	DegreesPerSecond int32
}

// Course is everything but the marbles.
type Course struct {
	Width, Height int32
	MarbleRadius  int32
	// Lanes are where the marbles' centres start, from the left.
	Lanes [round.Marbles]Point
	// Finish has the course on its left, as one looks from From to To on the screen.
	Finish struct{ From, To Point }
	Pieces []Piece
	Parts  []Part
}
