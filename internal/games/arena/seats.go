package arena

// Badge tells one player from another, whichever seat they have. The zero Badge names nobody.
type Badge uint32

// Absentee is the score of a player who has left, kept for their return until the next round.
type Absentee struct {
	Badge Badge
	Score int32
}

// mostAbsentees is how many such scores are kept. Past that, the lowest goes.
const mostAbsentees = 16

// runSeats makes each score follow its player, and not their seat.
func (s *State) runSeats(t *tick) {
	for seat := range t.Inputs {
		// A seat can change hands between two ticks, since none runs while every seat is empty.
		badge := t.Inputs[seat].Badge
		replaced := badge != 0 && s.Badges[seat] != 0 && badge != s.Badges[seat]
		if s.Players[seat].Present && (replaced || !t.Present.Has(seat)) {
			s.vacate(seat)
		}
	}
	for seat := range t.Inputs {
		if badge := t.Inputs[seat].Badge; badge != 0 && s.Badges[seat] == 0 {
			s.occupy(seat, badge)
		}
	}
}

func (s *State) vacate(seat int) {
	lowest := &s.Absentees[0]
	for i := range s.Absentees {
		if s.Absentees[i].Score < lowest.Score {
			lowest = &s.Absentees[i]
		}
	}
	if score := s.Players[seat].Score; s.Badges[seat] != 0 && score > lowest.Score {
		*lowest = Absentee{s.Badges[seat], score}
	}
	s.Badges[seat] = 0
	s.dismiss(seat)
}

func (s *State) occupy(seat int, badge Badge) {
	s.Badges[seat] = badge
	for i, absentee := range s.Absentees {
		if absentee.Badge == badge {
			s.Players[seat].Score += absentee.Score
			s.Absentees[i] = Absentee{}
		}
	}
	if s.Players[seat].Score != s.Result.Score {
		s.Result.Winners &^= 1 << seat // it was the seat's last holder who won
	}
}

// dismiss leaves nothing of a seat's player, not even a rocket that could score for the next.
func (s *State) dismiss(seat int) {
	s.Fighters.Remove(s.Players[seat].Fighter)
	s.Players[seat] = Player{}
	for handle, missile := range s.Missiles.All() {
		if int(missile.Seat) == seat {
			s.Missiles.Remove(handle)
		}
	}
}
