package netplay

import (
	"math"
	"slices"
	"time"

	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// party is the players at one peer, who come into play and leave it together. A spectator's has no seats.
type party[Input comparable] struct {
	seats sim.Seats
	// from is the tick from which the match waits for them, or 0 if it does not.
	from   int
	inputs *ringBuffer[Input]
	// lead is by how many ticks their inputs arrive before they are used, on average, in earlyUnits.
	lead int
	// frameTicks is the peer's own word of how long its frames are, or 0 if they are short enough.
	frameTicks int
	conduct    *conduct
}

const earlyUnit = 256

func (p *party[Input]) playsOn(tick int) bool { return p.from > 0 && p.from <= tick }

func (p *party[Input]) holdsUp(tick int) bool { return p.from > 0 && p.inputs.have < tick }

// outpaces reports whether one machine could run the match much faster than another lets it.
func (p *party[Input]) outpaces(other *party[Input]) bool { return 2*p.frameTicks <= other.frameTicks }

// schedule is how the match's ticks stand against the clock.
type schedule struct {
	// waitingSince is when the next tick first had some of its inputs.
	waitingSince time.Duration
	// dueAt is when the next tick must be final, or the match loses time.
	dueAt time.Duration
	// spentUntil is when the ticks so far would have run at the fastest allowed.
	spentUntil time.Duration
}

// bringIn picks the tick on which a peer comes into play, with the notice that it has asked for.
func (r *Relay[Setup, State, Input, Pulse]) bringIn(p *peer[Input], have, notice int) {
	const nearTicks = 90
	latest := r.finals.have
	if have < latest-max(nearTicks, notice+levelTicks) || r.now < p.conduct.notBefore {
		return
	}
	if !r.started {
		notice = 0
	}
	p.from, p.lead = latest+1+notice, 0
	p.inputs.restart(p.from - 1)
	p.conduct.enter(r.options.Patience, r.now)
}

// decide makes final every tick that has the input of each seat in play. It
// keeps under twice real time, so that a player who is alone cannot run it flat out.
func (r *Relay[Setup, State, Input, Pulse]) decide() {
	const (
		shortestTick, burstTicks = tickTime / 2, 2 * maxLeadTicks
		// mostSlack is the most that being early now can excuse later. It covers any jitter.
		mostSlack = time.Second
	)
	r.started = r.started || r.seated() >= r.options.Quorum
	s := &r.schedule
	s.spentUntil = max(s.spentUntil, r.now-burstTicks*shortestTick)
	for ; s.spentUntil < r.now && r.crash == nil && r.wait(r.finals.have+1); s.spentUntil += shortestTick {
		r.finalise(r.finals.have + 1)
		s.waitingSince, s.dueAt = r.now, min(s.dueAt+tickTime, r.now+mostSlack)
	}
	s.dueAt = max(s.dueAt, r.now)
}

// wait spends the time since the last call on a tick. It charges that to whoever holds
// the tick up, leaves out those whose time is up, and reports whether the wait is over.
func (r *Relay[Setup, State, Input, Pulse]) wait(tick int) (over bool) {
	ready := func(p *peer[Input]) bool { return p.from > 0 && !p.holdsUp(tick) }
	if !r.started || !slices.ContainsFunc(r.peers, ready) {
		r.schedule.waitingSince = r.now
		return false
	}

	over, lost := true, max(r.now-max(r.schedule.dueAt, r.schedule.waitingSince), 0)
	for _, p := range r.peers {
		if !p.holdsUp(tick) {
			continue
		}
		// Time is lost only to someone who could have used it.
		if slices.ContainsFunc(r.peers, func(other *peer[Input]) bool { return ready(other) && other.outpaces(&p.party) }) {
			p.conduct.charge(lost, r.now-p.heardAt, r.now)
		}
		if max(p.conduct.debt.at(r.now), r.now-r.schedule.waitingSince) < r.options.Patience {
			over = false
		} else {
			p.from = 0
			p.conduct.leaveOut(r.now-p.heardAt, r.now)
		}
	}
	return over
}

// seated counts the players who are in play, or will be when the match starts.
func (r *Relay[Setup, State, Input, Pulse]) seated() (players int) {
	for _, p := range r.peers {
		if p.from > 0 {
			players += countOf(p.seats)
		}
	}
	return players
}

func (r *Relay[Setup, State, Input, Pulse]) finalise(tick int) {
	const averagedTicks = 16
	row := r.finals.claim(tick)
	row.Present = 0
	clear(row.Inputs)
	for _, p := range r.peers {
		if !p.playsOn(tick) {
			continue
		}
		row.Present |= p.seats
		seats := p.seats
		for _, input := range p.inputs.at(tick).Inputs {
			seat := firstOf(seats)
			seats &^= 1 << seat
			row.Inputs[seat] = input
			wire.Strip(&row.Inputs[seat]) // an honest session has done so already
		}
		p.lead += (earlyUnit*(p.inputs.have-tick) - p.lead) / averagedTicks
	}
	r.step(row)
}

func (r *Relay[Setup, State, Input, Pulse]) statusOf(p *peer[Input]) status {
	const awaitedAfter = 250 * time.Millisecond
	next, leastLead := r.finals.have+1, math.MaxInt
	news := status{
		Latest: int32(r.finals.have), Seats: p.seats, From: int32(p.from),
		Echo: p.stamp, HeldMillis: uint16((r.now - p.stampedAt).Milliseconds()), Loss: uint8(p.loss.share*lossUnit + 0.5),
	}
	news.Flags.set(started, r.started)
	for _, other := range r.peers {
		if other.playsOn(next) {
			news.Playing |= other.seats
			news.Flags.set(urged, other != p && other.outpaces(&p.party))
			leastLead = min(leastLead, other.lead)
		}
		if other.holdsUp(next) && r.now-r.schedule.waitingSince > awaitedAfter && r.crash == nil {
			news.Awaited |= other.seats
		}
	}
	if p.seats != 0 {
		news.Have, news.Early = int32(p.inputs.have), uint16(min(max(p.lead-leastLead, 0), math.MaxUint16))
		news.Flags.set(late, p.conduct.lag.at(r.now) > min(mostLag, r.options.Patience/2))
		news.Flags.set(benched, p.conduct.benched(p.from > 0, r.now))
	}
	return news
}
