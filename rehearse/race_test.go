package rehearse_test

import (
	"cmp"
	"slices"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// Six cars race for about 30 s. They weave, speed up and slow down by chance,
// and bump each other. Lengths are in millimetres, and speeds in those a tick.
const (
	cars        = 6
	raceTicks   = 30 * sim.TicksPerSecond
	cruiseSpeed = 500
	trackLength = cruiseSpeed * raceTicks
	trackWidth  = 12_000
	carLength   = 4000
	carWidth    = 1800
)

type (
	// track is the setup. Each car's cruising speed is drawn on the first tick,
	// up to Form from the usual one, so a large Form decides a race at its start.
	track struct{ Form int32 }

	car struct {
		Along, Across int32
		Speed, Drift  int32
		Cruise, Surge int32 // their sum is the speed that the driver wants
		Home          bool
	}

	race struct {
		Cars  [cars]car
		Order [cars]uint8 // of the cars that are home
		Home  uint8
	}

	raceTick     = sim.Tick[track, uint64, none]
	raceWorld    = sim.World[track, race, uint64, none]
	raceJudge    = func(*race, []none) rehearse.Verdict
	raceDirector = rehearse.Director[race, uint64, none]
)

func startRace(t testing.TB, setup track, seed uint64) *raceWorld {
	t.Helper()
	game := sim.Game[track, race, uint64, none]{Name: "race", Steps: []sim.Step[track, race, uint64, none]{
		{Name: "cut", Run: cutRace},
		{Name: "line up", Run: lineUp},
		{Name: "drive", Run: drive},
		{Name: "bump", Run: bump},
		{Name: "flag", Run: flagHome},
	}}
	w, err := game.Start(setup, seed, 1)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func cutRace(_ *race, tick *raceTick) {
	if seed := tick.Inputs[0]; seed != 0 {
		*tick.Rand = sim.NewRand(seed)
	}
}

func within(random *sim.Rand, limit int32) int32 { return int32(random.IntN(int(2*limit+1))) - limit }

func lineUp(r *race, tick *raceTick) {
	if tick.Number != 1 {
		return
	}
	for i := range r.Cars {
		r.Cars[i] = car{Across: int32(2*i+1) * trackWidth / (2 * cars), Cruise: cruiseSpeed + within(tick.Rand, tick.Setup.Form)}
	}
}

func drive(r *race, tick *raceTick) {
	for i := range r.Cars {
		c := &r.Cars[i]
		if (tick.Number+5*i)%30 == 0 { // each driver has a new idea twice a second
			c.Surge, c.Drift = within(tick.Rand, 100), within(tick.Rand, 30)
		}
		c.Speed += (c.Cruise + c.Surge - c.Speed) / 8
		c.Along += c.Speed
		c.Across = min(max(c.Across+c.Drift, 0), trackWidth)
	}
}

func apart(a, b int32) int32 { return max(a-b, b-a) }

// bump pushes cars that touch apart, and lets them share their speed.
func bump(r *race, _ *raceTick) {
	for i := range r.Cars {
		for j := range i {
			a, b := &r.Cars[i], &r.Cars[j]
			if apart(a.Along, b.Along) >= carLength || apart(a.Across, b.Across) >= carWidth {
				continue
			}
			if a.Across > b.Across {
				a, b = b, a
			}
			shared := (a.Speed + b.Speed) / 2
			a.Speed, b.Speed, a.Drift, b.Drift = shared, shared, -30, 30
		}
	}
}

func flagHome(r *race, _ *raceTick) {
	before := r.Home
	for i := range r.Cars {
		if c := &r.Cars[i]; !c.Home && c.Along >= trackLength {
			c.Home, r.Order[r.Home] = true, uint8(i)
			r.Home++
		}
	}
	furtherFirst := func(a, b uint8) int { return cmp.Compare(r.Cars[b].Along, r.Cars[a].Along) }
	slices.SortStableFunc(r.Order[before:r.Home], furtherFirst)
}

func directRace(judge raceJudge, seed uint64) raceDirector {
	return raceDirector{Cut: func(seed uint64) uint64 { return seed }, Judge: judge, Seed: ^seed, MaxTicks: raceTicks * 4 / 3}
}

// drawPodium chooses the cars that must come home first, in order.
func drawPodium(seed uint64, places int) []uint8 {
	random := sim.NewRand(seed, 1)
	var podium []uint8
	for len(podium) < places {
		if c := uint8(random.IntN(cars)); !slices.Contains(podium, c) {
			podium = append(podium, c)
		}
	}
	return podium
}

// atTheFinish says nothing until the podium is full. A wrong podium is then a
// fault on every tick from there on.
func atTheFinish(podium []uint8) raceJudge {
	return func(r *race, _ []none) rehearse.Verdict {
		switch {
		case int(r.Home) < len(podium):
			return rehearse.Continue
		case slices.Equal(r.Order[:len(podium)], podium):
			return rehearse.Finished
		default:
			return rehearse.Fault
		}
	}
}

// onTheWay also calls a fault as soon as a car is too far behind one that it
// must beat: a car's length, and 3% of the way that is left.
func onTheWay(podium []uint8) raceJudge {
	finish := atTheFinish(podium)
	return func(r *race, pulses []none) rehearse.Verdict {
		for place, chosen := range podium {
			along := r.Cars[chosen].Along
			reach := along + carLength + (trackLength-along)*3/100
			for i, rival := range r.Cars {
				if along < trackLength && rival.Along > reach && !slices.Contains(podium[:place], uint8(i)) {
					return rehearse.Fault
				}
			}
		}
		return finish(r, pulses)
	}
}
