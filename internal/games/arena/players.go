package arena

import "example.com/downbeat/sim"

// Player is a seat. Its fighter comes and goes.
type Player struct {
	Fighter sim.Handle
	Present bool
	BackIn  int32 // ticks
	Score   int32
	Weapon  Weapon
	// Ammunition does not count for the pistol.
	Ammunition [PlayerWeapons]int32
	// Eye and Aim outlast the fighter, so that a camera has somewhere to be.
	Eye, Aim Vec
	Holding  [Screens]bool
}

func (s *State) runPlayers(t *tick) {
	for seat := range t.Inputs {
		p := &s.Players[seat]
		if !t.Present.Has(seat) {
			s.Fighters.Remove(p.Fighter)
			*p = Player{Score: p.Score} // which only version 0 leaves in a seat
			continue
		}
		p.Present, p.BackIn = true, max(p.BackIn-1, 0)
		if s.Fighters.Get(p.Fighter) == nil && p.BackIn == 0 {
			p.Fighter, p.Ammunition = s.spawn(t, Ranger, int8(seat), t.Setup.Starts[seat]), [PlayerWeapons]int32{}
		}
		if f := s.Fighters.Get(p.Fighter); f != nil {
			s.steer(t, p, f, &t.Inputs[seat])
			s.shoot(t, p, f, &t.Inputs[seat])
		}
	}
}

func (s *State) steer(t *tick, p *Player, f *Fighter, input *Input) {
	const jumpSpeed, swimSpeed = 120, 50
	f.Facing, p.Aim = Aim(input.Yaw, 0), Aim(input.Yaw, input.Pitch)
	sign := func(n int8) int32 { return int32(min(max(n, -1), 1)) }
	direction := f.Facing.scale(sign(input.Forward), 1).Add(f.Facing.right().scale(sign(input.Right), 1)).Direction()
	if input.Jump && f.Wet {
		f.Velocity.Y, f.Grounded = max(f.Velocity.Y, swimSpeed), false
	} else if input.Jump && f.Grounded {
		f.Velocity.Y, f.Grounded = jumpSpeed, false
	}
	s.walk(t, &f.Body, direction, Breeds[Ranger].Speed)
	p.Eye = f.Eye()
}

// shoot falls back on the pistol when the chosen weapon is empty.
func (s *State) shoot(t *tick, p *Player, f *Fighter, input *Input) {
	p.Weapon = input.Weapon
	if p.Weapon >= PlayerWeapons || p.Ammunition[p.Weapon] == 0 {
		p.Weapon = Pistol
	}
	if input.Fire && f.Cooldown == 0 {
		p.Ammunition[p.Weapon] = max(p.Ammunition[p.Weapon]-1, 0)
		s.fire(t, f, p.Weapon, p.Aim)
	}
}
