package arena

import "example.com/downbeat/sim"

// A round lasts RoundTicks. The scores then stand for a while, and another begins.
const (
	RoundTicks    = 300 * second
	intervalTicks = 10 * second
)

// Stage is how far a match has got. Scores change only while it is Playing.
type Stage uint8

// The stages. A match never returns to the first.
const (
	WaitingRoom Stage = iota // the clock stands, and no enemy comes
	Playing
	Interval
	Stages
)

func (s Stage) String() string { return [...]string{"WaitingRoom", "Playing", "Interval"}[s] }

// Result is how a round ended. It has several winners if they tied.
type Result struct {
	Winners sim.Seats
	Score   int32
}

// runStart begins the first round when any player asks. Nobody keeps what they gathered while they waited.
func (s *State) runStart(t *tick) {
	asked := false
	for seat := range t.Inputs {
		asked = asked || t.Inputs[seat].Start
	}
	if s.Stage != WaitingRoom || !asked {
		return
	}
	for seat := range s.Players {
		s.dismiss(seat)
	}
	for i := range s.Stocks {
		s.Stocks[i].BackIn = 0
	}
	s.beginRound(t)
}

// runRound keeps the clock, and sends in enemies.
func (s *State) runRound(t *tick) {
	if s.Stage == WaitingRoom {
		return
	}
	s.Elapsed++
	switch {
	case s.Elapsed < RoundTicks:
		s.reinforce(t)
	case s.Elapsed == RoundTicks:
		s.endRound(t)
	case s.Elapsed == RoundTicks+intervalTicks:
		s.beginRound(t)
	}
}

func (s *State) beginRound(t *tick) {
	s.Stage, s.Result = Playing, Result{}
	s.resetRound()
	emit(t, Pulse{Kind: RoundBegan, Seat: Nobody})
}

func (s *State) resetRound() {
	s.Elapsed = 0
	clear(s.Absentees[:])
	for seat := range s.Players {
		s.Players[seat].Score = 0
	}
}

func (s *State) endRound(t *tick) {
	s.Stage, s.Result = Interval, s.leaders()
	s.killEnemies(t)
	emit(t, Pulse{Kind: RoundEnded, Seat: Nobody, Amount: s.Result.Score})
}

func (s *State) killEnemies(t *tick) {
	for handle, f := range s.Fighters.All() {
		if f.Seat == Nobody {
			s.kill(t, handle, Nobody)
		}
	}
}

// leaders returns the best of those who are present.
func (s *State) leaders() (best Result) {
	for seat := range s.Players {
		p := &s.Players[seat]
		if p.Present && p.Score > best.Score {
			best = Result{Score: p.Score}
		}
		if p.Present && p.Score == best.Score {
			best.Winners |= 1 << seat
		}
	}
	return best
}

// score adds to a seat's score, which never goes below 0.
func (s *State) score(t *tick, seat int8, points int32) {
	if seat != Nobody && (s.Stage == Playing || t.Version == 0) {
		s.Players[seat].Score = max(s.Players[seat].Score+points, 0)
	}
}

// reinforce begins with a quarter of the enemies, and sends them in faster the more are wanted.
func (s *State) reinforce(t *tick) {
	const refillTicks = 9 * second
	enemies := int32(s.Fighters.Len())
	for seat := range s.Players {
		if s.Fighters.Get(s.Players[seat].Fighter) != nil {
			enemies--
		}
	}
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
