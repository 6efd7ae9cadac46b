package physics

// warmStart is what a pair pushed with at the end of the last tick. Starting from that,
// the solver needs only to correct it, which is how a tall stack stands on few passes.
type warmStart struct {
	pair    pair
	paired  bool
	normal  [2]narrow
	tangent narrow
}

// recall returns a pair's, or nil. Pairs must be asked for in order.
func (s *Scratch) recall(p pair) *warmStart {
	for len(s.unrecalled) > 0 && s.unrecalled[0].pair < p {
		s.unrecalled = s.unrecalled[1:]
	}
	if len(s.unrecalled) == 0 || s.unrecalled[0].pair != p {
		return nil
	}
	return &s.unrecalled[0]
}

// resume gives the constraint its impulses of the last tick, if it had any. Points are matched by their order.
func (c *constraint) resume(old *warmStart) {
	if old == nil {
		return
	}
	first, second := &c.points[0], &c.points[1]
	c.tangent.impulse = old.tangent
	switch {
	case c.paired && old.paired:
		first.impulse, second.impulse = old.normal[0], old.normal[1]
	case c.paired && second.gap < first.gap:
		second.impulse = old.normal[0]
	default:
		first.impulse = old.normal[0] + old.normal[1]
	}
}

// storeImpulses keeps this tick's, and those of the pairs that sleep.
func (s *Scratch) storeImpulses() {
	const most = 1_000 * narrowOne // on a body that is being crushed, they would grow without end
	old, all := s.world.warmStarts, s.warmStarts[:0]
	keepSleepers := func(before pair) {
		for ; s.anyAsleep && len(old) > 0 && old[0].pair < before; old = old[1:] {
			if s.sleeps(old[0].pair) {
				all = append(all, old[0])
			}
		}
	}
	for i := range s.collisions {
		c := &s.constraints[i]
		start := warmStart{pair: s.collisions[i].pair, paired: c.paired, tangent: min(max(c.tangent.impulse, -most), most)}
		start.normal[0] = min(c.points[0].impulse, most)
		if c.paired {
			start.normal[1] = min(c.points[1].impulse, most)
		}
		keepSleepers(start.pair)
		if !c.isSlack() {
			all = append(all, start)
		}
	}
	keepSleepers(lastPair)
	s.warmStarts, s.world.warmStarts = all, append(s.world.warmStarts[:0], all...)
}
