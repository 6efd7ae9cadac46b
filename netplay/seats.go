package netplay

import (
	"fmt"
	"math/bits"
	"slices"
	"time"

	"example.com/downbeat/sim"
)

// seat is a player's place at the relay.
type seat struct {
	// key is that of its latest holder, who may have gone.
	key       string
	taken     bool
	heldUntil time.Duration
	// conduct is kept here so that it outlasts a connection.
	conduct conduct
}

// seatsFor returns as many as it can of the seats that some players need. It prefers
// those that their key has or had, and then those that nobody may want back.
func (r *Relay[Setup, State, Input, Pulse]) seatsFor(key string, players int) (chosen sim.Seats) {
	preferences := []func(int) bool{
		func(i int) bool { return r.seats[i].key == key },
		func(i int) bool { return r.seats[i].key == "" },
		func(i int) bool { return r.seats[i].heldUntil <= r.now },
	}
	if r.options.Keys != nil {
		preferences = []func(int) bool{func(i int) bool { return r.options.Keys[i] == key }}
	}
	for _, suits := range preferences {
		for i := range r.seats {
			if countOf(chosen) < players && (!r.seats[i].taken || r.seats[i].key == key) && suits(i) {
				chosen |= 1 << i
			}
		}
	}
	return chosen
}

func (r *Relay[Setup, State, Input, Pulse]) giveSeats(p *peer[Input], chosen sim.Seats) {
	if chosen == 0 {
		return
	}
	for i := range r.seats {
		if s := &r.seats[i]; chosen.Has(i) && s.key == p.key {
			s.taken = true
		} else if chosen.Has(i) {
			*s = seat{key: p.key, taken: true}
		}
	}
	p.party = party[Input]{seats: chosen, inputs: newRingBuffer[Input](countOf(chosen), aheadTicks), conduct: &r.seats[firstOf(chosen)].conduct}
}

func (r *Relay[Setup, State, Input, Pulse]) whyNoSeats(players int) string {
	reason := "no seat is free for this player"
	if players > 1 {
		reason = fmt.Sprintf("there are not %d free seats for these players", players)
	}
	if r.options.Keys == nil && slices.ContainsFunc(r.seats, func(s seat) bool { return !s.taken && s.heldUntil > r.now }) {
		reason += ", as one is being kept for a player who may come back"
	}
	return reason
}

func (r *Relay[Setup, State, Input, Pulse]) vacate(p *peer[Input]) {
	for i := range r.seats {
		if !p.seats.Has(i) {
			continue
		}
		r.seats[i].taken = false
		if r.started && !p.keyless {
			r.seats[i].heldUntil = r.now + min(r.options.Hold, forever)
		}
	}
}

// forever is a time that can be added to a clock without overflow.
const forever = 100 * 365 * 24 * time.Hour

func countOf(seats sim.Seats) int { return bits.OnesCount64(uint64(seats)) }

// firstOf returns the lowest of some seats, or [Spectator].
func firstOf(seats sim.Seats) int {
	if seats == 0 {
		return Spectator
	}
	return bits.TrailingZeros64(uint64(seats))
}
