package physics

import (
	"slices"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

const ticksToSleep = sim.TicksPerSecond / 2

// sleepSpeed is that of a body's quickest point, in m/s, below which it counts as still.
func sleepSpeed() fix.Num { return fix.Milli(50) }

func (b *body) countStillness(v *motion) {
	// A body that is being pushed out of another moves, and yet ends each substep with no velocity.
	travel := roughLen(v.shift).Add(v.turn.Abs().Mul(b.rim))
	speed := roughLen(v.velocity).Add(v.spin.Abs().Mul(b.rim)).Max(travel.MulInt(sim.TicksPerSecond))
	driven := b.Kind == Kinematic && (!isZero(v.velocity) || v.spin.Sign() != 0)
	if driven || speed.Greater(sleepSpeed()) {
		b.stillTicks = 0
	} else if b.stillTicks < ticksToSleep {
		b.stillTicks++
	}
}

// findSleepers sorts the dynamic bodies into islands, of those that may touch or are joined.
// An island is awake as a whole if any of it is, or if a body that is not dynamic stirs beside it.
// It reports whether that wakes a body that has a joint.
func (s *Scratch) findSleepers() (anyWoken bool) {
	s.anyAsleep = slices.ContainsFunc(s.movers, func(m mover) bool { return m.body != nil && !m.awake })
	if !s.anyAsleep {
		return false
	}
	for _, p := range s.pairs {
		i, j := p.split()
		if a, b := &s.proxies[i], &s.proxies[j]; !a.part.sensor && !b.part.sensor {
			s.unite(a.mover, b.mover)
		}
	}
	for _, j := range s.world.joints.All() {
		s.unite(moverOf(j.a), moverOf(j.b))
	}
	for i := range s.movers {
		m := &s.movers[i]
		if !m.isDynamic() {
			continue
		}
		m.awake = s.islandOf(int32(i)).awake
		if !m.awake {
			s.motions[i] = motion{}
		}
		anyWoken = anyWoken || m.awake && m.jointed && m.body.stillTicks >= ticksToSleep
	}
	return anyWoken
}

// unite is the union of union-find. An island's root says whether it is awake.
func (s *Scratch) unite(i, j int32) {
	a, b := s.islandOf(i), s.islandOf(j)
	awake := a.awake || b.awake
	switch {
	case a.isDynamic() && b.isDynamic():
		a.awake, b.island = awake, a.island
	case a.isDynamic():
		a.awake = awake
	case b.isDynamic():
		b.awake = awake
	}
}

func (s *Scratch) islandOf(i int32) *mover {
	for s.movers[i].island != i {
		m := &s.movers[i]
		m.island = s.movers[m.island].island // halves the path
		i = m.island
	}
	return &s.movers[i]
}

// sleeps reports whether neither of a pair of parts is awake, so that what is known of them still holds.
func (s *Scratch) sleeps(p pair) bool {
	a, b := p.split()
	return s.anyAsleep && !s.movers[s.proxies[a].mover].awake && (b >= inScenery || !s.movers[s.proxies[b].mover].awake)
}
