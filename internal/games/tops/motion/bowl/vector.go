package bowl

import "example.com/downbeat/fix"

// Length and Direction are the Len and Unit of the first release, whose replays and free fights depend on
// their bits. They are coarse for a vector of under a millimetre, which no top minds.

// Length returns how long a vector is.
func Length(v fix.Vec2) fix.Num { return v.LenSquared().Sqrt() }

// Direction returns a vector at length 1, or zero if it is too short to have a direction.
func Direction(v fix.Vec2) fix.Vec2 {
	length := Length(v)
	if length.Sign() == 0 {
		return fix.Vec2{}
	}
	return v.Div(length)
}
