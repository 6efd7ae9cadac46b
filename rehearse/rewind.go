package rehearse

const (
	firstShortTicks = 30
	sameFaultTicks  = 15 // faults this near each other count as one that keeps coming back

	firstWideTicks = 60
	// A rewind of more than a sixth of the way becomes a fresh start. Those before
	// it then cost at most a third of a try, which is all that they can waste in
	// a game that is decided at its start.
	freshStartFraction = 6
	// progressTicks is how far a try must get past the earlier ones to have
	// overcome their fault. It is generous, since a late fault, such as a wrong
	// winner, comes on another tick in each try.
	progressTicks = 60
)

// rewinder decides how far back to go from each fault. Its ticks count from
// the start of the rehearsal, and a rewind of zero lets the fault stand.
//
// It begins with short rewinds, which mend a fault whose cause is near it. When
// those fail it changes to wide ones, which double until they reach a fresh start.
type rewinder struct {
	limits
	spentTicks int // simulated so far, over all tries

	shortFaults []int // the tick of each fault that got a short rewind
	wideRetakes int
	wideTicks   int // the last wide rewind, or zero after progress or a fresh start

	furthestTick    int // of any fault since the last fresh start
	spentAtProgress int
	faultStands     bool // then the take cannot be clean, and widening is of no use
}

func (r *rewinder) retakes() int { return len(r.shortFaults) + r.wideRetakes }

// fromFault returns how many ticks to rewind from a fault.
func (r *rewinder) fromFault(tick int) int {
	r.noteProgress(tick)
	stalled := r.spentTicks-r.spentAtProgress > r.stallTicks
	shortTicks := r.nextShort(tick)
	switch {
	case r.mayWiden() && (r.wideRetakes > 0 || stalled || shortTicks == 0):
		return r.widen(tick)
	case shortTicks != 0:
		r.shortFaults = append(r.shortFaults, tick)
		return shortTicks
	default:
		r.faultStands = true
		return 0
	}
}

// fromOverrun returns how many ticks to rewind from a try that never finished.
func (r *rewinder) fromOverrun(tick int) int {
	if !r.mayWiden() {
		return 0
	}
	r.noteProgress(tick)
	return r.widen(tick)
}

func (r *rewinder) noteProgress(tick int) {
	if tick > r.furthestTick+progressTicks {
		r.spentAtProgress, r.wideTicks = r.spentTicks, 0
	}
	r.furthestTick = max(r.furthestTick, tick)
}

// nextShort returns the short rewind for a fault, or zero if tries have run out. The
// more often this part of the take has gone wrong, the earlier its cause is looked for.
func (r *rewinder) nextShort(tick int) int {
	if len(r.shortFaults) >= r.short.retakes || r.retakes() >= r.maxRetakes {
		return 0
	}
	tries := 0
	for _, earlier := range r.shortFaults {
		if max(earlier-tick, tick-earlier) <= sameFaultTicks {
			tries++
		}
	}
	ticks := min(firstShortTicks+tries*snapshotTicks, r.short.rewindTicks)
	if tries >= r.triesPerFault || ticks > r.short.untilSpent-r.spentTicks {
		return 0
	}
	return ticks
}

func (r *rewinder) mayWiden() bool {
	return !r.faultStands && r.spentTicks < r.wide.untilSpent &&
		r.wideRetakes < r.wide.retakes && r.retakes() < r.maxRetakes
}

// widen counts a wide rewind from a fault, and returns its length.
func (r *rewinder) widen(tick int) int {
	r.wideRetakes++
	if r.fromStart {
		return tick
	}
	ticks := max(2*r.wideTicks, firstWideTicks)
	r.wideTicks = ticks
	if ticks > tick/freshStartFraction {
		ticks = tick
		r.wideTicks, r.furthestTick = 0, 0
	}
	return min(ticks, r.wide.rewindTicks, r.wide.untilSpent-r.spentTicks)
}
