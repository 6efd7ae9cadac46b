package physics_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

func limited(lower, upper float64) physics.Joint {
	return physics.Joint{Limited: true, Lower: num(lower), Upper: num(upper)}
}

func (r *rig) position(joint sim.Handle) float64 { return r.Joint(joint).Position.Float() }

func TestAHingeStopsAtItsLimits(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		r := earth(t)
		bob := r.Add(at(3*side, 0), ball(0.1)) // its own inertia is next to nothing, which is the hard case
		hinge := r.AddRevolute(scenery, bob, origin, limited(-0.5, 0.3))
		var farthest float64
		for range 120 {
			r.run(1)
			farthest = max(farthest, math.Abs(r.position(hinge)))
		}
		want := map[float64]float64{-1: 0.3, 1: -0.5}[side]
		near(t, "its angle", r.position(hinge), want, 0.001)
		near(t, "its farthest", farthest, math.Abs(want), 0.002)
		near(t, "the bob's height", r.y(bob), 3*side*math.Sin(want), 0.003)
		near(t, "its load", r.Joint(hinge).Force.Float(), r.Mass(bob).Float()*gravity, 0.003)
	}
}

func TestAMotorHasTheTorqueThatItIsGiven(t *testing.T) {
	for share, lifts := range map[float64]bool{0.98: false, 1.02: true} {
		r := earth(t)
		arm := r.Add(at(1, 0), box(2, 0.5))
		hinge := r.AddRevolute(scenery, arm, origin, physics.Joint{MotorSpeed: num(0.5), MotorForce: num(gravity * share)})
		r.run(30)
		if angle := r.position(hinge); angle > 0 != lifts {
			t.Errorf("with %g of the torque that would hold it, the arm is at %g", share, angle)
		}
	}

	r := weightless(t)
	wheel := r.Add(at(0, 0), ball(1))
	axle := r.AddRevolute(scenery, wheel, origin, physics.Joint{MotorSpeed: num(-5), MotorForce: num(math.Pi)})
	r.run(60)
	near(t, "a wheel's spin as it gathers speed", r.Body(wheel).Spin.Float(), -2, 1e-4)
	r.run(240)
	near(t, "its spin in the end", r.Body(wheel).Spin.Float(), -5, 1e-4)
	near(t, "its angle, which does not wrap", r.position(axle), -18.75, 0.02)
}

func TestASliderRunsAlongItsAxis(t *testing.T) {
	r := earth(t)
	block := r.Add(physics.Body{Position: vec(1, 1), Angle: num(0.4), Spin: num(3)}, box(1, 2))
	slider := r.AddPrismatic(scenery, block, vec(1.5, 1), vec(4, -3), limited(-1, 5))
	r.run(60)
	near(t, "its speed", r.speed(block), 0.6*gravity, 0.001)
	r.run(120)
	near(t, "its travel", r.position(slider), 5, 0.001)
	near(t, "its distance from the end of the rail", r.Body(block).Position.Sub(vec(5, -2)).Len().Float(), 0, 0.001)
	near(t, "its angle", r.Body(block).Angle.Float(), 0.4, 0.001)

	j := r.Joint(slider)
	j.MotorSpeed, j.MotorForce = num(-2), num(100)
	r.run(60)
	near(t, "its travel once a motor has woken it", r.position(slider), 3, 0.06)
}

func TestASpringHasItsFrequency(t *testing.T) {
	spring := physics.Joint{SpringHertz: num(1.5)}
	for name, join := range map[string]func(*rig, sim.Handle) sim.Handle{
		"distance":  func(r *rig, b sim.Handle) sim.Handle { return r.AddDistance(scenery, b, origin, vec(2, 0), spring) },
		"revolute":  func(r *rig, b sim.Handle) sim.Handle { return r.AddRevolute(scenery, b, vec(2, 1), spring) },
		"prismatic": func(r *rig, b sim.Handle) sim.Handle { return r.AddPrismatic(scenery, b, vec(2, 0), vec(1, 0), spring) },
	} {
		r := weightless(t)
		r.NoSleep = true
		joint := join(r, r.Add(thrown(2, 0, 1, 0), ball(0.3)))
		rest := r.position(joint)
		near(t, name+"'s period", r.period(300, func() float64 { return r.position(joint) - rest }), 1/1.5, 0.002)
	}
}

func TestARopeIsSlackUntilItIsTaut(t *testing.T) {
	r := earth(t)
	weight := r.Add(at(0, -1), ball(0.2))
	rope := r.AddDistance(scenery, weight, origin, vec(0, -1), limited(0, 3))
	r.run(30)
	near(t, "its speed as it falls", r.speed(weight), 5, 1e-6)
	r.run(60)
	near(t, "its length", r.position(rope), 3, 0.001)
}

func TestABridgeBearsALoad(t *testing.T) {
	r := earth(t)
	var hinges []sim.Handle
	last := scenery
	for i := range 20 {
		plank := r.Add(physics.Body{Position: vec(float64(i)+0.5, 0), AngularDamping: num(1), LinearDamping: num(1)}, box(1, 0.2))
		hinges, last = append(hinges, r.AddRevolute(last, plank, vec(float64(i), 0), physics.Joint{})), plank
	}
	hinges = append(hinges, r.AddRevolute(last, scenery, vec(20, 0), physics.Joint{}))
	load := r.Add(at(10, 1), box(2, 1)) // ten planks' weight
	r.run(1200)
	var widest float64
	for _, hinge := range hinges {
		widest = max(widest, r.Joint(hinge).AnchorA.Sub(r.Joint(hinge).AnchorB).Len().Float())
	}
	near(t, "the widest gap at a hinge", widest, 0, 0.03)
	if r.y(load) < -2 || !r.allAsleep() {
		t.Errorf("the load is at %v, at %g m/s", r.Body(load).Position, r.speed(load))
	}
}

