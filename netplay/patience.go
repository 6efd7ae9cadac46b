package netplay

import "time"

// A peer that holds the others up meets three remedies in turn:
//
//  1. If its frames are long and another's are not, it is urged, and adds its frame time to its delay.
//  2. If it talks and yet its inputs lag, it is told that it is late, and adds the rest of its round trip.
//  3. If its debt still reaches the relay's Patience, it is left out until it has caught up. One that
//     keeps failing is benched: let back only now and then, which bounds what it can cost.
//
// The relay's side of that is here and in decide.go, and the session's in pace.go.

// conduct is how much a peer has held the others up.
type conduct struct {
	// debt is all the time that it has cost them, and lag the part for which it was not silent.
	debt, lag arrears
	// enteredAt is when it last came into play, and notBefore when it next may.
	enteredAt, notBefore time.Duration
	// failing is true of a peer that was left out for being slow, and not for one silence.
	failing bool
	// wasLeftOut ends its grace: the first time, it may come straight back.
	wasLeftOut bool
}

const (
	// mostLag is what a peer's line may cost before it is told.
	mostLag = 300 * time.Millisecond
	// A peer comes back with at least leastPatience, and at most once a probation: 5% of the time.
	leastPatience, probation = 250 * time.Millisecond, 5 * time.Second
)

// arrears is lost time, which is forgiven little by little.
type arrears struct{ amount, reckonedAt time.Duration }

// forgiven is the lateness that is overlooked in a stretch of time: enough for a slow clock and the odd hitch.
func forgiven(elapsed time.Duration) time.Duration { return elapsed / 25 }

func (a arrears) at(now time.Duration) time.Duration {
	return max(a.amount-forgiven(now-a.reckonedAt), 0)
}

func (a *arrears) add(cost, now time.Duration) { *a = arrears{a.at(now) + cost, now} }

func (c *conduct) charge(cost, silence, now time.Duration) {
	if c.debt.add(cost, now); silence <= slowFrame {
		c.lag.add(cost, now)
	}
}

func (c *conduct) enter(patience, now time.Duration) {
	c.debt, c.enteredAt = arrears{min(c.debt.at(now), max(patience-leastPatience, 0)), now}, now
}

func (c *conduct) leaveOut(silence, now time.Duration) {
	if c.wasLeftOut {
		c.notBefore = c.enteredAt + probation
	}
	c.wasLeftOut = true
	c.failing = silence <= leastPatience || now < c.notBefore
}

// benched reports whether a peer is out for being slow, or has yet to show that it no longer is.
func (c *conduct) benched(inPlay bool, now time.Duration) bool {
	return c.failing && (!inPlay || now < c.enteredAt+probation)
}
