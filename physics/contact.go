package physics

import (
	"cmp"
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Phase says how a contact stands after a step.
type Phase uint8

// A contact is reported as Began once, then as Held on each tick that it lasts, and then as Ended once.
const (
	Began Phase = iota
	Held
	Ended
)

// String returns a word such as "began".
func (p Phase) String() string { return nameOf(p, "began", "held", "ended") }

// Contact is two shapes that touched in the last step, or that have just parted.
// A chain counts as a shape from each inside corner of over 30° to the next.
type Contact struct {
	Phase Phase
	// Sensor reports that one of the shapes is a sensor. Then Impulse, Speed and Depth are zero.
	Sensor bool
	// A and B are their bodies. For the scenery, B is the zero handle. After a removal, either may be gone.
	A, B       sim.Handle
	TagA, TagB int32

	// Point is in the world, and Normal points from A to B. Once it has Ended, they are the last that it had.
	Point, Normal fix.Vec2
	// Impulse is what each gave the other along the normal, over the whole tick, in N·s.
	Impulse fix.Num
	// Speed is that at which they were closing as the tick began, or zero. It is how hard a knock should sound.
	Speed fix.Num
	// Depth is how far they overlap after the step, or zero.
	Depth fix.Num

	pair pair // of the parts that stand for its shapes
}

// From returns the contact with a body as its A, and whether that body is in it at all.
func (c Contact) From(body sim.Handle) (Contact, bool) {
	if c.A != body {
		c.A, c.B, c.TagA, c.TagB, c.Normal = c.B, c.A, c.TagB, c.TagA, c.Normal.Neg()
	}
	return c, c.A == body
}

// Contacts returns one for each pair of shapes, sleeping ones included, in an order that
// is the same on every machine. The list is the world's own, and is good until the next step.
func (w *World) Contacts() []Contact { return w.contacts }

// touch notes that two parts touch, and returns the contact to be filled in.
func (s *Scratch) touch(p pair) *Contact {
	i, j := p.split()
	a, b, c := s.part(i), s.part(j), extend(&s.touches)
	*c = Contact{A: a.body, B: b.body, TagA: a.tag, TagB: b.tag, pair: pairOf(i-a.link+a.face, j-b.link+b.face)}
	return c
}

// part returns that of either half of a pair.
func (s *Scratch) part(index int32) *part {
	if index < inScenery {
		return &s.world.parts[index]
	}
	return &s.scenery.parts[index-inScenery]
}

// touchSolids adds the collisions that came to anything. One that is only near is
// marked as Held: that lets a contact last, so that it does not flicker, but begins none.
func (s *Scratch) touchSolids() {
	for i := range s.collisions {
		col, points := &s.collisions[i], s.constraints[i].inUse()
		total, gap, at := points[0].total, points[0].gap.num(), col.at[0]
		if len(points) == 2 {
			total, gap = total+points[1].total, gap.Min(points[1].gap.num())
			if total > 0 { // the centre of pressure
				at = at.Add(col.at[1].Sub(at).Mul(points[1].total.div(total).num()))
			}
		}
		if total == 0 && gap.Greater(slop()) {
			continue
		}
		c := s.touch(col.pair)
		c.Point, c.Normal, c.Impulse = at, col.normal, cappedProduct(total.num(), col.mass)
		c.Speed, c.Depth = max(col.speed, 0).num(), gap.Neg().Max(fix.Num{})
		if total == 0 && gap.Sign() > 0 {
			c.Phase = Held
		}
	}
}

// absorb joins the contacts of two links of one chain.
func (c *Contact) absorb(other *Contact) {
	if other.Impulse.Greater(c.Impulse) {
		c.Point, c.Normal = other.Point, other.Normal
	}
	c.Phase, c.Speed, c.Depth = min(c.Phase, other.Phase), c.Speed.Max(other.Speed), c.Depth.Max(other.Depth)
	c.Impulse = c.Impulse.Add(other.Impulse).Min(fix.Int(1e9))
}

// reportContacts merges what touches now with what touched before.
func (s *Scratch) reportContacts() {
	s.touchSolids()
	for i := 1; i < len(s.touches); i++ {
		if s.touches[i].pair < s.touches[i-1].pair {
			slices.SortStableFunc(s.touches, func(a, b Contact) int { return cmp.Compare(a.pair, b.pair) })
			break
		}
	}

	old := s.world.contacts
	s.contacts = s.contacts[:0]
	// passOld deals with the old contacts up to a pair, and reports whether that one was among them.
	passOld := func(upTo pair) (found bool) {
		for ; len(old) > 0 && (old[0].pair <= upTo || old[0].Phase == Ended); old = old[1:] {
			switch c := &old[0]; {
			case c.Phase == Ended:
			case c.pair == upTo:
				found = true
			default:
				s.outlast(c)
			}
		}
		return found
	}
	for i := 0; i < len(s.touches); i++ {
		c := &s.touches[i]
		for ; i+1 < len(s.touches) && s.touches[i+1].pair == c.pair; i++ {
			c.absorb(&s.touches[i+1])
		}
		if passOld(c.pair) {
			c.Phase = Held
		} else if c.Phase == Held {
			continue
		}
		s.contacts = append(s.contacts, *c)
	}
	passOld(lastPair)
	s.world.contacts = append(s.world.contacts[:0], s.contacts...)
}

// outlast reports an old contact that this tick has not found: it has ended, unless it sleeps.
func (s *Scratch) outlast(c *Contact) {
	c.Phase, c.Speed = Held, fix.Num{}
	if c.pair == gone || !s.sleeps(c.pair) {
		c.Phase, c.Impulse, c.Depth = Ended, fix.Num{}, fix.Num{}
		if !c.Sensor { // it may have lost what held it up
			s.world.wake(c.A)
			s.world.wake(c.B)
		}
	}
	s.contacts = append(s.contacts, *c)
}
