package physics

import (
	"slices"

	"example.com/downbeat/fix"
)

// collision is what a contact will need to know of a constraint, and the solver does not.
type collision struct {
	pair   pair
	normal fix.Vec2
	at     [2]fix.Vec2
	mass   fix.Num // reduced
	speed  narrow  // at which it closed as the tick began
}

// collide is the narrow phase. It visits the pairs in order, each part's with the scenery after its others.
func (s *Scratch) collide() {
	s.collisions, s.constraints, s.bouncers, s.sensed = s.collisions[:0], s.constraints[:0], s.bouncers[:0], s.sensed[:0]
	s.unrecalled, s.waypoints = s.world.warmStarts, s.waypoints[:0]
	pairs := s.pairs
	var room proxy
	for i := range int32(len(s.proxies)) {
		a := &s.proxies[i]
		for ; len(pairs) > 0 && pairs[0] < pairOf(i+1, 0); pairs = pairs[1:] {
			if _, j := pairs[0].split(); !s.sleeps(pairs[0]) {
				s.compare(pairs[0], a, &s.proxies[j])
			}
		}
		if !s.mayMeetScenery(a) {
			continue
		}
		s.indexes = s.scenery.appendNear(s.indexes[:0], &a.bounds)
		slices.Sort(s.indexes)
		for _, j := range s.indexes {
			if b := s.proxyOf(inScenery+j, &room); s.mayMeet(a, b) {
				s.compare(pairOf(i, inScenery+j), a, b)
			}
		}
	}
}

func (s *Scratch) mayMeetScenery(x *proxy) bool {
	m := &s.movers[x.mover]
	return s.scenery != nil && m.awake && !m.isFixed() && (m.isDynamic() || x.part.sensor || s.scenery.hasSensors)
}

// compare makes a collision of two parts that touch, or may in this tick.
func (s *Scratch) compare(p pair, a, b *proxy) {
	if a.part.sensor || b.part.sensor {
		s.sensed = append(s.sensed, p)
		return
	}
	ma, mb := &s.movers[a.mover], &s.movers[b.mover]
	if b.mover != 0 && ma.isDynamic() != mb.isDynamic() {
		a.nearObstacle, b.nearObstacle = true, true
	}
	m := meeting{pair: p, a: a, b: b, before: s.recall(p), drift: mb.drift.Sub(ma.drift), sway: a.sway.Add(b.sway)}
	m.margin = speculativeDistance().Add(m.sway).Add(a.leeway).Add(b.leeway)
	if m.before != nil {
		m.takeAtMidTick(&s.motions[a.mover], &s.motions[b.mover])
	}
	if m.count == 0 && (a.whirls || b.whirls) {
		s.takeAtSwipe(&m)
	}
	if m.count == 0 {
		m.takeAtImpact()
	}
	if m.count > 0 {
		s.addCollision(&m)
	}
}

func (s *Scratch) addCollision(m *meeting) {
	ma, mb := &s.movers[m.a.mover], &s.movers[m.b.mover]
	mobility := mobilityOf(ma, mb)
	col, c := extend(&s.collisions), extend(&s.constraints)
	c.prepare(m, &mobility, ma.centre, mb.centre.Add(m.travel))
	c.resume(m.before)
	if restitution := m.a.part.Restitution.Max(m.b.part.Restitution); restitution.Sign() > 0 {
		s.bouncers = append(s.bouncers, bouncer{constraint: int32(len(s.constraints) - 1), restitution: narrowed(restitution)})
	}

	col.pair, col.normal, col.at[0], col.at[1], col.mass = m.pair, m.normal, m.points[0].at, m.points[1].at, mobility.mass
	col.speed = -c.parting(&s.motions[c.a], &s.motions[c.b]).at(&c.points[m.deeper()].lever)
	for i, point := range m.points[:m.count] {
		if m.ahead.Sign() > 0 {
			col.at[i] = col.at[i].Add(ma.drift.Mul(m.ahead))
		}
		if point.gap.Greater(slop()) { // they will not meet midway, but nearer to the one that is harder to move
			col.at[i] = col.at[i].Add(m.normal.Mul(point.gap.Mul(mobility.shareA.Sub(fix.Milli(500)))))
		}
	}
}
