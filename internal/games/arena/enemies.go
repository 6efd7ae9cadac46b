package arena

import "example.com/downbeat/sim"

// Mind is what an enemy knows.
type Mind struct {
	Prey  sim.Handle
	Sees  bool
	Goal  Waypoint
	Route Route
	// Sidestep is -1, 0 or 1.
	Sidestep int8
}

// thinkTicks is how often an enemy looks about. They take turns, which spreads the cost.
const thinkTicks = 12

func (s *State) runEnemies(t *tick) {
	var crowd crowd
	for handle, f := range s.Fighters.All() {
		crowd.enter(handle, f)
	}
	for handle, f := range s.Fighters.All() {
		if f.Seat != Nobody || f.Frozen {
			continue
		}
		if (uint32(t.Number)+handle.Index)%thinkTicks == 0 {
			s.think(t, f)
		}
		direction := s.chase(t, f).Add(crowd.elbowRoom(s, handle, f))
		s.walk(t, &f.Body, direction.Direction(), Breeds[f.Species].Speed)
	}
}

func (s *State) think(t *tick, f *Fighter) {
	var nearest *Fighter
	for seat := range s.Players {
		handle := s.Players[seat].Fighter
		other := s.Fighters.Get(handle)
		if other != nil && (nearest == nil || other.Place.Sub(f.Place).Within(nearest.Place.Sub(f.Place).Len())) {
			nearest, f.Mind.Prey = other, handle
		}
	}
	if nearest == nil {
		return
	}
	f.Mind.Sees, f.Mind.Goal = s.Sees(&t.Setup.Level, f.Eye(), nearest.middle()), t.Setup.Paths.Nearest(nearest.Place)
	if t.Rand.IntN(5) == 0 {
		f.Mind.Sidestep = int8(between(t, 1))
	}
}

// chase fires if it can, and returns the way that the enemy wants to go.
func (s *State) chase(t *tick, f *Fighter) Vec {
	const sight, sameFloor = 20_000, 1000
	prey, breed := s.Fighters.Get(f.Mind.Prey), &Breeds[f.Species]
	if prey == nil {
		return Vec{}
	}
	offset := prey.Place.Sub(f.Place)
	sees := f.Mind.Sees && offset.Within(sight)
	if sees && offset.Flat() != (Vec{}) {
		f.Facing = offset.Flat().Direction()
		if f.Cooldown == 0 {
			s.fire(t, f, breed.weapon, prey.middle().Up(300).Sub(f.Eye()).Direction())
			f.Cooldown += int32(t.Rand.IntN(second)) // so that they do not fire in volleys
		}
	}
	if sees && max(offset.Y, -offset.Y) < sameFloor {
		f.Mind.Route = Route{}
		aside := f.Facing.right().scale(int32(f.Mind.Sidestep), 2)
		if offset.Within(breed.keepsAt) {
			return aside
		}
		return f.Facing.Add(aside)
	}
	way := f.Mind.Route.Follow(&t.Setup.Paths, f.Place, f.Mind.Goal)
	if !sees && way != (Vec{}) {
		f.Facing = way
	}
	return way.Add(way.right().scale(int32(f.Mind.Sidestep), 5)) // which works it off a corner
}

// crowd notes the last two fighters to enter each square metre. An enemy keeps clear
// of those in the four squares nearest to it, so ten times the enemies cost ten times as much.
type crowd [crowdSide * crowdSide][2]sim.Handle

const crowdSide, crowdCell = 32, 1024

func (c *crowd) at(x, z int32) *[2]sim.Handle {
	return &c[uint32(x)/crowdCell%crowdSide*crowdSide+uint32(z)/crowdCell%crowdSide] // the grid repeats
}

func (c *crowd) enter(handle sim.Handle, f *Fighter) {
	cell := c.at(f.Place.X, f.Place.Z)
	cell[0], cell[1] = handle, cell[0]
}

func (c *crowd) elbowRoom(s *State, handle sim.Handle, f *Fighter) (away Vec) {
	const half = crowdCell / 2
	for _, corner := range [...]Vec{{-half, 0, -half}, {half, 0, -half}, {-half, 0, half}, {half, 0, half}} {
		for _, neighbour := range c.at(f.Place.X+corner.X, f.Place.Z+corner.Z) {
			if other := s.Fighters.Get(neighbour); other != nil && neighbour != handle {
				if offset := f.Place.Sub(other.Place); offset.Within(f.Radius + other.Radius + 200) {
					away = away.Add(offset.Flat().Add(Vec{X: int32(handle.Index) - int32(neighbour.Index)}).Direction())
				}
			}
		}
	}
	return away
}
