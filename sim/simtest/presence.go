package simtest

import (
	"fmt"

	"example.com/downbeat/sim"
)

// Everyone is a [Scenario]'s Present for a game whose seats never come and go.
func Everyone(int) sim.Seats { return sim.AllSeats }

// Churn returns a [Scenario]'s Present in which seats come and go at random, for a few ticks
// and for seconds. Nobody is there on ticks 1 and 2, nor briefly at each hundredth. The same
// seed always gives the same seats.
func Churn(seed uint64) func(tick int) sim.Seats {
	const (
		emptyTicks, emptyPeriodTicks = 3, 100
		shortTicks, longTicks        = 5, 90
	)
	// Each seat's spells begin on ticks of its own, and it is away for one spell in five.
	away := func(tick, seat, spellTicks int) bool {
		random := sim.NewRand(seed, uint64(seat), uint64(spellTicks), uint64((tick+37*seat)/spellTicks))
		return random.IntN(5) == 0
	}
	return func(tick int) (present sim.Seats) {
		if tick%emptyPeriodTicks < emptyTicks {
			return 0
		}
		for seat := range sim.MaxSeats {
			if !away(tick, seat, shortTicks) && !away(tick, seat, longTicks) {
				present |= 1 << seat
			}
		}
		return present
	}
}

// absence says which of a world's seats are not present, as a clause to end a sentence with.
func absence(present sim.Seats, seats int) string {
	var absent []int
	for seat := range seats {
		if !present.Has(seat) {
			absent = append(absent, seat)
		}
	}
	switch len(absent) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(", with seat %d absent", absent[0])
	}
	return fmt.Sprintf(", with seats %v absent", absent)
}
