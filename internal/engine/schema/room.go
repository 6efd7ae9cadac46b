package schema

// This file decides how much spare capacity a slice gets. An arena can be laid out
// again after any call without allocating, so there need only be room until the next.

const (
	// periodCalls is 8.5 s of ticks: longer than the gaps in most of what a game repeats.
	periodCalls = 512
	// leastRoomBytes lets a slice that has never grown take a few small elements.
	leastRoomBytes = 64
	// dearElementBytes is too much to keep in hand for each pool that has never been used.
	dearElementBytes = 512
	// smallBytes is not worth an allocation to save. Scanning it takes about a microsecond.
	smallBytes = 32 << 10
)

// peak is the greatest of the numbers that were noted in this period and the last.
type peak struct{ current, previous int }

func (p *peak) note(n int) { p.current = max(p.current, n) }
func (p *peak) value() int { return max(p.current, p.previous) }
func (p *peak) endPeriod() { *p = peak{previous: p.current} }

// isWorthReleasing reports whether an array is both large and far larger than is needed.
func isWorthReleasing(capacity, needed, elementBytes int) bool {
	return capacity > 4*needed && capacity*elementBytes > smallBytes
}

func (a *arena) isOversized(block sliceHeader) bool {
	return isWorthReleasing(block.cap, a.capacities.value(), a.elementBytes())
}

// forgetGrowth ends a period. It leaves a field a small amount of room, for a burst however rare.
func (a *arena) forgetGrowth() {
	total := 0
	for i := range a.places {
		total += a.places[i].growth.value()
	}
	if total*a.elementBytes() <= 2*smallBytes { // a guess from append's capacity may be twice the truth
		return
	}
	for i := range a.places {
		p := &a.places[i]
		p.growth.endPeriod()
		p.left.growth = p.growth
	}
}

// capacityFor doubles the growth, so that a slice which fills its room soon has enough.
func (a *arena) capacityFor(p *place) int {
	if p.isNil {
		return 0
	}
	return p.length + p.length/16 + 2*p.growth.value() + a.leastRoom
}

// suits reports whether a place has neither too little room nor far too much.
func (a *arena) suits(p *place) bool {
	if p.isNil {
		return true
	}
	return p.capacity-p.length > p.growth.value() && p.capacity <= 4*a.capacityFor(p)
}

// learnFromStray works out how far a slice grew before it left its place.
func (s *store) learnFromStray(a *arena, p *place, run sliceHeader, overflowed int) {
	home, origin := s.placeOf(run.data)
	if origin != nil && origin != p && home.element == a.element && !origin.left.claimed {
		// It was sorted or swapped here, and its room comes with it. If it is shared, only the first to have it gets that.
		origin.left.claimed = true
		p.growth = origin.left.growth
		p.growth.note(run.len + overflowed - origin.left.length)
		p.growth.note(a.written(origin.data, origin.left.length, origin.capacity))
		if run.len == 0 { // emptied to be filled again, as the second of two buffers is
			s.guessGrowth(a, p, origin.left.length)
		}
		return
	}
	p.growth.note(a.written(p.data, p.length, p.capacity))
	switch {
	case overflowed > 0:
		s.guessGrowth(a, p, run.len+overflowed-p.length)
	case origin == nil:
		// An append made this array, unless the slice was only cut from it.
		s.guessGrowth(a, p, run.cap-p.length)
	}
}

// guessGrowth gives room that nothing has been written to yet. A wrong guess lasts until
// it is forgotten, so each is limited by the value's size, and their sum by the field's.
func (s *store) guessGrowth(a *arena, p *place, growth int) {
	extra := growth - p.growth.value()
	plausible := growth <= 2*(smallBytes+s.valueBytes)/a.elementBytes()
	affordable := a.guessedBytes < smallBytes+2*a.heldBytes()
	if extra > 0 && plausible && affordable {
		p.growth.note(growth)
		a.guessedBytes += extra * a.elementBytes()
	}
}
