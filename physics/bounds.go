package physics

import "example.com/downbeat/fix"

// bounds is an axis-aligned bounding box.
type bounds struct{ low, high fix.Vec2 }

func (b *bounds) overlaps(other *bounds) bool {
	return !b.low.X.Greater(other.high.X) && !other.low.X.Greater(b.high.X) &&
		!b.low.Y.Greater(other.high.Y) && !other.low.Y.Greater(b.high.Y)
}

func (b bounds) union(other bounds) bounds {
	return bounds{
		fix.Vec2{X: b.low.X.Min(other.low.X), Y: b.low.Y.Min(other.low.Y)},
		fix.Vec2{X: b.high.X.Max(other.high.X), Y: b.high.Y.Max(other.high.Y)},
	}
}

func (b bounds) grown(by fix.Num) bounds {
	margin := fix.Vec2{X: by, Y: by}
	return bounds{b.low.Sub(margin), b.high.Add(margin)}
}

// swept returns the box that holds this one all along a motion.
func (b bounds) swept(motion fix.Vec2) bounds {
	return b.union(bounds{b.low.Add(motion), b.high.Add(motion)})
}

func (b bounds) centre() fix.Vec2 { return b.low.Add(b.size().DivInt(2)) }

func (b bounds) size() fix.Vec2 { return b.high.Sub(b.low) }

func (b bounds) isTall() bool { return b.size().Y.Greater(b.size().X) }
