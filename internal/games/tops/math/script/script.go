// Package script is the form of a round of the top game: who fights, and the
// beats that follow. It says nothing of where tops are, and holds for any
// rules that make a round's numbers.
package script

import "fmt"

// Limits of a round. Parse refuses one that passes them.
const (
	MaxTops    = 4
	MaxEvents  = 5000
	MaxSeconds = 600
	MaxBytes   = 16 << 20
	MaxSeed    = 1<<53 - 1 // a browser holds it exactly
)

// Player is the player's top in every round.
const Player = 0

// The two sides of a clash, as indexes into a beat's pairs.
const (
	Striker = 0
	Struck  = 1
)

// Micros is a time since the launch, in microseconds.
type Micros int64

// Units of Micros.
const (
	Millisecond Micros = 1000
	Second             = 1000 * Millisecond
)

// killingBlowReach is the longest time from a killing blow to its death.
const killingBlowReach = 1200 * Millisecond

// Hundredths is a multiplier: 480 is 4.8x.
type Hundredths int64

// Round is the whole script of one fight.
type Round struct {
	Seed  uint64
	Tops  []Top
	Beats []Beat
}

// Top is a top at the launch.
type Top struct {
	Archetype Archetype
	RPM       int32
}

// Beat is a clash or a death.
type Beat struct {
	// Event is the beat's position among the events that it was read from.
	Event int32
	Kind  Kind
	Time  Micros
	// Tops holds the striker and the struck top. A death names its victim twice.
	Tops       [2]uint8
	Multiplier Hundredths // afterwards

	// Of a clash. Each pair is in the order of Tops, and holds values afterwards.
	Tiers         [2]Tier
	RPM           [2]int32
	Outcome       Outcome
	Metered       bool // Energy and Combo are given
	Energy, Combo [2]int32

	// Of a death.
	Finisher Finisher
}

// Victim is the top that a death removes, or that a clash strikes.
func (b *Beat) Victim() uint8 { return b.Tops[Struck] }

// Involves reports whether a top takes part in the beat.
func (b *Beat) Involves(top uint8) bool { return b.Tops[Striker] == top || b.Tops[Struck] == top }

// Name returns what to call a top.
func (r *Round) Name(top int) string {
	if top == Player {
		return fmt.Sprintf("%v (you)", r.Tops[top].Archetype)
	}
	return fmt.Sprintf("%v %d", r.Tops[top].Archetype, top)
}

// Beat returns the beat that was read from an event.
func (r *Round) Beat(event int32) *Beat { return &r.Beats[event-r.Beats[0].Event] }

// Payout is what the round pays: its last multiplier.
func (r *Round) Payout() Hundredths { return r.Beats[len(r.Beats)-1].Multiplier }

// KillingBlow returns the beat that caused a death: the victim's last clash,
// if the victim was struck there, shortly before.
func (r *Round) KillingBlow(death int) (blow int, found bool) {
	victim := r.Beats[death].Victim()
	for blow = death - 1; blow >= 0; blow-- {
		if clash := &r.Beats[blow]; clash.Involves(victim) {
			return blow, clash.Victim() == victim && r.Beats[death].Time-clash.Time <= killingBlowReach
		}
	}
	return 0, false
}
