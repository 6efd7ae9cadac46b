package physics_test

import (
	"flag"
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

var seeds = flag.Uint64("seeds", 40, "how many cases each seeded test tries")

// thinRooms are all 4 m across, and have walls of no thickness, or hardly any.
func thinRooms() map[string][]physics.Shape {
	corners := room(2).Points
	var segments, planks []physics.Shape
	for i, corner := range corners {
		segments = append(segments, physics.Capsule(corner, corners[(i+1)%4], fix.Num{}))
		middle := corner.Add(corners[(i+1)%4]).DivInt(2)
		planks = append(planks, physics.Box(middle, middle.Y.Abs().MulInt(2).Add(num(0.01)), middle.X.Abs().MulInt(2).Add(num(0.01))))
	}
	var star []fix.Vec2
	for i := range 14 {
		star = append(star, fix.Heading(num(float64(i)*math.Pi/7)).Mul(num(2-float64(i%2))))
	}
	return map[string][]physics.Shape{"loop": {room(2)}, "segments": segments, "planks": planks, "star": {physics.Loop(star...)}}
}

func (r *rig) staysIn(t *testing.T, half float64, ticks int, each func()) bool {
	t.Helper()
	for tick := range ticks {
		each()
		r.run(1)
		for handle, body := range r.Bodies() {
			if body.Kind == physics.Dynamic && max(math.Abs(r.x(handle)), math.Abs(r.y(handle))) > half {
				t.Errorf("on tick %d body %d is out, at %v", tick, handle.Index, body.Position)
				return false
			}
		}
	}
	return true
}

func TestAFastBallNeverLeavesABox(t *testing.T) {
	r := weightless(t, room(2))
	body := r.Add(thrown(0, 0, 240, 170), ball(0.05).With(material(0, 1)))
	r.staysIn(t, 2, 3600, func() {})
	near(t, "its speed after a minute", r.speed(body), math.Hypot(240, 170), 0.5)
}

func TestNothingIsKnockedThroughScenery(t *testing.T) {
	for name, walls := range thinRooms() {
		for seed := range *seeds {
			random, r := sim.NewRand(seed), earth(t, walls...)
			for i := range 4 {
				shape := anyShape(&random, between(&random, 0.1, 0.6))
				shape.Material = physics.Material{Density: num(math.Pow(10, between(&random, 0, 3))), Friction: num(0.5), Restitution: num(between(&random, 0, 1))}
				r.Add(at(float64(i%2)*0.7-0.35, float64(i/2)*0.7-0.35), shape)
			}
			fling := func() {
				for _, body := range r.Bodies() {
					if random.IntN(20) == 0 {
						body.Velocity, body.Spin = vec(between(&random, -400, 400), between(&random, -400, 400)), num(between(&random, -99, 99))
					}
				}
			}
			if !r.staysIn(t, 2.01, 100, fling) {
				t.Fatalf("in the %s, with the seed %d", name, seed)
			}
		}
	}
}

func TestNothingIsCrushedThroughScenery(t *testing.T) {
	for name, walls := range thinRooms() {
		for seed := range *seeds / 4 {
			random, r := sim.NewRand(seed), earth(t, walls...)
			for i := range 3 {
				r.Add(at(0.5*float64(i-1), 0), anyShape(&random, 0.4))
			}
			r.Add(physics.Body{Kind: physics.Kinematic, Position: vec(0, 4), Velocity: vec(0, between(&random, -20, -2))}, box(10, 6))
			if !r.staysIn(t, 2.01, 150, func() {}) {
				t.Fatalf("in the %s, with the seed %d", name, seed)
			}
		}
	}
}

func TestABulletHitsAThinBody(t *testing.T) {
	r := weightless(t)
	plate := r.Add(at(7, 0), box(0.02, 2))
	bullet := r.Add(thrown(0, 0, 250, 0), ball(0.05))
	r.run(10)
	if r.x(bullet) > r.x(plate) || r.speed(plate) < 30 {
		t.Errorf("the bullet is at %g, and the plate at %g", r.x(bullet), r.x(plate))
	}
}

func TestAFastBallIsNotStoppedByWhatItMisses(t *testing.T) {
	for _, peg := range []physics.Shape{ball(0.1), box(0.2, 0.2), physics.Chain(vec(0, -1), vec(0, 0.1))} {
		for _, speed := range []float64{3, 20, 250} {
			for start := -5.0; start < -4; start += 0.13 {
				r := weightless(t, peg)
				body := r.Add(thrown(start, 0.303, speed, 0), ball(0.2))
				r.run(120)
				if got := r.Body(body).Velocity; got != vec(speed, 0) {
					t.Fatalf("it cleared a %v by 3 mm at %g m/s, and left at %v", peg.Kind, speed, got)
				}
			}
		}
	}
}

func TestAFlipperHitsItsBall(t *testing.T) {
	for _, speed := range []float64{10, 25, 40} {
		for name, drive := range map[string]func(*rig, sim.Handle){
			"spin": func(r *rig, arm sim.Handle) { r.Body(arm).Kind, r.Body(arm).Spin = physics.Kinematic, num(speed) },
			"motor": func(r *rig, arm sim.Handle) {
				r.AddRevolute(scenery, arm, origin, physics.Joint{MotorSpeed: num(speed), MotorForce: num(1e5)})
			},
			"piston": func(r *rig, arm sim.Handle) {
				r.AddPrismatic(scenery, arm, origin, vec(0, 1), physics.Joint{MotorSpeed: num(speed), MotorForce: num(1e5)})
			},
			"spring": func(r *rig, arm sim.Handle) {
				r.AddPrismatic(scenery, arm, origin, vec(0, 1), physics.Joint{SpringHertz: num(speed / 5), SpringRest: num(2)})
			},
		} {
			for x := 0.3; x < 0.8; x += 0.15 {
				for y := 0.1; y < 0.6; y += 0.03 {
					r := weightless(t)
					arm := r.Add(at(0, 0), physics.Capsule(origin, vec(1, 0), num(0.05)).With(physics.Material{Density: num(50)}))
					body := r.Add(at(x, y), ball(0.05))
					drive(r, arm)
					for r.Body(arm).Angle.Float() < 1.3 && r.y(arm) < 1 {
						r.run(1)
					}
					if got := r.Body(body).Velocity; got.Y.Float() < 1 {
						t.Errorf("by a %s of %g, a ball at %.2f, %.2f leaves at %v", name, speed, x, y, got)
					}
				}
			}
		}
	}
}

func TestNothingIsKnockedOutOfADrum(t *testing.T) {
	for _, spin := range []float64{0, 5, 20} {
		for seed := range *seeds / 8 {
			random, r := sim.NewRand(seed), earth(t)
			r.Add(physics.Body{Kind: physics.Kinematic, Spin: num(spin)}, room(2))
			for i := range 9 {
				body := thrown(float64(i%3-1), float64(i/3-1), between(&random, -200, 200), between(&random, -200, 200))
				r.Add(body, anyShape(&random, between(&random, 0.1, 0.6)).With(material(0.3, 0.8)))
			}
			if !r.staysIn(t, 2.9, 120, func() {}) {
				t.Fatalf("at %g rad/s, with the seed %d", spin, seed)
			}
		}
	}
}
