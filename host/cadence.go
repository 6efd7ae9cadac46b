package host

import (
	"time"

	"example.com/downbeat/sim"
)

// cadence measures the time between frames, and takes the jitter out of a
// 60 Hz screen. Taken as read, such a screen's timestamps would give some
// frames no tick and others two. So while frames average a tick, each counts
// as whole ticks, and the difference from the clock is settled when it has
// grown to a tick: once in 17 seconds at 59.94 Hz.
type cadence struct {
	started bool
	last    time.Duration
	drift   gameTime // the average frame, less a tick
	carried gameTime // on the clock, but not yet counted
}

const (
	driftWindowFrames = 32
	driftTolerance    = oneTick / 25 // 57.7 to 62.5 Hz count as 60
	longestFrame      = time.Hour    // keeps gameTime from overflowing
)

func (c *cadence) elapsed(now time.Duration) gameTime {
	measured := gameTime(min(max(now-c.last, 0), longestFrame)) * sim.TicksPerSecond
	c.last = now
	if !c.started {
		c.started = true
		return 0
	}
	// One dropped frame says little about the screen, so it counts for little.
	c.drift += (min(measured-oneTick, oneTick/2) - c.drift) / driftWindowFrames

	counted := max(measured+c.carried, 0)
	if whole := (measured + oneTick/2) / oneTick * oneTick; whole > 0 && max(c.drift, -c.drift) < driftTolerance {
		counted = whole + (measured+c.carried-whole)/oneTick*oneTick
	}
	c.carried += measured - counted
	return counted
}
