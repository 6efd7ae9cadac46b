package game

import (
	"slices"

	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// finishLine times each marble's front edge as it gets there.
type finishLine struct {
	home int8
	// ticks are when each place finished, with a fraction, and margins how far it then was behind the place before, in metres.
	ticks, margins [round.Marbles]fix.Num
	toGo           [round.Marbles]fix.Num // by lane, as of the last tick
}

type crossing struct {
	lane        int8
	tick, speed fix.Num // its speed is in metres a tick
}

func (r *Race) timeFinishes(t *tick) {
	f, line := &r.finish, t.Setup.Course.Finish
	from, to := position(line.From), position(line.To)
	along, length := to.Sub(from).Unit(), to.Sub(from).Len()

	var crossings []crossing
	for _, lane := range r.standings.order[f.home:] {
		offset := r.marble(int(lane)).Position.Sub(from)
		before, now := f.toGo[lane], offset.Cross(along).Sub(metres(t.Setup.Course.MarbleRadius))
		f.toGo[lane] = now
		if before.Sign() > 0 && now.Sign() <= 0 && offset.Dot(along).Sign() >= 0 && offset.Dot(along).Less(length) {
			speed := before.Sub(now)
			crossings = append(crossings, crossing{lane, fix.Int(t.Number - 1).Add(before.Div(speed)), speed})
		}
	}
	slices.SortStableFunc(crossings, func(a, b crossing) int { return a.tick.Sub(b.tick).Sign() })
	for _, c := range crossings {
		r.comeHome(t, c)
	}
}

func (r *Race) comeHome(t *tick, c crossing) {
	f, place := &r.finish, r.finish.home
	r.standings.settle(c.lane, int(place))
	f.ticks[place] = c.tick
	f.home++
	if place == 0 { // a winner has the lead, however late it came
		r.standings.lead(t)
	} else {
		f.margins[place] = c.tick.Sub(f.ticks[place-1]).Mul(c.speed)
	}
	t.Emit(Pulse{Kind: finish, Lane: c.lane, Place: place, Tick: c.tick})
}

// seconds is a place's time from the opening of the gate.
func (f *finishLine) seconds(place int) fix.Num {
	return f.ticks[place].Sub(fix.Int(startTick)).DivInt(sim.TicksPerSecond)
}

// closest is the least margin between two places, once all are home.
func (f *finishLine) closest() fix.Num {
	return slices.MinFunc(f.margins[1:], func(a, b fix.Num) int { return a.Sub(b).Sign() })
}
