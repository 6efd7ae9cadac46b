package netplay

import (
	"math"
	"time"

	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// seat is a player's place at the relay.
type seat[Input comparable] struct {
	// key is that of its latest holder, who may have gone.
	key    string
	holder *peer
	// from is the tick from which the match waits for this seat, or 0 if it does not.
	from   int
	inputs *ringBuffer[Input]
	// lead is by how many ticks its inputs arrive before they are used, on average, in earlyUnits.
	lead int
}

const earlyUnit = 256

func (s *seat[Input]) playsOn(tick int) bool { return s.from > 0 && s.from <= tick }

func (r *Relay[Setup, State, Input, Pulse]) hearPlayer(s *seat[Input], news report, rows []byte) {
	const nearTicks = 90
	latest := r.world.Tick()
	if s.from > 0 {
		s.inputs.read(rows, int(news.First), latest+2*maxLeadTicks, func(row *wire.Row[Input]) bool {
			return r.sizeLimit.check(&row.Inputs[0]) == nil
		})
	} else if behind := max(latest-int(news.Tick), 0); behind <= nearTicks && int(news.Have) >= latest-nearTicks {
		// It is given the time to hear of this and to draw level, so that the others do not wait for it.
		s.from, s.lead = latest+1+2*behind, 0
		s.inputs.restart(s.from - 1)
	}
}

// decide makes final every tick that has the input of each seat in play. It
// keeps under twice real time, so that a player who is alone cannot run it flat out.
func (r *Relay[Setup, State, Input, Pulse]) decide() {
	const shortestTick, burstTicks = time.Second / (2 * sim.TicksPerSecond), 2 * maxLeadTicks
	r.spentUntil = max(r.spentUntil, r.now-burstTicks*shortestTick)
	for ; r.spentUntil < r.now; r.spentUntil += shortestTick {
		tick := r.world.Tick() + 1
		var seated, ready, missing int
		for i := range r.seats {
			switch s := &r.seats[i]; {
			case s.from == 0:
				continue
			case s.inputs.have < tick:
				missing++
			default:
				ready++
			}
			seated++
		}
		r.started = r.started || seated >= r.options.Quorum
		switch {
		case !r.started || ready == 0:
			r.waitingSince = r.now
			return
		case missing > 0 && r.now-r.waitingSince < r.options.Patience:
			return
		}
		r.finalise(tick)
		r.waitingSince = r.now
	}
}

// finalise takes out of play any seat whose input is still missing.
func (r *Relay[Setup, State, Input, Pulse]) finalise(tick int) {
	const averagedTicks = 16
	row := r.finals.claim(tick)
	row.Present = 0
	clear(row.Inputs)
	for i := range r.seats {
		if s := &r.seats[i]; s.inputs.have < tick {
			s.from = 0
		} else if s.playsOn(tick) {
			row.Present |= 1 << i
			row.Inputs[i] = s.inputs.at(tick).Inputs[0]
			wire.Strip(&row.Inputs[i]) // an honest session has done so already
			s.lead += (earlyUnit*(s.inputs.have-tick) - s.lead) / averagedTicks
		}
	}
	r.step(row)
}

func (r *Relay[Setup, State, Input, Pulse]) statusOf(seat int) status {
	news, least := status{Seat: int8(seat), Started: r.started}, math.MaxInt
	for i := range r.seats {
		if s := &r.seats[i]; s.playsOn(r.world.Tick() + 1) {
			news.Playing |= 1 << i
			least = min(least, s.lead)
		}
	}
	if seat != Spectator {
		s := &r.seats[seat]
		news.From, news.Have, news.Early = int32(s.from), int32(s.inputs.have), int32(max(s.lead-least, 0))
	}
	return news
}
