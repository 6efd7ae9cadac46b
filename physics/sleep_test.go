package physics_test

import (
	"testing"

	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// sleepingStack is three boxes on a shelf, which is a metre above the floor.
type sleepingStack struct {
	*rig
	shelf, bottom, top sim.Handle
}

func TestAnyDisturbanceWakesAStack(t *testing.T) {
	for name, disturb := range map[string]func(sleepingStack){
		"a velocity":       func(s sleepingStack) { s.Body(s.bottom).Velocity = vec(0, 9) },
		"a force":          func(s sleepingStack) { s.Body(s.bottom).Force = vec(0, 600) },
		"an impulse":       func(s sleepingStack) { s.ApplyImpulse(s.bottom, vec(0, 9), vec(0, 1)) },
		"a box moved":      func(s sleepingStack) { s.Body(s.bottom).Position = vec(20, 0.5) },
		"a box removed":    func(s sleepingStack) { s.Remove(s.bottom) },
		"the shelf moved":  func(s sleepingStack) { s.Body(s.shelf).Position = vec(20, 9) },
		"the shelf gone":   func(s sleepingStack) { s.Remove(s.shelf) },
		"the shelf let go": func(s sleepingStack) { s.Body(s.shelf).Kind = physics.Dynamic },
		"a lift":           func(s sleepingStack) { s.Body(s.shelf).Kind, s.Body(s.shelf).Velocity = physics.Kinematic, vec(0, 0.3) },
		"other gravity":    func(s sleepingStack) { s.Gravity = vec(0, 1) },
		"buoyancy":         func(s sleepingStack) { s.Body(s.bottom).Buoyancy = num(9) },
		"a ball":           func(s sleepingStack) { s.Add(thrown(-9, 3.6, 90, 0), ball(0.3)) },
		"a winch": func(s sleepingStack) {
			s.AddDistance(scenery, s.bottom, vec(0, 9), vec(0, 1.5), physics.Joint{MotorSpeed: num(-1), MotorForce: num(99)})
		},
	} {
		s := sleepingStack{rig: earth(t, floor())}
		s.shelf = s.Add(physics.Body{Kind: physics.Static, Position: vec(0, 0.9)}, box(3, 0.2))
		s.bottom, _, s.top = s.Add(at(0, 1.5), box(1, 1)), s.Add(at(0, 2.5), box(1, 1)), s.Add(at(0, 3.5), box(1, 1))
		s.run(60)
		before := s.Body(s.top).Position
		s.run(60)
		if !s.allAsleep() || s.Body(s.top).Position != before {
			t.Fatal("the stack does not sleep")
		}
		disturb(s)
		s.run(20)
		if moved := s.Body(s.top).Position.Sub(before); moved.Within(num(0.05)) {
			t.Errorf("after %s, the top box has moved by %v", name, moved)
		}
	}
}

func TestIslandsSleepApart(t *testing.T) {
	r := earth(t, floor())
	crate, roller := r.Add(at(0, 0.5), box(1, 1)), r.Add(thrown(5, 0.5, 1, 0), ball(0.5))
	r.run(60)
	if !r.Body(crate).Asleep || r.Body(roller).Asleep {
		t.Errorf("the crate is %+v, and the roller %+v", r.Body(crate), r.Body(roller))
	}
	r.NoSleep = true
	r.run(60)
	if r.Body(crate).Asleep {
		t.Error("it sleeps under NoSleep")
	}
}

func TestAPyramidWakesWithoutAJolt(t *testing.T) {
	r := earth(t, floor())
	top := pyramid(&r.World, 10)
	r.run(180)
	if !r.allAsleep() {
		t.Fatal("it does not sleep")
	}
	r.Body(top).Asleep = false
	r.run(1)
	for handle, body := range r.Bodies() {
		if body.Asleep || r.speed(handle) > 0.01 {
			t.Fatalf("box %d is %+v", handle.Index, body)
		}
	}
}

func TestASlowLiftCarriesItsLoad(t *testing.T) {
	r := earth(t)
	r.Add(physics.Body{Kind: physics.Kinematic, Velocity: vec(0.005, 0.005)}, box(3, 1))
	crate := r.Add(at(0, 1), box(1, 1))
	r.run(1200)
	near(t, "its distance from where it should be", r.Body(crate).Position.Sub(vec(0.1, 1.1)).Len().Float(), 0, 0.001)
}

func TestOtherSceneryWakesEverything(t *testing.T) {
	r := earth(t, floor())
	crate := r.Add(at(0, 0.5), box(1, 1))
	r.run(60)
	r.scenery = earth(t, moved(floor(), num(0), vec(0, -3))).scenery
	r.run(90)
	near(t, "its height", r.y(crate), -2.5, 0.001)
}
