package game

import (
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
)

// stillMillimetresPerSecond is half a marble's width a second, which looks stuck.
const stillMillimetresPerSecond = 300

// blemishes are the worst that a race has had of what should not be seen.
type blemishes struct {
	overlap    fix.Num              // in metres, of a marble with anything
	jamTicks   int32                // for which a marble lay still
	stillTicks [round.Marbles]int32 // by lane, up to this tick
	spread     fix.Num              // in metres of height, from the first marble to the last
}

func (r *Race) noteBlemishes(t *tick) {
	b := &r.blemishes
	b.overlap = b.overlap.Max(r.overlap(t))
	if t.Number < int(t.Setup.StartTick) {
		return
	}
	for _, lane := range r.standings.order[r.finish.home:] {
		marble := r.marble(int(lane))
		b.stillTicks[lane]++
		if !marble.Velocity.Within(metres(stillMillimetresPerSecond)) || inCup(&t.Setup.Course, marble.Position) {
			b.stillTicks[lane] = 0
		}
		b.jamTicks = max(b.jamTicks, b.stillTicks[lane])
	}
	first, last := r.marble(int(r.standings.order[0])), r.marble(int(r.standings.order[round.Marbles-1]))
	b.spread = b.spread.Max(first.Position.Y.Sub(last.Position.Y))
}

// inCup reports whether a marble is where it is meant to wait.
func inCup(plan *course.Course, centre fix.Vec2) bool {
	for _, part := range plan.Parts {
		if part.Kind == course.Cup && centre.Sub(position(part.Pivot)).Within(position(part.Pieces[0].Points[0]).Len()) {
			return true
		}
	}
	return false
}
