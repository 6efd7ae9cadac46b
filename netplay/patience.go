package netplay

import "time"

// conduct is how much a peer has held the others up. A peer that has cost them the
// relay's Patience is left out until it has caught up, and then has little left.
// One that keeps failing is let back only now and then, which bounds what it can cost.
type conduct struct {
	// debt is the time that it has cost and has not been forgiven, as of reckonedAt.
	debt, reckonedAt time.Duration
	// enteredAt is when it last came into play, and notBefore when it next may.
	enteredAt, notBefore time.Duration
	// failing is true of a peer that was left out for being slow, and not for one silence.
	failing bool
}

const (
	// lateDebt is what a peer may cost before it is told.
	lateDebt = 300 * time.Millisecond
	// A peer comes back with at least leastPatience, and at most once a probation: 5% of the time.
	leastPatience, probation = 250 * time.Millisecond, 5 * time.Second
)

// forgiven is the lateness that is overlooked in a stretch of time: enough for a slow clock and the odd hitch.
func forgiven(elapsed time.Duration) time.Duration { return elapsed / 25 }

func (c *conduct) debtAt(now time.Duration) time.Duration {
	return max(c.debt-forgiven(now-c.reckonedAt), 0)
}

func (c *conduct) charge(cost, now time.Duration) { c.debt, c.reckonedAt = c.debtAt(now)+cost, now }

func (c *conduct) enter(patience, now time.Duration) {
	c.debt, c.reckonedAt = min(c.debtAt(now), max(patience-leastPatience, 0)), now
	c.enteredAt = now
}

func (c *conduct) leaveOut(silent bool, now time.Duration) {
	c.notBefore = c.enteredAt + probation
	c.failing = !silent || now < c.notBefore
}

// benched reports whether a peer is out for being slow, or has yet to show that it no longer is.
func (c *conduct) benched(inPlay bool, now time.Duration) bool {
	return c.failing && (!inPlay || now < c.enteredAt+probation)
}
