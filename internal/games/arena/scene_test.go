package arena

import (
	"slices"

	"example.com/downbeat/sim"
)

// scene is a match with no enemies but those that a test puts in it.
type scene struct {
	*World
	*State
	inputs [2]Input
	pulses []Pulse // of the last run
}

func newScene(game rules) *scene {
	setup := DefaultSetup()
	setup.Enemies = 0
	world, _ := game.Start(setup, 1, 2)
	s := &scene{World: world, State: world.State()}
	s.inputs = [2]Input{{Badge: 1, Start: true}, {Badge: 2}}
	s.run(second) // the players come in, and their weapons get ready
	s.player(1).Place = at(0, 0, 1850)
	return s
}

func (s *scene) run(ticks int) {
	s.pulses = nil
	for range ticks {
		s.pulses = append(s.pulses, s.Step(s.inputs[:]...)...)
	}
}

// tick returns one for calling a step's helpers between ticks.
func (s *scene) tick() *tick {
	return &tick{
		Number: s.Tick(), Version: s.Game().Version,
		Setup: s.Setup(), Inputs: s.inputs[:], Rand: new(sim.NewRand(1)),
	}
}

func (s *scene) player(seat int) *Fighter { return s.Fighters.Get(s.Players[seat].Fighter) }

// enemy is ready to fire, but has yet to look about.
func (s *scene) enemy(species Species, place Vec) sim.Handle {
	handle := s.spawn(s.tick(), species, Nobody, Spot{place, Vec{Z: Unit}})
	s.Fighters.Get(handle).Cooldown = 0
	return handle
}

// corpse lays a gunner down, and returns its remains.
func (s *scene) corpse(place Vec, counts bool) (remains sim.Handle) {
	s.inputs[0].Feedback.LimbsCount = counts
	s.kill(s.tick(), s.enemy(Gunner, place), Nobody)
	for handle := range s.Remains.All() {
		remains = handle
	}
	s.run(second)
	return remains
}

// shoot has seat 0 fire for one tick.
func (s *scene) shoot(weapon Weapon) {
	s.Players[0].Ammunition[weapon], s.player(0).Cooldown = 1, 0
	s.inputs[0].Weapon, s.inputs[0].Fire = weapon, true
	s.run(1)
	s.inputs[0].Fire = false
}

func (s *scene) pulse(kind PulseKind) (Pulse, bool) {
	if i := slices.IndexFunc(s.pulses, func(p Pulse) bool { return p.Kind == kind }); i >= 0 {
		return s.pulses[i], true
	}
	return Pulse{}, false
}

func (s *scene) saw(kind PulseKind) bool {
	_, found := s.pulse(kind)
	return found
}

// armOverhead reports a body whose left forearm, and nothing else, hangs at eye level due north of it.
func armOverhead(handle sim.Handle, r *Remains) Report {
	report := Report{Remains: handle, Place: r.Place, Pose: r.Pose, Resting: true}
	report.Pose[LeftForearm] = [2]Offset{OffsetOf(Vec{-150, 1620, 0}), OffsetOf(Vec{150, 1620, 0})}
	return report
}
