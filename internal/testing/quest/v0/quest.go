// Package v0 is the game as it was first shipped.
package v0

import "example.com/downbeat/sim"

// The game's types.
type (
	// Setup has a setting, and a player's choice.
	Setup struct {
		Wage int32
		Map  string
	}
	// State has a pool, handles into it, and a generator of its own.
	State struct {
		Heroes []Hero
		Loot   sim.Pool[Coin]
		Luck   sim.Rand
	}
	// Hero is a seat's.
	Hero struct {
		HP, Place, Mana, Gold int32
		Target                sim.Handle
	}
	// Coin waits to be taken.
	Coin struct{ Worth int32 }
	// Input is a seat's.
	Input struct {
		Walk int8
		Says string
	}
	// Pulse is a coin that is taken.
	Pulse struct{ Seat int32 }

	tick = sim.Tick[Setup, Input, Pulse]
)

// Game returns the game.
func Game() sim.Game[Setup, State, Input, Pulse] {
	return sim.Game[Setup, State, Input, Pulse]{
		Name:  "quest",
		Init:  func(s *State, t *tick) { s.Heroes, s.Luck = make([]Hero, len(t.Inputs)), sim.NewRand(t.Rand.Uint64()) },
		Steps: []sim.Step[Setup, State, Input, Pulse]{{Name: "walk", Run: walk}, {Name: "loot", Run: loot}},
	}
}

func walk(s *State, t *tick) {
	for seat, input := range t.Inputs {
		s.Heroes[seat].Place += int32(input.Walk)
		s.Heroes[seat].Mana += int32(len(input.Says))
		s.Heroes[seat].HP++
	}
}

func loot(s *State, t *tick) {
	seat := t.Rand.IntN(len(s.Heroes))
	hero := &s.Heroes[seat]
	if coin := s.Loot.Get(hero.Target); coin != nil {
		hero.Gold += coin.Worth * t.Setup.Wage
		s.Loot.Remove(hero.Target)
		t.Emit(Pulse{Seat: int32(seat)})
	} else {
		hero.Target = s.Loot.Add(Coin{int32(s.Luck.IntN(9))})
	}
}
