// Package v1 renames a field, adds one to each type, and changes a step. It keeps version 0 on its own code.
package v1

import (
	v0 "example.com/downbeat/internal/testing/quest/v0"
	"example.com/downbeat/sim"
)

// The game's types.
type (
	// Setup has gained Rest.
	Setup struct {
		Wage, Rest int32
		Map        string
	}
	// State is as it was.
	State struct {
		Heroes []Hero
		Loot   sim.Pool[v0.Coin]
		Luck   sim.Rand
	}
	// Hero has Health for HP, and has gained Stamina.
	Hero struct {
		Health, Stamina, Place, Mana, Gold int32
		Target                             sim.Handle
	}
	// Input has gained Sleep.
	Input struct {
		Sleep bool
		Walk  int8
		Says  string
	}
	// Pulse has gained Worth.
	Pulse struct{ Seat, Worth int32 }

	tick = sim.Tick[Setup, Input, Pulse]
)

// Game returns the game.
func Game() sim.Game[Setup, State, Input, Pulse] {
	game := sim.Game[Setup, State, Input, Pulse]{
		Name: "quest", Version: 1,
		Init:  func(s *State, t *tick) { s.Heroes, s.Luck = make([]Hero, len(t.Inputs)), sim.NewRand(t.Rand.Uint64()) },
		Steps: []sim.Step[Setup, State, Input, Pulse]{{Name: "walk", Run: walk}, {Name: "loot", Run: loot}},
		Changes: []sim.Change{
			sim.Renamed[Hero](1, "HP", "Health"),
			sim.Added[Hero](1, "Stamina"),
			sim.Added[Setup](1, "Rest"),
			sim.Added[Input](1, "Sleep"),
			sim.Added[Pulse](1, "Worth"),
		},
	}
	game.Former = []sim.Former{game.At(0)}
	return game
}

func walk(s *State, t *tick) {
	for seat, input := range t.Inputs {
		hero := &s.Heroes[seat]
		hero.Place += int32(input.Walk)
		hero.Mana += int32(len(input.Says))
		hero.Stamina += 1 + t.Setup.Rest
		if t.Version == 0 || input.Sleep {
			hero.Health++
		}
	}
}

func loot(s *State, t *tick) {
	seat := t.Rand.IntN(len(s.Heroes))
	hero := &s.Heroes[seat]
	coin := s.Loot.Get(hero.Target)
	if coin == nil {
		hero.Target = s.Loot.Add(v0.Coin{Worth: int32(s.Luck.IntN(9))})
		return
	}
	t.Emit(Pulse{int32(seat), coin.Worth})
	hero.Gold += coin.Worth * t.Setup.Wage
	s.Loot.Remove(hero.Target)
}
