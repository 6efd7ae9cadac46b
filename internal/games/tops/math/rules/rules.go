// Package rules is the arithmetic of a fight. Given who strikes whom, when and
// how well, it gives every number of a round, in integers. docs/rules.md tells
// the same in words.
package rules

import "example.com/downbeat/internal/games/tops/math/script"

// Rules holds every figure of the fight.
type Rules struct {
	Builds [script.Archetypes]Build
	Combat

	// The multiplier.
	Step          script.Hundredths // what a landed strike adds; every multiplier is whole steps
	StepsEvery    int32             // landed strikes in a row that earn one step more
	Bounty        script.Hundredths // for putting out a rival, other than the last
	MaxMultiplier script.Hundredths
	Paytable      ByFinisher // times the multiplier

	// What a book keeps.
	MostInALoss                     script.Hundredths // so that no loss is a near-jackpot
	ShortestSeconds, LongestSeconds int32
}

// Combat is the figures that hold for every archetype.
type Combat struct {
	FrictionRPM     int32 // lost by both tops in any clash, so that misses end a fight too
	CriticalPercent int32 // of a normal strike
	SurgePercent    int32 // of the same strike without a full energy meter
	ComboPercent    int32 // more for each landed strike in a row before this one
	CrowdPercent    int32 // of the same strike in a duel, while more than two tops are live
	FullEnergy      int32

	FalterPercent int32 // of its starting power; at or below it, a top can be thrown out or burst
	OverPercent   int32 // of critical strikes on a top that is not faltering, which survives them
	FinishPercent int32 // of landed strikes on a faltering top
}

// ByFinisher is a figure for each finisher.
type ByFinisher struct{ Spin, Over, Burst int32 }

// List returns the figures, indexed by finisher.
func (f ByFinisher) List() [script.Finishers]int32 { return [...]int32{f.Spin, f.Over, f.Burst} }

// Pays returns the paytable's factor for a finisher.
func (r *Rules) Pays(finisher script.Finisher) script.Hundredths {
	return script.Hundredths(r.Paytable.List()[finisher])
}

// Build is what sets one archetype apart.
type Build struct {
	PowerRPM       int32 // at the launch
	DrainRPM       int32 // lost each second
	StrikeRPM      int32 // taken by a normal strike
	CounterPercent int32 // of that, when this is the struck top
	GuardPercent   int32 // of damage turned away
	Energy         int32 // gained by a normal strike; a critical gains double
	Odds           Odds
	Aggression     int32      // relative chance of being the striker
	Finishes       ByFinisher // relative liking for each finisher
}

// Odds are the chances of a strike, in percent. What is left is Normal.
type Odds struct{ Miss, Critical int32 }

// Default returns the rules of the default game.
func Default() Rules {
	return Rules{
		Builds: [...]Build{
			// Hits hardest and most often, and cannot afford a long fight.
			script.Attack: {
				PowerRPM: 4800, DrainRPM: 65, StrikeRPM: 360, CounterPercent: 50, GuardPercent: 0, Energy: 15,
				Odds: Odds{Miss: 28, Critical: 20}, Aggression: 5, Finishes: ByFinisher{45, 30, 25},
			},
			// Fills its energy meter first, and surges every fourth strike.
			script.Balance: {
				PowerRPM: 5000, DrainRPM: 50, StrikeRPM: 280, CounterPercent: 60, GuardPercent: 10, Energy: 34,
				Odds: Odds{Miss: 20, Critical: 12}, Aggression: 4, Finishes: ByFinisher{55, 30, 15},
			},
			// Seldom misses, builds long combos, and outlasts.
			script.Stamina: {
				PowerRPM: 5500, DrainRPM: 25, StrikeRPM: 235, CounterPercent: 60, GuardPercent: 5, Energy: 15,
				Odds: Odds{Miss: 11, Critical: 8}, Aggression: 3, Finishes: ByFinisher{72, 20, 8},
			},
			// Waits to be struck, shrugs it off, and counters at full strength.
			script.Defense: {
				PowerRPM: 5000, DrainRPM: 50, StrikeRPM: 250, CounterPercent: 100, GuardPercent: 25, Energy: 20,
				Odds: Odds{Miss: 22, Critical: 11}, Aggression: 2, Finishes: ByFinisher{50, 40, 10},
			},
		},
		Combat: Combat{
			FrictionRPM: 30, CriticalPercent: 160, SurgePercent: 150, ComboPercent: 3, CrowdPercent: 150, FullEnergy: 100,
			FalterPercent: 25, OverPercent: 35, FinishPercent: 50,
		},
		Step: 10, StepsEvery: 5, Bounty: 30, MaxMultiplier: 2500,
		Paytable:    ByFinisher{Spin: 1, Over: 2, Burst: 4},
		MostInALoss: 800, ShortestSeconds: 8, LongestSeconds: 25,
	}
}
