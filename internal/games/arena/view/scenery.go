package view

import "example.com/downbeat/internal/games/arena"

// Point is a place or a direction, in metres.
type Point struct{ X, Y, Z float64 }

// Box is a space whose sides follow the axes.
type Box struct{ Min, Max Point }

// Scenery is what never changes: the level, and the build of a body.
type Scenery struct {
	Solids       []Solid
	Blocks       []Box // the lift, the door, and the crates
	Pool, Stasis Box
	Screens      []Spot
	Gates        []Spot
	Reach        float64
	Bones        []Bone
	Breeds       []Breed
}

// Solid is a part of the level.
type Solid struct {
	Box    Box
	Finish arena.Finish
}

// Spot is a place, and the way that something there faces.
type Spot struct{ Place, Facing Point }

// Bone is a capsule of a standing player.
type Bone struct {
	Joint, Tip Point
	Radius     float64
	Parent     int32
}

// Breed is a species' size beside a player's, and the colour of its blood.
type Breed struct {
	Scale float64
	Blood uint32
}

func metres(millimetres int32) float64 { return float64(millimetres) / 1000 }

func point(v arena.Vec) Point { return Point{metres(v.X), metres(v.Y), metres(v.Z)} }

func direction(v arena.Vec) Point { return point(v).times(1000.0 / arena.Unit) }

func (p Point) times(k float64) Point { return Point{k * p.X, k * p.Y, k * p.Z} }

func box(b arena.Box) Box { return Box{point(b.Min), point(b.Max)} }

func spots(from []arena.Spot) (to []Spot) {
	for _, s := range from {
		to = append(to, Spot{point(s.Place), direction(s.Facing)})
	}
	return to
}

// DefaultScenery describes the one level.
func DefaultScenery() *Scenery {
	level := arena.DefaultSetup().Level
	scenery := &Scenery{
		Pool: box(level.Pool), Stasis: box(level.Stasis), Screens: spots(level.Screens[:]),
		Gates: spots(level.Gates), Reach: metres(arena.Reach),
	}
	for _, solid := range level.Solids {
		scenery.Solids = append(scenery.Solids, Solid{box(solid.Box), solid.Finish})
	}
	for _, block := range append([]arena.Box{level.Lift, level.Door}, level.Crates...) {
		scenery.Blocks = append(scenery.Blocks, box(block))
	}
	for _, bone := range arena.Skeleton {
		scenery.Bones = append(scenery.Bones, Bone{point(bone.Joint), point(bone.Tip), metres(bone.Radius), int32(bone.Parent)})
	}
	for _, breed := range arena.Breeds {
		scenery.Breeds = append(scenery.Breeds, Breed{float64(breed.Percent) / 100, breed.Blood})
	}
	return scenery
}
