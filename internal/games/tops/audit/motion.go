package audit

import (
	"math"

	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
)

const (
	fastestBody  = 4.5   // m/s
	mostOverlap  = 0.01  // m
	phantomGap   = 0.001 // m
	phantomTicks = 6
	hoverGap     = 0.04 // m
	stillSpeed   = 0.05 // m/s
	stillTicks   = 15
	creepSpeed   = 0.25 // m/s
	mostSnap     = 20   // m/s²
	snapTicks    = 2
)

// pairs measures how live tops stand to each other.
func (e *examination) pairs() {
	var wasPhantom [script.MaxTops][script.MaxTops]bool
	for tick := range e.Ticks {
		var hovers [script.MaxTops]bool
		for a := range e.TopCount {
			for b := a + 1; b < e.TopCount && e.live(tick, a); b++ {
				if !e.live(tick, b) {
					continue
				}
				gap := e.gap(tick, a, b)
				if gap < hoverGap {
					hovers[a], hovers[b] = true, true
				}
				if gap < -mostOverlap {
					e.find(Unphysical, tick, "tops %d and %d overlap by %.3f m", a, b, -gap)
				}
				phantom := gap <= phantomGap && !e.nearBeat(tick, phantomTicks, func(beat *script.Beat) bool {
					return beat.Involves(uint8(a)) && beat.Involves(uint8(b))
				})
				if phantom && !wasPhantom[a][b] {
					e.tally.Phantoms++
					e.find(Phantom, tick, "tops %d and %d touch outside the script", a, b)
				}
				wasPhantom[a][b] = phantom
			}
			if hovers[a] && e.live(tick-1, a) {
				e.tally.HoverTicks++
			}
		}
	}
}

// motion measures one top's path.
func (e *examination) motion(top int) {
	still := 0
	for tick := range e.Ticks {
		if !e.live(tick-1, top) || !e.live(tick, top) {
			still = 0
			continue
		}
		from, to, speed := e.Ticks[tick-1][top], e.Ticks[tick][top], e.speed(tick, top)
		e.tally.TopTicks++
		if speed > fastestBody {
			e.find(Unphysical, tick, "top %d moves at %.1f m/s", top, speed)
		}
		if speed < creepSpeed {
			e.tally.CreepTicks++
		}
		if still++; speed >= stillSpeed {
			still = 0
		} else if still > stillTicks {
			e.find(Stillness, tick, "top %d stands still", top)
		}
		if span := to.Radius() * speed * tickSeconds; span > 0 {
			e.tally.Swirl.add(math.Abs(from.X*to.Y-from.Y*to.X) / span)
		}

		next := e.at(tick+1, top)
		acceleration := next.Distance(trace.Top{X: 2*to.X - from.X, Y: 2*to.Y - from.Y}) / (tickSeconds * tickSeconds)
		if acceleration > mostSnap && e.live(tick+1, top) && !e.jolted(tick, top) {
			e.find(Snap, tick, "top %d accelerates at %.0f m/s²", top, acceleration)
		}
	}
}

// jolted reports whether a top has cause to change course at once.
func (e *examination) jolted(tick, top int) bool {
	return e.at(tick-snapTicks, top).State == trace.Air || e.at(tick+snapTicks, top).State == trace.Air ||
		e.nearBeat(tick, snapTicks, func(beat *script.Beat) bool { return beat.Involves(uint8(top)) })
}
