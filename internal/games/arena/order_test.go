package arena

import (
	"slices"
	"testing"
)

// moved returns the game with one step put just after another.
func moved(name, after string) rules {
	game := Game()
	index := func(name string) int {
		return slices.IndexFunc(game.Steps, func(s step) bool { return s.Name == name })
	}
	lifted := game.Steps[index(name)]
	game.Steps = slices.Delete(game.Steps, index(name), index(name)+1)
	game.Steps = slices.Insert(game.Steps, index(after)+1, lifted)
	return game
}

// Each reason must hold in the game's own order, and must fail with a step out of its place.
func TestEachStepIsWhereItsReasonPutsIt(t *testing.T) {
	for _, c := range []struct {
		reason      string
		step, after string
		holds       func(*scene) bool
	}{
		{"a leaver's score is put by", "seats", "players", scoreIsPutBy},
		{"all come in on a round's first tick", "start", "players", allComeInAtTheStart},
		{"a kill on the final tick counts", "players", "round", lastKillCounts},
		{"nobody ends a tick inside the lift", "lift", "players", landsOnARisingLift},
		{"nothing acts on the tick that freezes it", "stasis", "enemies", freezesAtOnce},
		{"a crate that is back stops that tick's shot", "props", "players", crateStopsTheShot},
		{"a shot meets a limb where it was just drawn", "feedback", "players", shotMeetsTheReportedArm},
		{"a rocket flies on the tick that it is fired", "players", "missiles", rocketFliesAtOnce},
		{"so does an enemy's bolt", "enemies", "missiles", boltFliesAtOnce},
		{"a foot finds blood that has just landed", "remains", "footprints", footFindsFreshBlood},
	} {
		if !c.holds(newScene(Game())) {
			t.Errorf("it is not so that %s", c.reason)
		}
		if c.holds(newScene(moved(c.step, c.after))) {
			t.Errorf("with %s after %s it is still so that %s", c.step, c.after, c.reason)
		}
	}
}

func scoreIsPutBy(s *scene) bool {
	s.Players[1].Score = 50
	s.StepWith(0b01, s.inputs[:]...)
	return s.Absentees[0] == Absentee{Badge: 2, Score: 50}
}

func allComeInAtTheStart(s *scene) bool {
	s.Stage = WaitingRoom
	s.run(1)
	return s.Stage == Playing && s.player(0) != nil && s.player(1) != nil
}

func lastKillCounts(s *scene) bool {
	s.player(0).Place, s.Elapsed = at(0, 0, 800), RoundTicks-1
	s.enemy(Gunner, at(0, 0, 650))
	s.shoot(Shotgun)
	return s.Result == Result{Winners: 0b01, Score: 10}
}

func landsOnARisingLift(s *scene) bool {
	s.Lift.Speed = 25
	for drop := int32(40); drop < 100; drop += 7 {
		me, platform := s.player(0), &s.Blocks[liftBlock]
		me.Place, me.Velocity, me.Grounded = at(1450, 0, -750).Up(platform.Max.Y+drop), Vec{}, false
		for range 5 {
			s.run(1)
			if me.Place.Y < platform.Max.Y {
				return false
			}
		}
	}
	return true
}

func freezesAtOnce(s *scene) bool {
	s.player(0).Place = at(560, 0, 50)
	enemy := s.Fighters.Get(s.enemy(Gunner, at(1000, 100, 700))) // in mid-air
	before := enemy.Place
	s.inputs[0].Buttons[StasisScreen] = true
	s.run(1)
	return enemy.Place == before
}

func crateStopsTheShot(s *scene) bool {
	crate := s.Setup().Crates[0]
	s.Blocks[firstCrate], s.Crates[0] = Box{}, Crate{BackIn: 1}
	s.player(0).Place, s.inputs[0].Pitch = crate.centre().Flat().Add(Vec{Z: 1500}), -7000
	s.shoot(Pistol)
	return s.Crates[0].Harm > 0
}

func shotMeetsTheReportedArm(s *scene) bool {
	s.player(0).Place = at(0, 0, 800)
	handle := s.corpse(at(0, 0, 500), true)
	s.inputs[0].Feedback.Reports[0] = armOverhead(handle, s.Remains.Get(handle))
	s.shoot(Pistol)
	return s.saw(Severed)
}

func flying(s *scene, from Vec) bool {
	for _, missile := range s.Missiles.All() {
		return missile.Place != from
	}
	return false
}

func rocketFliesAtOnce(s *scene) bool {
	s.shoot(Launcher)
	return flying(s, s.player(0).Eye())
}

func boltFliesAtOnce(s *scene) bool {
	enemy := s.Fighters.Get(s.enemy(Gunner, at(-100, 0, 1100)))
	enemy.Mind = Mind{Prey: s.Players[0].Fighter, Sees: true}
	from := enemy.Eye()
	s.run(1)
	return flying(s, from)
}

func footFindsFreshBlood(s *scene) bool {
	me := s.player(0)
	me.Feet.Walked = 1000
	s.Remains.Add(Remains{Body: Body{Place: me.Place, Radius: 100, Height: 200}, Species: Gunner, Parts: from(Head)})
	s.run(1)
	return s.Footprints.Len() == 1
}
