package arena

import "example.com/downbeat/sim"

// Mark is a stain or a footprint, on a floor.
type Mark struct {
	Place, Facing Vec
	Size          int32
	Colour        uint32
	Born          int32
}

// Feet is what a fighter has trodden in.
type Feet struct {
	Walked int32 // since the last stride
	Left   bool
	Prints int32 // left to leave
	Colour uint32
}

// addWithin adds to a pool, which loses its oldest if it is at its limit.
func addWithin[T any](pool *sim.Pool[T], value T, limit int32, born func(*T) int32) {
	if pool.Len() >= int(limit) {
		var oldest sim.Handle
		for handle, other := range pool.All() {
			if first := pool.Get(oldest); first == nil || born(other) < born(first) {
				oldest = handle
			}
		}
		pool.Remove(oldest)
	}
	if limit > 0 {
		pool.Add(value)
	}
}

func markBorn(m *Mark) int32 { return m.Born }

func (s *State) bleed(t *tick, species Species, place Vec, by int8) {
	colour := Breeds[species].Blood
	emit(t, Pulse{Kind: Blood, Seat: by, Place: place, Size: sizeOf(species), Colour: colour})
	s.stain(t, place, sizeOf(species)/6, colour)
}

// stain marks the floor under a place, unless that moves, breaks or is under water.
func (s *State) stain(t *tick, above Vec, size int32, colour uint32) {
	down := newRay(above, Vec{Y: -Unit}, 5000)
	stopped, block := s.stopAtSolids(&t.Setup.Level, &down)
	if stopped && block < 0 && down.length > 0 && !t.Setup.Pool.holds(down.end()) {
		addWithin(&s.Stains, Mark{Place: down.end(), Size: size, Colour: colour, Born: now(t)}, t.Setup.Gore, markBorn)
	}
}

func (s *State) leaveFootprints(t *tick) {
	const stride, printsFromAStain, footSize = 800, 8, 140
	for _, f := range s.Fighters.All() {
		feet := &f.Feet
		if !f.Grounded || f.Frozen {
			continue
		}
		feet.Walked += f.Velocity.Flat().Len()
		if feet.Walked < stride {
			continue
		}
		feet.Walked, feet.Left = 0, !feet.Left
		for _, stain := range s.Stains.All() {
			if stain.Place.Sub(f.Place).Within(stain.Size + f.Radius) {
				feet.Prints, feet.Colour = printsFromAStain, stain.Colour
			}
		}
		if f.Wet || f.Place.Y == s.Blocks[liftBlock].Max.Y && s.Lift.Speed != 0 {
			feet.Prints = 0
		}
		if feet.Prints > 0 {
			feet.Prints--
			aside := f.Facing.right().along(footSize)
			if feet.Left {
				aside = aside.scale(-1, 1)
			}
			addWithin(&s.Footprints, Mark{f.Place.Add(aside), f.Facing, footSize, feet.Colour, now(t)}, t.Setup.Gore, markBorn)
		}
	}
}
