package arena

import "example.com/downbeat/sim"

// Fighter is a living player or enemy.
type Fighter struct {
	Body
	Species        Species
	Seat           int8
	Facing         Vec // flat
	Health, Armour int32

	// Clock is its own time, which a status can hasten. Cooldown and Burning count in that.
	Clock             sim.Clock
	Cooldown, Burning int32
	HastedFor         int32 // of the world's ticks

	Feet Feet
	Mind Mind
}

// Breed is what sets a species apart.
type Breed struct {
	// Percent is its size, beside a player's.
	Percent, Health, Speed int32
	Blood                  uint32
	weapon                 Weapon
	keepsAt, points        int32
}

// Breeds has one for each species. Their blood is nothing like ours.
var Breeds = [AllSpecies]Breed{
	Ranger: {Percent: 100, Health: 100, Speed: 110, Blood: 0x35c8ff},
	Gunner: {Percent: 100, Health: 50, Speed: 58, Blood: 0x8dff3a, weapon: Bolt, keepsAt: 7000, points: 10},
	Brute:  {Percent: 135, Health: 170, Speed: 44, Blood: 0xff4fd8, weapon: Fireball, keepsAt: 2500, points: 30},
}

// Eye returns where a fighter looks and shoots from.
func (f *Fighter) Eye() Vec { return f.Place.Up(f.Height * 9 / 10) }

func (s *State) spawn(t *tick, species Species, seat int8, spot Spot) sim.Handle {
	breed := &Breeds[species]
	body := Body{Place: spot.Place, Radius: 340 * breed.Percent / 100, Height: sizeOf(species)}
	emit(t, Pulse{Kind: Spawned, Seat: seat, Place: spot.Place, Size: body.Height, Colour: breed.Blood})
	return s.Fighters.Add(Fighter{
		Body: body, Species: species, Seat: seat,
		Facing: spot.Facing, Health: breed.Health, Cooldown: second / 2,
	})
}

const (
	burnTicks, biteTicks, biteHarm = 2 * second, second / 2, 3
	hastePercent                   = 200
)

func (s *State) runStatuses(t *tick) {
	for handle, f := range s.Fighters.All() {
		if f.Frozen {
			continue
		}
		percent := 100
		if f.HastedFor > 0 {
			f.HastedFor, percent = f.HastedFor-1, hastePercent
		}
		if f.Wet {
			f.Burning = 0
		}
		var bites int32
		for range f.Clock.Advance(percent) {
			f.Cooldown = max(f.Cooldown-1, 0)
			if f.Burning%biteTicks == 1 {
				bites++
			}
			f.Burning = max(f.Burning-1, 0)
		}
		if bites > 0 {
			s.hurt(t, handle, blow{harm: bites * biteHarm, place: f.middle(), by: Nobody})
		}
	}
}

// blow is harm on its way to someone.
type blow struct {
	harm        int32
	place, push Vec
	by          int8
	burns       bool
}

func (s *State) hurt(t *tick, handle sim.Handle, b blow) {
	f := s.Fighters.Get(handle)
	if f == nil {
		return
	}
	absorbed := min(b.harm*2/3, f.Armour)
	f.Armour, f.Health = f.Armour-absorbed, f.Health-(b.harm-absorbed)
	emit(t, Pulse{Kind: Damage, Seat: f.Seat, Place: b.place, Amount: b.harm - absorbed})
	if b.burns {
		f.Burning = burnTicks
	}
	if b.push != (Vec{}) {
		f.Velocity, f.Grounded = f.Velocity.Add(b.push), f.Grounded && b.push.Y <= 0
		s.bleed(t, f.Species, b.place, b.by)
	}
	if f.Health <= 0 {
		s.kill(t, handle, b.by)
	}
}

func (s *State) kill(t *tick, handle sim.Handle, by int8) {
	const overkill, respawnTicks, deathCosts = 30, 3 * second, 20
	f := *s.Fighters.Get(handle)
	s.Fighters.Remove(handle)
	points := Breeds[f.Species].points
	emit(t, Pulse{Kind: Killed, Seat: by, Place: f.middle(), Amount: points})
	s.score(t, by, points)
	if f.Seat != Nobody {
		s.Players[f.Seat].BackIn = respawnTicks
		s.score(t, f.Seat, -deathCosts)
	} else if t.Rand.IntN(2) == 0 {
		s.drop(t, f.middle(), [...]ItemKind{HealthItem, ShellsItem, ShellsItem, ArmourItem, RocketsItem}[t.Rand.IntN(5)])
	}
	s.leaveCorpse(t, &f, f.Health <= -overkill)
}
