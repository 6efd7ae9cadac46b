package arena

import "example.com/downbeat/sim"

// arms says how a weapon works. One with a speed fires a missile, and any other hits at once.
type arms struct {
	cycleTicks, harm int32
	pellets          int
	spread           int32 // either way, of a Unit
	speed, blast     int32
	burns            bool
}

const mostPellets = 9

var armoury = [Weapons]arms{
	Pistol:   {cycleTicks: 16, harm: 18, pellets: 1},
	Shotgun:  {cycleTicks: 48, harm: 11, pellets: mostPellets, spread: 950},
	Launcher: {cycleTicks: 54, harm: 130, pellets: 1, speed: 380, blast: 3800, burns: true},
	Bolt:     {cycleTicks: 100, harm: 9, pellets: 1, spread: 600, speed: 200},
	Fireball: {cycleTicks: 130, harm: 14, pellets: 1, spread: 300, speed: 150, burns: true},
}

// Missile is a rocket, or an enemy's shot.
type Missile struct {
	Place, Direction Vec
	Weapon           Weapon
	Seat             int8
}

// struck is the first thing in a shot's way.
type struck struct {
	solid            bool
	block            int
	fighter, remains sim.Handle
	part             Part
}

func (s *State) fire(t *tick, f *Fighter, weapon Weapon, aim Vec) {
	const farthest = 60_000
	a, from, seat := &armoury[weapon], f.Eye(), f.Seat
	f.Cooldown = a.cycleTicks
	emit(t, Pulse{Kind: ShotFired, Seat: seat, Weapon: weapon, Place: from})

	// Pellets that hit one fighter are one blow, which is what can take it apart.
	var victims [mostPellets]sim.Handle
	var blows [mostPellets]blow
	for range a.pellets {
		direction := aim
		if a.spread > 0 {
			direction = aim.Add(Vec{between(t, a.spread), between(t, a.spread), between(t, a.spread)}).Direction()
		}
		if a.speed > 0 {
			s.Missiles.Add(Missile{from, direction, weapon, seat})
			continue
		}
		r := newRay(from, direction, farthest)
		hit := s.trace(t, &r, seat)
		victim := s.Fighters.Get(hit.fighter)
		if victim == nil {
			s.strikeScenery(t, hit, &r, weapon, seat)
			continue
		}
		i := 0
		for victims[i] != hit.fighter && victims[i] != (sim.Handle{}) {
			i++
		}
		harm := a.harm
		if r.end().Y > victim.Place.Y+victim.Height*5/6 { // the head
			harm *= 2
		}
		victims[i] = hit.fighter
		blows[i] = blow{
			harm: blows[i].harm + harm, place: r.end(),
			push: blows[i].push.Add(direction.along(harm)), by: seat,
		}
	}
	for i, victim := range victims {
		s.hurt(t, victim, blows[i])
	}
}

// trace cuts a ray at the first thing that it meets. Enemies' shots pass through enemies and the dead.
func (s *State) trace(t *tick, r *ray, seat int8) (hit struck) {
	hit.solid, hit.block = s.stopAtSolids(&t.Setup.Level, r)
	meet := func(handle sim.Handle, f *Fighter) {
		if f != nil && f.Seat != seat {
			if shape := f.Box(); r.stopAtBox(&shape) {
				hit = struck{fighter: handle}
			}
		}
	}
	if seat == Nobody {
		for i := range s.Players {
			meet(s.Players[i].Fighter, s.Fighters.Get(s.Players[i].Fighter))
		}
		return hit
	}
	for handle, f := range s.Fighters.All() {
		meet(handle, f)
	}
	for handle, remains := range s.Remains.All() {
		if part, met := remains.stop(r); met {
			hit = struck{remains: handle, part: part}
		}
	}
	return hit
}

func (s *State) strikeScenery(t *tick, hit struck, r *ray, weapon Weapon, seat int8) {
	if hit.solid {
		emit(t, Pulse{Kind: Impact, Seat: seat, Weapon: weapon, Place: r.end()})
		s.harmBlock(t, hit.block, armoury[weapon].harm)
	}
	s.maim(t, hit.remains, hit.part, r, seat)
}

func (s *State) runMissiles(t *tick) {
	for handle, flying := range s.Missiles.All() {
		m, a := *flying, &armoury[flying.Weapon]
		r := newRay(m.Place, m.Direction, a.speed)
		hit := s.trace(t, &r, m.Seat)
		flying.Place = r.end()
		if hit == (struck{block: -1}) && t.Setup.Bounds.holds(flying.Place) {
			continue
		}
		s.Missiles.Remove(handle)
		if a.blast > 0 {
			s.explode(t, r.end().Sub(m.Direction.along(100)), a, m.Seat)
		} else {
			s.strikeScenery(t, hit, &r, m.Weapon, m.Seat)
			s.hurt(t, hit.fighter, blow{
				harm: a.harm, place: r.end(),
				push: m.Direction.along(a.harm), by: Nobody, burns: a.burns,
			})
		}
	}
}

// explode harms by nearness, and not through walls. Whoever fired it takes a third, and the whole push.
func (s *State) explode(t *tick, centre Vec, a *arms, seat int8) {
	emit(t, Pulse{Kind: Exploded, Seat: seat, Place: centre, Size: a.blast})
	force := func(at Vec) int32 { return a.harm * max(a.blast-at.Sub(centre).Len(), 0) / a.blast }
	push := func(at Vec) Vec { return at.Sub(centre).Direction().along(force(at) * 3 / 2).Up(force(at) / 2) }
	for _, r := range s.Remains.All() {
		if thrown := push(r.Place.Up(300)); thrown != (Vec{}) && !r.Frozen {
			r.Velocity, r.Grounded = thrown, false
		}
	}
	for handle, f := range s.Fighters.All() {
		b := blow{harm: force(f.middle()), place: f.middle(), push: push(f.middle()), by: seat, burns: a.burns && f.Seat != seat}
		if f.Seat == seat {
			b.harm /= 3
		}
		if b.harm > 0 && s.Sees(&t.Setup.Level, centre, b.place) {
			s.hurt(t, handle, b)
		}
	}
	for block := firstCrate; block < len(s.Blocks); block++ {
		s.harmBlock(t, block, force(s.Blocks[block].centre()))
	}
}
