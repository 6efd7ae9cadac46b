package physics_test

import (
	"fmt"
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

func TestAThrowFollowsAParabola(t *testing.T) {
	r := earth(t)
	stone := r.Add(thrown(0, 0, 3, 10), ball(0.1))
	r.run(120)
	near(t, "its range", r.x(stone), 6, 1e-6)
	near(t, "its height", r.y(stone), 0, 0.05) // the substeps are first order: g·t/480
	near(t, "its speed upward", r.Body(stone).Velocity.Y.Float(), -10, 1e-6)
}

func TestAPendulumHasItsPeriod(t *testing.T) {
	const swing = 0.2
	for _, length := range []float64{0.5, 2, 8} {
		wide := 1 + swing*swing/16
		start := at(length*math.Sin(swing), -length*math.Cos(swing))

		r := earth(t)
		bob := r.Add(start, ball(0.1))
		r.AddDistance(scenery, bob, origin, start.Position, physics.Joint{})
		want := 2 * math.Pi * math.Sqrt(length/gravity) * wide
		near(t, "the period on a rod", r.period(1200, func() float64 { return r.x(bob) }), want, want/1000)

		// On a hinge the bob turns too, so its moment of inertia counts.
		r = earth(t)
		bob = r.Add(start, box(0.6, 0.6))
		r.AddRevolute(scenery, bob, origin, physics.Joint{})
		want = 2 * math.Pi * math.Sqrt((length*length+0.06)/length/gravity) * wide
		near(t, "the period on a hinge", r.period(1200, func() float64 { return r.x(bob) }), want, want/1000)
	}
}

// apexes returns the heights of a body's first bounces.
func (r *rig) apexes(body sim.Handle, n int) (heights []float64) {
	for range 600 * n {
		before := r.Body(body).Velocity.Y
		r.run(1)
		if now := r.Body(body).Velocity.Y.Float(); before.Sign() > 0 && now <= 0 && len(heights) < n {
			heights = append(heights, r.y(body)+now*now/2/gravity)
		}
	}
	return append(heights, make([]float64, n-len(heights))...)
}

func TestABounceKeepsTheSquareOfItsRestitution(t *testing.T) {
	for _, restitution := range []float64{0.3, 0.6, 0.9, 1.2} {
		for _, height := range []float64{2, 2.03, 10} {
			for _, shape := range []physics.Shape{ball(0.5), box(1, 1)} {
				r := earth(t, floor())
				body := r.Add(at(0, height+0.5), shape.With(material(0.5, restitution)))
				want := height * restitution * restitution
				near(t, fmt.Sprint("the bounce of a ", shape.Kind), r.apexes(body, 1)[0]-0.5, want, 0.005+want/50)
			}
		}
	}
}

func TestAPerfectBallBouncesForEver(t *testing.T) {
	r := earth(t, floor())
	body := r.Add(at(0, 2.5), ball(0.5).With(material(0, 1)))
	near(t, "its fiftieth bounce", r.apexes(body, 50)[49]-0.5, 2, 0.02)
}

func TestABoxSlidesPastItsAngleOfFriction(t *testing.T) {
	for _, friction := range []float64{0.1, 0.5, 0.9} {
		slide := func(slope float64) (*rig, sim.Handle) {
			r := weightless(t, floor().With(material(friction, 0)))
			r.Gravity, r.NoSleep = vec(gravity*math.Sin(slope), -gravity*math.Cos(slope)), true
			crate := r.Add(at(0, 0.25), box(2, 0.5).With(material(friction, 0)))
			r.run(300)
			return r, crate
		}
		const margin = 0.2 * math.Pi / 180
		r, crate := slide(math.Atan(friction) - margin)
		near(t, "its travel just under the angle", r.x(crate), 0, 0.005)
		slope := math.Atan(friction) + margin
		r, crate = slide(slope)
		want := 5 * gravity * (math.Sin(slope) - friction*math.Cos(slope))
		near(t, "its speed just over it", r.speed(crate), want, want/50)
	}
}

func TestADiscRollsDownWithTwoThirdsOfItsWeight(t *testing.T) {
	const slope = 0.3
	r := earth(t, physics.Chain(vec(-5, 5*math.Tan(slope)), vec(50, -50*math.Tan(slope))))
	disc := r.Add(at(0.5*math.Sin(slope), 0.5*math.Cos(slope)), ball(0.5))
	r.run(180)
	want := 3 * gravity * math.Sin(slope) * 2 / 3
	near(t, "its speed", r.speed(disc), want, 0.005)
	near(t, "its spin", r.Body(disc).Spin.Float(), -want/0.5, 0.01)
}

func TestAHeadOnCollisionEndsAsNewtonSays(t *testing.T) {
	for _, restitution := range []float64{0, 0.5, 1} {
		for _, ratio := range []float64{1, 10, 1000} {
			r := weightless(t)
			heavy := material(0, restitution)
			heavy.Density = num(ratio)
			a, b := r.Add(thrown(0, 0, 7, 0), ball(0.5).With(heavy)), r.Add(at(3.03, 0), ball(0.5))
			r.run(60)
			together := 7 * ratio / (ratio + 1)
			near(t, "the striker's speed", r.Body(a).Velocity.X.Float(), together-restitution*7/(ratio+1), 0.001)
			near(t, "the other's", r.Body(b).Velocity.X.Float(), together*(1+restitution), 0.001)
		}
	}
}

func TestAKnockPassesDownARowOfBalls(t *testing.T) {
	for _, gap := range []float64{0, 0.001, 0.03} {
		for _, way := range []float64{1, -1} {
			r := weightless(t)
			var row []sim.Handle
			for i := range 7 {
				row = append(row, r.Add(at(float64(i-3)*(1+gap), 0), ball(0.5).With(material(0, 1))))
			}
			row = append(row, r.Add(thrown(-6*way, 0, 5*way, 0), ball(0.5).With(material(0, 1))))
			r.run(60)
			for i, handle := range row {
				want := 0.0
				if i == 3+3*int(way) {
					want = 5
				}
				near(t, fmt.Sprint("with gaps of ", gap, ", the speed of ball ", i), r.speed(handle), want, 0.01)
			}
		}
	}
}

func TestBallsThatAreStruckAgainstAWallHardlyOverlap(t *testing.T) {
	var deepest float64
	for start := 3.0; start < 3.12; start += 0.01 {
		r := earth(t, room(9))
		for i := range 3 {
			r.Add(at(8.7-0.6*float64(i), -8.7), ball(0.3).With(material(0.1, 0.3)))
		}
		r.Add(thrown(start, -8.7, 7, 0), ball(0.3).With(material(0.1, 0.3)))
		for range 60 {
			r.run(1)
			deepest = max(deepest, r.deepest())
		}
	}
	near(t, "the deepest overlap", deepest, 0, 0.02)
}

func TestCollisionsKeepMomentum(t *testing.T) {
	for seed := range uint64(20) {
		random, r := sim.NewRand(seed), weightless(t)
		r.NoSleep = true
		for i := range 8 {
			out := fix.Heading(num(float64(i) * math.Pi / 4))
			body := physics.Body{Position: out.MulInt(4), Velocity: out.Mul(num(between(&random, -6, -3))), Spin: num(between(&random, -5, 5))}
			r.Add(body, anyShape(&random, between(&random, 0.5, 2)).With(material(0.5, between(&random, 0, 1))))
		}
		momentum := func() (sum fix.Vec2) {
			for handle, body := range r.Bodies() {
				sum = sum.Add(body.Velocity.Mul(r.Mass(handle)))
			}
			return sum
		}
		before, knocks := momentum(), 0
		for range 120 {
			r.run(1)
			knocks += len(r.Contacts())
		}
		if lost := momentum().Sub(before).Len().Float(); lost > 1e-4 || knocks < 4 {
			t.Errorf("seed %d: %d contacts lose %g N·s", seed, knocks, lost)
		}
	}
}

func TestAGasOfPerfectBallsNeverGainsEnergy(t *testing.T) {
	random, r := sim.NewRand(1), weightless(t, room(5))
	for i := range 25 {
		body := thrown(float64(i%5)*2-4, float64(i/5)*2-4, between(&random, -5, 5), between(&random, -5, 5))
		r.Add(body, ball(0.3).With(material(0, 1)))
	}
	energy := func() (sum float64) {
		for handle := range r.Bodies() {
			sum += r.speed(handle) * r.speed(handle)
		}
		return sum
	}
	before := energy()
	r.run(1200)
	near(t, "the share of its energy left after 20 s", energy()/before, 0.975, 0.025)
}

func TestAPyramidStandsForAMinute(t *testing.T) {
	r := earth(t, floor())
	r.NoSleep = true
	top := pyramid(&r.World, 20)
	start := r.Body(top).Position
	r.run(3600)
	near(t, "the top box's drift", r.x(top), start.X.Float(), 0.01)
	near(t, "its height", r.y(top), start.Y.Float(), 0.02)
	var fastest float64
	for handle := range r.Bodies() {
		fastest = max(fastest, r.speed(handle))
	}
	near(t, "the greatest speed", fastest, 0, 0.001)
}

func TestATowerStands(t *testing.T) {
	r := earth(t, floor())
	var top sim.Handle
	for i := range 15 {
		top = r.Add(at(0.02*float64(i%2), float64(i)+0.5), box(1, 1))
	}
	r.run(1200)
	near(t, "the top box's drift", r.x(top), 0, 0.05)
	if !r.allAsleep() {
		t.Error("it is still awake")
	}
}

func TestALightBoxBearsAHeavyOne(t *testing.T) {
	for ratio, sag := range map[float64]float64{10: 0.002, 100: 0.02} {
		r := earth(t, floor())
		r.Add(at(0, 0.5), box(1, 1))
		top := r.Add(at(0, 1.6), box(1, 1).With(physics.Material{Density: num(ratio), Friction: num(0.6)}))
		r.run(600)
		near(t, fmt.Sprint("the height of one ", ratio, " times its mass"), r.y(top), 1.5, sag)
	}
}

func TestSizeAndMassChangeNothingElse(t *testing.T) {
	for _, size := range []float64{0.1, 1, 10} {
		for _, density := range []float64{0.01, 1, 8000} {
			r := earth(t, physics.Box(vec(9000, -1), num(400), num(2)))
			var top sim.Handle
			for i := range 3 {
				top = r.Add(at(9000, size*(0.6+1.1*float64(i))), box(size, size).With(physics.Material{Density: num(density), Friction: num(0.6)}))
			}
			r.run(300)
			if !r.allAsleep() || math.Abs(r.y(top)-2.5*size) > 0.002 {
				t.Errorf("at %g m and %g kg/m², the top box is at %g, and asleep: %t", size, density, r.y(top), r.allAsleep())
			}
		}
	}
}

func TestDampingIsExponential(t *testing.T) {
	r := weightless(t)
	body := r.Add(physics.Body{Velocity: vec(-10, 0), Spin: num(10), LinearDamping: num(1), AngularDamping: num(2)}, ball(1))
	r.run(60)
	near(t, "its speed", r.speed(body), 10/math.E, 0.01)
	near(t, "its spin", r.Body(body).Spin.Float(), 10/math.E/math.E, 0.015)
}

func TestForcesAndImpulsesShowMassAndInertia(t *testing.T) {
	rounded := box(2, 1)
	rounded.Radius = num(0.5)
	quarterDiscs := math.Pi / 4 * (0.125 + 1.25 + 2*1.5*2/(3*math.Pi))
	for name, c := range map[string]struct {
		shapes        []physics.Shape
		mass, inertia float64
	}{
		"circle":      {[]physics.Shape{ball(2)}, 4 * math.Pi, 8 * math.Pi},
		"box":         {[]physics.Shape{box(2, 3)}, 6, 6.5},
		"triangle":    {[]physics.Shape{physics.Polygon(vec(0, 0), vec(0, 4), vec(3, 0))}, 6, 6 * 50.0 / 36},
		"capsule":     {[]physics.Shape{physics.Capsule(vec(-1, 0), vec(1, 0), num(1))}, 4 + math.Pi, 8.0/3 + math.Pi*1.5 + 8.0/3},
		"rounded box": {[]physics.Shape{rounded}, 5 + math.Pi/4, 4*8.0/12 + 2*0.5*(1.25/12+1.5625) + quarterDiscs},
		"dumbbell":    {[]physics.Shape{physics.Circle(vec(1, 0), num(1)), physics.Circle(vec(5, 0), num(1))}, 2 * math.Pi, 9 * math.Pi},
	} {
		r := weightless(t)
		body := r.Add(physics.Body{Force: vec(60, 0), Torque: num(60)}, c.shapes...)
		r.run(2) // they act for one
		near(t, name+"'s mass", r.Mass(body).Float(), c.mass, 1e-6)
		near(t, name+"'s mass, by a force", 1/r.speed(body), c.mass, 1e-5)
		near(t, name+"'s inertia", r.Inertia(body).Float(), c.inertia, 1e-5)
		near(t, name+"'s inertia, by a torque", 1/r.Body(body).Spin.Float(), c.inertia, 1e-4)
	}

	r := weightless(t)
	bat := r.Add(at(5, 5), box(2, 3))
	r.ApplyImpulse(bat, vec(0, 13), vec(6, 5))
	near(t, "the speed from an impulse", r.speed(bat), 13.0/6, 1e-6)
	near(t, "the spin", r.Body(bat).Spin.Float(), 2, 1e-6)
}

func TestABodyTurnsAboutItsCentreOfMassUnlessItIsKinematic(t *testing.T) {
	for kind, want := range map[physics.BodyKind]fix.Vec2{physics.Dynamic: vec(4, 0), physics.Kinematic: origin} {
		r := weightless(t)
		body := r.Add(physics.Body{Kind: kind, Spin: num(math.Pi)}, physics.Circle(vec(2, 0), num(0.5)))
		r.run(60)
		near(t, "its centre's place", r.CentreOfMass(body).X.Float(), want.X.Float()-2, 1e-6)
		near(t, "its origin's distance from its place, after half a turn", r.Body(body).Position.Sub(want).Len().Float(), 0, 1e-6)
	}
}

func TestABatGivesABallTwiceItsSpeed(t *testing.T) {
	r := weightless(t)
	r.Add(physics.Body{Kind: physics.Kinematic, Angle: num(-1), Spin: num(5)}, physics.Box(vec(3, 0), num(1), num(0.1)))
	body := r.Add(at(3, 0.25), ball(0.2).With(material(0, 1)))
	r.run(20)
	near(t, "the ball's speed", r.speed(body), 30, 0.5)
}

// A contact stays where it is for a tick, and that lag would feed any rocking.
func TestRockingDiesAway(t *testing.T) {
	for _, size := range []float64{0.1, 0.3, 1} {
		for _, spin := range []float64{0.3, 2} {
			toy, seesaw := earth(t, floor()), earth(t, physics.Circle(vec(0, -size), num(size)))
			ballast := physics.Circle(vec(0, -size/2), num(size/4)).With(physics.Material{Density: num(50)})
			toy.Add(physics.Body{Position: vec(0, size), Spin: num(spin)}, ball(size), ballast)
			seesaw.Add(physics.Body{Position: vec(0, size/10), Spin: num(spin / 4)}, box(2*size, size/5))
			for _, r := range []*rig{toy, seesaw} {
				r.NoSleep = true
				fastest := func() (spin float64) {
					for range 240 {
						r.run(1)
						for _, body := range r.Bodies() {
							spin = max(spin, body.Spin.Abs().Float())
						}
					}
					return spin
				}
				r.run(10)
				early := fastest()
				r.run(960)
				if late := fastest(); late > early {
					t.Errorf("at a size of %g, a spin of %.3f grows to %.3f", size, early, late)
				}
			}
		}
	}
}
