package rehearse

import (
	"cmp"
	"math"
)

const (
	unlimited = math.MaxInt

	// defaultWideningTicks is 300 tries of half a minute, which is enough for an
	// ending that comes once in 120, such as the first three of six in order.
	defaultWideningTicks = 540_000
)

// limits are a director's, with the defaults filled in.
type limits struct {
	budgetTicks   int
	maxRetakes    int
	triesPerFault int
	// stallTicks is how long short rewinds may go on without progress.
	stallTicks  int
	short, wide allowance
	// fromStart leaves no rewinds but fresh starts, which count as wide ones.
	fromStart bool
}

// allowance bounds one kind of rewind.
type allowance struct {
	retakes     int // of this kind
	rewindTicks int // the longest
	untilSpent  int // none may take the ticks simulated past this, in getting back to its fault
}

func (d Director[State, Input, Pulse]) limits() limits {
	l := limits{
		budgetTicks:   cmp.Or(d.BudgetTicks, unlimited),
		maxRetakes:    cmp.Or(d.MaxRetakes, unlimited),
		triesPerFault: cmp.Or(d.TriesPerFault, 24),
		stallTicks:    unlimited,
		short: allowance{
			retakes:     cmp.Or(d.MaxRetakes, 200),
			rewindTicks: cmp.Or(d.MaxRewindTicks, 180),
			untilSpent:  unlimited,
		},
		wide: allowance{
			// Half are kept for the other faults of a take that fails.
			retakes:     cmp.Or(d.MaxRetakes, unlimited) / 2,
			rewindTicks: cmp.Or(d.MaxRewindTicks, unlimited),
			untilSpent:  defaultWideningTicks,
		},
	}
	if budget := d.BudgetTicks; budget != 0 {
		// Short rewinds alone could use up a small budget on a lost cause.
		l.stallTicks = budget / 16
		// If all fails, the last try needs ticks to mend what it can, and then to end.
		l.wide.untilSpent = budget - budget/32
		l.short.untilSpent = budget - budget/64
	}
	switch {
	case d.FromStart:
		l.fromStart, l.short = true, allowance{}
		l.wide.retakes = l.maxRetakes
	case d.TriesPerFault != 0:
		l.wide = allowance{}
	}
	return l
}
