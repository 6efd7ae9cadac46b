// Package bot plays the arena as a player does: it looks at the state, and gives an input.
package bot

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/internal/games/arena"
)

// tour takes in every part of the level, and every weapon.
var tour = [...]arena.Waypoint{arena.Dais, arena.LiftTop, arena.Vault, arena.StasisField, arena.StairHead, arena.PoolBed}

// Bot tours the level, and shoots what it sees. The zero Bot is ready.
type Bot struct {
	leg   int
	route arena.Route
}

// Input returns what the bot does next, in a seat.
func (b *Bot) Input(setup *arena.Setup, s *arena.State, seat int) (input arena.Input) {
	input.Badge, input.Start = arena.Badge(seat+1), s.Stage == arena.WaitingRoom
	player := &s.Players[seat]
	me := s.Fighters.Get(player.Fighter)
	if me == nil {
		b.route = arena.Route{}
		return input
	}
	goal := tour[(b.leg+seat)%len(tour)]
	if setup.Paths.Places[goal].Sub(me.Place).Within(900) {
		b.leg++
	}
	way := b.route.Follow(&setup.Paths, me.Place, goal)
	look := way
	if enemy := nearestInSight(setup, s, me); enemy != nil {
		look, input.Fire = enemy.Place.Up(enemy.Height/2).Sub(me.Eye()), true
		input.Weapon = choose(player, look)
	}
	input.Yaw, input.Pitch = uint16(angle(-look.X, -look.Z)), int16(angle(look.Y, look.Flat().Len()))

	facing := arena.Aim(input.Yaw, 0)
	input.Forward, input.Right = key(way.Dot(facing)), key(way.Dot(arena.Vec{X: -facing.Z, Z: facing.X}))
	input.Jump = way != arena.Vec{} && me.Velocity.Flat().Within(15) // something is in the way
	return input
}

func nearestInSight(setup *arena.Setup, s *arena.State, me *arena.Fighter) (nearest *arena.Fighter) {
	reach := int32(16_000)
	for _, f := range s.Fighters.All() {
		offset := f.Place.Sub(me.Place)
		if f.Seat == arena.Nobody && offset.Within(reach) && s.Sees(&setup.Level, me.Eye(), f.Eye()) {
			nearest, reach = f, offset.Len()
		}
	}
	return nearest
}

func choose(player *arena.Player, toEnemy arena.Vec) arena.Weapon {
	switch {
	case player.Ammunition[arena.Launcher] > 0 && !toEnemy.Within(4500):
		return arena.Launcher
	case toEnemy.Within(7000):
		return arena.Shotgun
	default:
		return arena.Pistol
	}
}

// angle is in 65,536ths of a turn.
func angle(y, x int32) int {
	return fix.Atan2(fix.Int(int(y)), fix.Int(int(x))).MulInt(1 << 15).Div(fix.Pi()).Round()
}

// key turns the product of two directions into a key that is held, or not.
func key(product int64) int8 { return int8(min(max(product*5/2/arena.Unit/arena.Unit, -1), 1)) }
