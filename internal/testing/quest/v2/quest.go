// Package v2 changes a field's type, moves one, and removes others. It keeps a copy of version 1's code.
package v2

import (
	"example.com/downbeat/fix"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	"example.com/downbeat/sim"
)

// The game's types.
type (
	// Setup has lost Rest.
	Setup struct {
		Map  string
		Wage int32
	}
	// State has one Purse for all heroes.
	State struct {
		Purse  int64
		Heroes []Hero
		Loot   sim.Pool[Coin]
		Luck   sim.Rand
	}
	// Hero has its Place in metres, which was in centimetres. It has lost Gold, Stamina and, with no notice, Mana.
	Hero struct {
		Health int32
		Place  fix.Num
		Target sim.Handle
	}
	// Coin has a narrower Worth, and has gained Cursed.
	Coin struct {
		Cursed bool
		Worth  uint8
	}
	// Input has lost all but Walk.
	Input struct{ Walk int16 }
	// Pulse has a narrower Seat.
	Pulse struct {
		Worth int32
		Seat  uint8
	}

	tick = sim.Tick[Setup, Input, Pulse]
)

// Game returns the game.
func Game() sim.Game[Setup, State, Input, Pulse] {
	return sim.Game[Setup, State, Input, Pulse]{
		Name: "quest", Version: 2,
		Init:  func(s *State, t *tick) { s.Heroes = make([]Hero, len(t.Inputs)) },
		Steps: []sim.Step[Setup, State, Input, Pulse]{{Name: "roam", Run: roam}},
		Changes: []sim.Change{
			sim.Renamed[Hero](1, "HP", "Health"),
			sim.Converted[Hero](2, "Place", func(centimetres int32) fix.Num { return fix.Ratio(int(centimetres), 100) }),
			sim.Removed[Hero](2, "Stamina"),
			sim.Removed[Setup](2, "Rest"),
			sim.Derived[State](2, func(old struct{ Heroes []struct{ Gold int32 } }, now *struct{ Purse int64 }) {
				for _, hero := range old.Heroes {
					now.Purse += int64(hero.Gold)
				}
			}),
			sim.Removed[Hero](2, "Gold"),
		},
		Former: []sim.Former{v1.Game()},
	}
}

func roam(s *State, t *tick) {
	for seat := range min(len(t.Inputs), len(s.Heroes)) {
		hero := &s.Heroes[seat]
		hero.Place = hero.Place.Add(fix.Int(int(t.Inputs[seat].Walk)))
		s.Loot.Remove(hero.Target)
		hero.Target = s.Loot.Add(Coin{Worth: uint8(s.Luck.IntN(9))})
	}
	s.Purse += int64(t.Setup.Wage)
}
