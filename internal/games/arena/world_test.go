package arena

import (
	"testing"

	"example.com/downbeat/sim"
)

func TestWallsStopAndStairsAreClimbedAStepInATick(t *testing.T) {
	s := newScene(Game())
	me := s.player(0)
	me.Place, s.inputs[0].Forward = at(-1600, 0, -200), 1
	for range 3 * second {
		before := me.Place.Y
		s.run(1)
		if me.Place.Y-before != 0 && me.Place.Y-before != 250 {
			t.Fatalf("it rose by %d", me.Place.Y-before)
		}
	}
	if me.Place.Y != 3000 || me.Place.Z < -14000+me.Radius || me.Place.Z > -13500 {
		t.Errorf("it ends at %v", me.Place)
	}
	me.Place, s.inputs[0].Forward = at(0, 300, -1000), -1
	s.run(second)
	if !s.saw(Landed) || me.Place.Y != 0 {
		t.Errorf("after the drop it is at %v, with the pulses %v", me.Place, s.pulses)
	}
}

func TestTheLiftCarriesAndTheDoorOpens(t *testing.T) {
	s := newScene(Game())
	s.player(0).Place = at(1450, 10, -750)
	body := s.corpse(at(1400, 10, -750), false)
	s.run(second)
	if !s.saw(LiftArrived) || s.player(0).Place.Y != 3000 || s.Remains.Get(body).Place.Y != 3000 {
		t.Errorf("the rider is at %v, and the body at %v", s.player(0).Place, s.Remains.Get(body).Place)
	}
	inside, outside := at(0, 150, 1800), at(0, 150, 1000)
	wasOpen := s.Sees(&s.Setup().Level, inside, outside)
	s.player(0).Place = at(100, 0, 1250)
	s.run(second)
	if wasOpen || !s.saw(DoorMoved) || !s.Sees(&s.Setup().Level, inside, outside) {
		t.Errorf("the door is at %v", s.Blocks[doorBlock])
	}
}

func TestACrateBreaksAndComesBackOnceNobodyIsInIt(t *testing.T) {
	s := newScene(Game())
	whole := s.Setup().Crates[0]
	s.harmBlock(s.tick(), firstCrate, 45)
	s.player(0).Place = whole.centre().Flat()
	s.run(30 * second)
	if s.Blocks[firstCrate] != (Box{}) {
		t.Error("it came back around a player")
	}
	s.player(0).Place = at(0, 0, 800)
	s.run(1)
	if s.Blocks[firstCrate] != whole {
		t.Error("it did not come back")
	}
}

func TestAButtonWorksOnlyFromNearAndFreezesOnlyTheField(t *testing.T) {
	s := newScene(Game())
	s.inputs[0].Buttons[StasisScreen] = true
	s.run(1)
	if s.FrozenFor > 0 {
		t.Fatal("it was pressed from afar")
	}
	s.inputs[0].Buttons[StasisScreen] = false
	s.run(1)
	s.player(0).Place, s.inputs[0].Buttons[StasisScreen] = at(560, 0, 50), true
	inside, outside := s.enemy(Gunner, at(1500, 0, 1100)), s.enemy(Gunner, at(-1500, 0, 0))
	body := s.corpse(at(1000, 200, 700), false)
	if s.Fighters.Get(inside).Place != at(1500, 0, 1100) || s.Remains.Get(body).Place.Y != 2000 ||
		s.Fighters.Get(outside).Place == at(-1500, 0, 0) {
		t.Error("the wrong things moved")
	}
}

func TestEnemiesFindAPlayerAnywhere(t *testing.T) {
	for _, hideout := range []Waypoint{Vault, StairHead, liftHead, PoolBed, StasisField} {
		for _, gate := range hall().Gates {
			s := newScene(Game())
			s.StepWith(1)
			s.player(0).Place = s.Setup().Paths.Places[hideout]
			s.enemy(Gunner, gate.Place)
			for s.player(0).Health == 100 {
				s.StepWith(1)
				if s.Tick() > 60*second {
					t.Fatalf("an enemy from %v never hurt a player at waypoint %d", gate.Place, hideout)
				}
			}
		}
	}
}

