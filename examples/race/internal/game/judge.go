package game

import (
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// What a race must be to be shown.
const (
	quickestSeconds = 15                      // for the winner, from the opening of the gate
	longestTicks    = 25 * sim.TicksPerSecond // for the whole take
	runOutTicks     = sim.TicksPerSecond / 2  // after the last marble is home

	longestJamTicks           = sim.TicksPerSecond
	deepestOverlapMillimetres = 30 // a twentieth of a marble, and about a pixel on a phone
	closestFinishMillimetres  = 60 // between any two places, which slow motion can show
	// Asking for more would weed out the races that the early leader wins, and players could learn that.
	fewestLeadChanges = 2

	mostTries = 20
)

// judgeEarly gives up on a race as soon as it is spoilt, which shortens the player's wait.
func judgeEarly(r *Race, pulses []Pulse) rehearse.Verdict {
	if r.blemishes.spoil() {
		return rehearse.Fault
	}
	return judge(r, pulses)
}

// judge waits for the end.
func judge(r *Race, _ []Pulse) rehearse.Verdict {
	switch f := &r.finish; {
	case f.home < round.Marbles || int(r.tick) < f.ticks[round.Marbles-1].Ceil()+runOutTicks:
		return rehearse.Continue
	case f.seconds(0).Less(fix.Int(quickestSeconds)),
		f.closest().Less(metres(closestFinishMillimetres)),
		r.blemishes.spoil(),
		r.standings.leadChanges < fewestLeadChanges:
		return rehearse.Fault
	default:
		return rehearse.Finished
	}
}

// spoil reports whether they are bad enough to be noticed.
func (b *blemishes) spoil() bool {
	return b.jamTicks > longestJamTicks || b.overlap.Greater(metres(deepestOverlapMillimetres))
}

func seconds(ticks int32) fix.Num { return fix.Ratio(int(ticks), sim.TicksPerSecond) }
