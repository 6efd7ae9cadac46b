package physics

import (
	"slices"

	"example.com/downbeat/fix"
)

// mayMeet reports whether two parts whose bounds overlap are to be compared.
func (s *Scratch) mayMeet(a, b *proxy) bool {
	ma, mb := &s.movers[a.mover], &s.movers[b.mover]
	switch {
	case a.mover == b.mover || !a.part.meets(b.part.Filter):
		return false
	case a.part.sensor || b.part.sensor:
		return a.part.sensor != b.part.sensor && (!ma.isFixed() || !mb.isFixed())
	case len(a.neighbours) > 0 && len(b.neighbours) > 0:
		return false
	case ma.jointed && mb.jointed && isAmong(pairOf(min(a.mover, b.mover), max(a.mover, b.mover)), s.joined):
		return false
	}
	return ma.isDynamic() || mb.isDynamic()
}

// sweep is the memory of sweep and prune. That starts afresh on each tick, so a rollback has no tree to put back.
type sweep struct {
	order   []int64 // of each proxy, where its bounds begin, over its index
	entries []sweepEntry
	found   []pair
	ends    []int32 // of the run of pairs that each proxy is the first of
}

// sweepEntry has a proxy's bounds, with X along the sweep.
type sweepEntry struct {
	bounds
	proxy int32
}

const sweepIndexBits = 24 // which leave places good to 4 mm

// findPairs lists the bodies' parts that may touch. Their order is fixed, so how they are found affects no result.
func (s *Scratch) findPairs() {
	s.listJoined()
	entries := s.sweep.sort(s.proxies)
	found := s.sweep.found[:0]
	for i := range entries {
		a := &entries[i]
		end := a.high.X.Raw() | (1<<sweepIndexBits - 1)
		for j := i + 1; j < len(entries) && entries[j].low.X.Raw() <= end; j++ {
			b := &entries[j]
			apart := a.high.Y.Sub(b.low.Y).Raw() | b.high.Y.Sub(a.low.Y).Raw() // one branch, as most are
			if apart >= 0 && a.overlaps(&b.bounds) && s.mayMeet(&s.proxies[a.proxy], &s.proxies[b.proxy]) {
				found = append(found, pairOf(min(a.proxy, b.proxy), max(a.proxy, b.proxy)))
			}
		}
	}
	s.sweep.found = found
	s.pairs = s.sweep.sortPairs(s.pairs, len(s.proxies))
}

// sort returns the proxies in order along the axis on which they are more spread out.
func (s *sweep) sort(proxies []proxy) []sweepEntry {
	if len(proxies) == 0 {
		return nil
	}
	all := proxies[0].bounds
	for i := range proxies {
		all = all.union(proxies[i].bounds)
	}
	upright := all.isTall()
	along := func(i int64) bounds {
		b := proxies[i].bounds
		if upright {
			return bounds{fix.Vec2{X: b.low.Y, Y: b.low.X}, fix.Vec2{X: b.high.Y, Y: b.high.X}}
		}
		return b
	}
	const indexMask = 1<<sweepIndexBits - 1
	s.order, s.entries = s.order[:0], s.entries[:0]
	for i := range int64(len(proxies)) {
		s.order = append(s.order, along(i).low.X.Raw()&^indexMask|i)
	}
	slices.Sort(s.order)
	for _, key := range s.order {
		s.entries = append(s.entries, sweepEntry{along(key & indexMask), int32(key & indexMask)})
	}
	return s.entries
}

// sortPairs is a counting sort by the first of each pair found, and then a sort of each short run.
func (s *sweep) sortPairs(sorted []pair, proxies int) []pair {
	sorted, s.ends = resized(sorted, len(s.found)), resized(s.ends, proxies+1)
	clear(s.ends)
	for _, p := range s.found {
		s.ends[p>>32+1]++
	}
	for i := range proxies {
		s.ends[i+1] += s.ends[i]
	}
	for _, p := range s.found {
		sorted[s.ends[p>>32]] = p
		s.ends[p>>32]++
	}
	start := int32(0)
	for _, end := range s.ends[:proxies] {
		slices.Sort(sorted[start:end])
		start = end
	}
	return sorted
}

// listJoined finds the bodies that joints keep from colliding.
func (s *Scratch) listJoined() {
	s.joined = s.joined[:0]
	for _, j := range s.world.joints.All() {
		a, b := moverOf(j.a), moverOf(j.b)
		s.movers[a].jointed, s.movers[b].jointed = true, true
		if !j.Collide && a != 0 && b != 0 {
			s.joined = append(s.joined, pairOf(min(a, b), max(a, b)))
		}
	}
	slices.Sort(s.joined)
}