func TestDamageIsAfterArmourAndBloodSaysWhoseItIs(t *testing.T) {
	s := newScene(Game())
	s.player(0).Place = at(0, 0, 800)
	brute := s.Fighters.Get(s.enemy(Brute, at(0, 0, 500)))
	brute.Armour, brute.Cooldown = 100, 999
	s.shoot(Pistol)
	damage, _ := s.pulse(Damage)
	blood, _ := s.pulse(Blood)
	if damage.Amount != 6 || brute.Health != 164 || brute.Armour != 88 || blood.Colour != 0xff4fd8 || blood.Size != 2430 {
		t.Errorf("got %+v and %+v, and it has %d and %d", damage, blood, brute.Health, brute.Armour)
	}
}

func TestAShotgunSpreadsAndGibsFromNear(t *testing.T) {
	s := newScene(Game())
	s.player(0).Place = at(0, 0, 800)
	s.shoot(Shotgun)
	marks := map[Vec]bool{}
	for _, pulse := range s.pulses {
		if pulse.Kind == Impact {
			marks[pulse.Place] = true
		}
	}
	s.enemy(Gunner, at(0, 0, 650))
	s.shoot(Shotgun)
	if len(marks) != mostPellets || !s.saw(Gibbed) || s.Remains.Len() != 6 || s.Players[0].Score != 10 {
		t.Errorf("%d marks, and then %d remains and the pulses %v", len(marks), s.Remains.Len(), s.pulses)
	}
}

func TestHasteChangesOnlyItsOwnersWeaponAndBurn(t *testing.T) {
	s := newScene(Game())
	s.player(0).HastedFor, s.player(0).Burning, s.player(1).Burning = 10*second, burnTicks, burnTicks
	s.inputs[0].Fire, s.inputs[1].Fire, s.inputs[0].Pitch, s.inputs[1].Pitch = true, true, 16000, 16000
	s.run(64)
	var shots, bites [2]int
	for _, pulse := range s.pulses {
		switch pulse.Kind {
		case ShotFired:
			shots[pulse.Seat]++
		case Damage:
			bites[pulse.Seat]++
		}
	}
	if shots != [2]int{8, 4} || bites != [2]int{4, 2} {
		t.Errorf("%v shots, and %v bites", shots, bites)
	}
}

func TestOnlyABodyWhoseLimbsCountHearsFeedback(t *testing.T) {
	s := newScene(Game())
	s.player(0).Place = at(0, 0, 800)
	drawn, counted := s.corpse(at(0, 0, 600), false), s.corpse(at(0, 0, 400), true)
	s.inputs[0].Feedback = Feedback{Reports: [2]Report{armOverhead(drawn, s.Remains.Get(drawn)), armOverhead(counted, s.Remains.Get(counted))}}
	s.shoot(Pistol)
	if a, b := s.Remains.Get(drawn).Parts, s.Remains.Get(counted).Parts; a != wholeBody || b != wholeBody&^from(LeftForearm) {
		t.Errorf("the bodies have the parts %b and %b", a, b)
	}
	before := s.Remains.Get(counted).Place
	for _, far := range []Vec{at(1000, 0, 400), at(0, -300, 400), {1 << 30, 0, -1 << 31}} {
		s.inputs[0].Feedback.Reports[1].Place = far
		s.run(1)
		if s.Remains.Get(counted).Place != before {
			t.Errorf("it believed in a leap to %v", far)
		}
	}
}

func TestACorpseFloatsInEitherMode(t *testing.T) {
	for _, counts := range []bool{false, true} {
		s := newScene(Game())
		handle := s.corpse(at(-1250, 100, 800), counts)
		s.inputs[0].Feedback.Reports[0] = Report{Remains: handle, Place: at(-1250, -160, 800)}
		s.run(5 * second)
		if depth := s.Setup().Pool.Max.Y - s.Remains.Get(handle).Place.Y; depth < 50 || depth > 300 {
			t.Errorf("with limbs that count %v, it lies %d under the surface", counts, depth)
		}
	}
}

func TestTheLimitOnGoreDropsTheOldest(t *testing.T) {
	s := newScene(Game())
	var handles []sim.Handle
	for range s.Setup().Gore {
		handles = append(handles, s.corpse(at(0, 0, -600), false))
		s.bleed(s.tick(), Gunner, at(0, 100, -600), Nobody)
	}
	if s.Remains.Len() != 24 || s.Stains.Len() != 96 || s.Remains.Get(handles[0]) != nil {
		t.Errorf("%d remains, and %d stains", s.Remains.Len(), s.Stains.Len())
	}
}