func TestJoinedBodiesKeepTheirMomentum(t *testing.T) {
	r := weightless(t)
	a, b, c := r.Add(thrown(0, 0, 1, 3), box(2, 1)), r.Add(at(2, 0), box(1, 1)), r.Add(thrown(4, 0, 0, -6), box(1, 1))
	r.AddRevolute(a, b, vec(1, 0), limited(-1, 1))
	r.AddPrismatic(b, c, vec(3, 0), vec(1, 0), limited(-0.5, 0.5))
	momenta := func() (linear fix.Vec2, angular float64) {
		for i, handle := range []sim.Handle{a, b, c} {
			body, mass := r.Body(handle), r.Mass(handle)
			linear = linear.Add(body.Velocity.Mul(mass))
			angular += body.Position.Cross(body.Velocity).Mul(mass).Float() + body.Spin.Float()*[]float64{10.0 / 12, 1.0 / 6, 1.0 / 6}[i]
		}
		return linear, angular
	}
	linear, angular := momenta()
	r.run(300)
	linearAfter, angularAfter := momenta()
	near(t, "the change of momentum", linearAfter.Sub(linear).Len().Float(), 0, 1e-5)
	near(t, "the angular momentum", angularAfter, angular, 0.05)
}

func TestJoinedBodiesCollideOnlyIfAsked(t *testing.T) {
	for _, collide := range []bool{false, true} {
		r := weightless(t)
		a, b := r.Add(at(0, 0), ball(1)), r.Add(thrown(3, 0, -2, 0), ball(1))
		r.AddPrismatic(a, b, origin, vec(1, 0), physics.Joint{Collide: collide})
		r.run(180)
		if passed := r.x(b) < r.x(a); passed == collide {
			t.Errorf("with Collide %t, they are at %g and %g", collide, r.x(a), r.x(b))
		}
	}
}

func TestAJointGoesWithEitherBody(t *testing.T) {
	r := earth(t)
	hook, lamp := r.Add(physics.Body{Kind: physics.Static}), r.Add(at(0, -1), ball(0.2))
	cord := r.AddDistance(hook, lamp, origin, vec(0, -1), physics.Joint{})
	r.run(60)
	r.Remove(hook)
	r.Add(physics.Body{Kind: physics.Static}) // at the same index
	r.run(60)
	if r.Joint(cord) != nil || r.y(lamp) > -5 {
		t.Errorf("the lamp is at %g", r.y(lamp))
	}
	if joint := r.AddRevolute(hook, lamp, origin, physics.Joint{}); joint != (sim.Handle{}) {
		t.Error("a body that is gone was joined")
	}
}

func panicOf(do func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	do()
	return ""
}

func TestASenselessJointSaysWhy(t *testing.T) {
	r := earth(t)
	body := r.Add(at(0, 0), ball(1))
	for want, add := range map[string]func(){
		"revolute joint needs two different bodies": func() { r.AddRevolute(body, body, origin, physics.Joint{}) },
		"prismatic joint has no axis":               func() { r.AddPrismatic(scenery, body, origin, origin, physics.Joint{}) },
		"distance joint has an anchor over 100 m":   func() { r.AddDistance(scenery, body, origin, vec(101, 0), physics.Joint{}) },
		"Lower limit of 2, which is above":          func() { r.AddRevolute(scenery, body, origin, limited(2, 1)) },
		"has limits, and is not Limited":            func() { r.AddRevolute(scenery, body, origin, physics.Joint{Upper: num(1)}) },
		"has a negative":                            func() { r.AddRevolute(scenery, body, origin, physics.Joint{SpringHertz: num(-1)}) },
	} {
		if got := panicOf(add); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStrongMotorStopsAtItsLimit(t *testing.T) {
	r := earth(t)
	flipper := r.Add(at(0.25, 0), box(0.5, 0.05))
	hinge := r.AddRevolute(scenery, flipper, origin, physics.Joint{Limited: true, Upper: num(0.9), MotorSpeed: num(20), MotorForce: num(4000)})
	r.run(120)
	near(t, "its angle", r.position(hinge), 0.9, 0.001)
}

func TestAWeldReportsItsLoad(t *testing.T) {
	for _, weld := range []func(*rig, sim.Handle) sim.Handle{
		func(r *rig, b sim.Handle) sim.Handle { return r.AddRevolute(scenery, b, origin, limited(0, 0)) },
		func(r *rig, b sim.Handle) sim.Handle {
			return r.AddPrismatic(scenery, b, origin, vec(1, 1), limited(0, 0))
		},
	} {
		r := earth(t)
		joint := weld(r, r.Add(at(3, 0), box(2, 1)))
		r.run(60)
		near(t, "its force", r.Joint(joint).Force.Float(), 2*gravity, 0.01)
		near(t, "its torque", r.Joint(joint).Torque.Float(), 6*gravity, 0.03)
	}
}

func TestAFreeHingeKeepsItsSpeed(t *testing.T) {
	r := weightless(t)
	bar := r.Add(physics.Body{Position: vec(1, 0), Velocity: vec(0, 20), Spin: num(20)}, box(2, 0.2))
	r.AddRevolute(scenery, bar, origin, physics.Joint{})
	r.run(300)
	near(t, "its spin after 5 s", r.Body(bar).Spin.Float(), 20, 0.4)
}

func TestAJointFollowsAKinematicBody(t *testing.T) {
	r := weightless(t)
	hinge := r.AddRevolute(scenery, r.Add(physics.Body{Kind: physics.Kinematic, Spin: num(2)}), origin, limited(0, 1))
	r.run(60)
	near(t, "its angle", r.position(hinge), 2, 1e-6)
}
