package arena

const (
	gravity    = 6   // a tick, each tick: 21.6 m/s²
	fastest    = 400 // less than any wall is thick
	stepHeight = 350 // is climbed in one tick, which the camera eases
	hardFall   = 90  // the speed from which a landing is heard
)

// Body is an upright box that falls, and slides along walls. Its Place is the middle of its base.
type Body struct {
	Place, Velocity Vec
	Radius, Height  int32
	Grounded, Wet   bool
	// Frozen is the stasis field's doing.
	Frozen bool
}

// Box returns the space that the body takes, which is also what shots hit.
func (b *Body) Box() Box {
	return Box{b.Place.Sub(Vec{b.Radius, 0, b.Radius}), b.Place.Add(Vec{b.Radius, b.Height, b.Radius})}
}

func (b *Body) middle() Vec { return b.Place.Up(b.Height / 2) }

// nearby holds the solids that one move could touch.
type nearby struct {
	boxes [16]*Box
	count int
}

func (s *State) gather(level *Level, reach Box) (n nearby) {
	add := func(b *Box) {
		if reach.overlaps(b) && n.count < len(n.boxes) && b.Min != b.Max {
			n.boxes[n.count] = b
			n.count++
		}
	}
	for i := range s.Blocks {
		add(&s.Blocks[i])
	}
	for i := range level.Solids {
		add(&level.Solids[i].Box)
	}
	return n
}

// blocks reports whether a solid is in the way of a body, other than as a step, or as one that it is in already.
func (n *nearby) blocks(from, to Box) bool {
	from.Min.Y, to.Min.Y = from.Min.Y+min(stepHeight, from.Max.Y-from.Min.Y-1), to.Min.Y+min(stepHeight, to.Max.Y-to.Min.Y-1)
	for _, b := range n.boxes[:n.count] {
		if to.overlaps(b) && !from.overlaps(b) {
			return true
		}
	}
	return false
}

// span returns the heights of the floor under a body and of the ceiling over it.
func (n *nearby) span(body Box) (floor, ceiling int32) {
	const far = 1 << 20
	floor, ceiling = -far, far
	column := Box{body.Min.Up(-far), body.Max.Up(far)}
	for _, b := range n.boxes[:n.count] {
		switch {
		case !column.overlaps(b):
		case b.Max.Y <= body.Min.Y+stepHeight:
			floor = max(floor, b.Max.Y)
		case b.Min.Y >= body.Max.Y:
			ceiling = min(ceiling, b.Min.Y)
		}
	}
	return floor, ceiling
}

// move runs one tick of a body's motion.
func (s *State) move(t *tick, b *Body) {
	level := &t.Setup.Level
	limit := func(speed int32) int32 { return min(max(speed, -fastest), fastest) }
	b.Velocity = Vec{limit(b.Velocity.X), limit(b.Velocity.Y - gravity), limit(b.Velocity.Z)}
	solids := s.gather(level, b.Box().grown(fastest+1))

	slide := func(place, speed *int32, low, high int32) {
		from := b.Box()
		*place += *speed
		if *place < low+b.Radius || *place > high-b.Radius || solids.blocks(from, b.Box()) {
			*place, *speed = *place-*speed, 0
		}
	}
	slide(&b.Place.X, &b.Velocity.X, level.Bounds.Min.X, level.Bounds.Max.X)
	slide(&b.Place.Z, &b.Velocity.Z, level.Bounds.Min.Z, level.Bounds.Max.Z)

	floor, ceiling := solids.span(b.Box())
	floor, ceiling = max(floor, level.Bounds.Min.Y), min(ceiling, level.Bounds.Max.Y)
	b.Place.Y += b.Velocity.Y
	if b.Place.Y+b.Height > ceiling {
		b.Place.Y, b.Velocity.Y = ceiling-b.Height, 0
	}
	// A body that is walking keeps to the floor on its way down stairs.
	grounded := b.Place.Y <= floor || b.Grounded && b.Velocity.Y < 0 && b.Place.Y <= floor+stepHeight
	if grounded && !b.Grounded && -b.Velocity.Y >= hardFall {
		emit(t, Pulse{Kind: Landed, Place: b.Place, Amount: -b.Velocity.Y, Size: b.Height})
	}
	b.Grounded = grounded
	if grounded {
		b.Place.Y, b.Velocity.Y = floor, max(b.Velocity.Y, 0)
	}
	b.soak(t)
}

func (b *Body) soak(t *tick) {
	pool := &t.Setup.Pool
	wet := pool.holds(b.Place)
	if wet && !b.Wet {
		emit(t, Pulse{Kind: Splashed, Place: Vec{b.Place.X, pool.Max.Y, b.Place.Z}, Size: b.Height})
	}
	b.Wet = wet
}

// walk moves a body that wants to go one way at some speed. It has little say in the air, and is slow in water.
func (s *State) walk(t *tick, b *Body, direction Vec, speed int32) {
	grip := int32(4) // the inverse of the share of the change that one tick makes
	if b.Wet {
		speed, b.Velocity.Y = speed*3/5, b.Velocity.Y*9/10
	} else if !b.Grounded {
		grip = 16
	}
	wanted := direction.along(speed)
	b.Velocity = wanted.Add(b.Velocity.Flat().Sub(wanted).scale(grip-1, grip)).Up(b.Velocity.Y)
	s.move(t, b)
}

// tumble moves a loose thing, which scrapes to a halt on the floor and floats in the pool.
func (s *State) tumble(t *tick, b *Body) {
	const draught = 150
	if b.Wet {
		depth := t.Setup.Pool.Max.Y - b.Place.Y
		b.Velocity = b.Velocity.scale(9, 10).Up(min(gravity*depth/draught, gravity+2))
	} else if b.Grounded {
		b.Velocity = b.Velocity.scale(4, 5)
	}
	s.move(t, b)
}

// stopAtSolids cuts a ray at the level, and returns the index of the block that did so, or -1.
func (s *State) stopAtSolids(level *Level, r *ray) (stopped bool, block int) {
	block = -1
	for i := range level.Solids {
		stopped = r.stopAtBox(&level.Solids[i].Box) || stopped
	}
	for i := range s.Blocks {
		if r.stopAtBox(&s.Blocks[i]) {
			stopped, block = true, i
		}
	}
	return stopped, block
}

// Sees reports whether nothing solid lies between two places.
func (s *State) Sees(level *Level, from, to Vec) bool {
	offset := to.Sub(from)
	r := newRay(from, offset.Direction(), offset.Len())
	stopped, _ := s.stopAtSolids(level, &r)
	return !stopped
}
