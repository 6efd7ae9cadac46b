package arena

// A round lasts RoundTicks. The scores then stand for a while, and another begins.
const (
	RoundTicks    = 300 * second
	intervalTicks = 10 * second
)

// runRound keeps the clock, and sends in enemies.
func (s *State) runRound(t *tick) {
	players := 0
	for seat := range s.Players {
		if s.Fighters.Get(s.Players[seat].Fighter) != nil {
			players++
		}
	}
	s.Elapsed++
	switch {
	case s.Elapsed < RoundTicks:
		s.reinforce(t, int32(s.Fighters.Len()-players))
	case s.Elapsed == RoundTicks:
		for handle, f := range s.Fighters.All() {
			if f.Seat == Nobody {
				s.kill(t, handle, Nobody)
			}
		}
	case s.Elapsed == RoundTicks+intervalTicks:
		s.Elapsed = 0
		for seat := range s.Players {
			s.Players[seat].Score = 0
		}
	}
}

// reinforce begins with a quarter of the enemies, and sends them in faster the more are wanted.
func (s *State) reinforce(t *tick, enemies int32) {
	const refillTicks = 9 * second
	setup, wanted := t.Setup, t.Setup.Enemies
	if s.Elapsed < setup.RampTicks {
		wanted = setup.Enemies/4 + setup.Enemies*3/4*s.Elapsed/setup.RampTicks
	}
	if enemies >= wanted || s.Elapsed%max(refillTicks/wanted, 1) != 0 {
		return
	}
	species := Gunner
	if wanted > setup.Enemies/3 && t.Rand.IntN(4) == 0 {
		species = Brute
	}
	s.spawn(t, species, Nobody, setup.Gates[t.Rand.IntN(len(setup.Gates))])
}
