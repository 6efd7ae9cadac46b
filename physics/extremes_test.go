package physics_test

import (
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// Under the tag fixcheck, this also shows that nothing overflows.
func TestAnythingThatIsAcceptedStaysWithinTheLimits(t *testing.T) {
	for seed := range 3 * *seeds {
		random := sim.NewRand(seed)
		scale := func(low, high float64) float64 { return math.Pow(10, between(&random, low, high)) }
		wild := func() fix.Num { return num(scale(-6, 9.3) * float64(random.IntN(3)-1)) }
		centre, half := vec(between(&random, -6000, 6000), between(&random, -6000, 6000)), scale(0, 2.3)
		somewhere := func() fix.Vec2 {
			return centre.Add(vec(between(&random, -half, half), between(&random, -half, half)).DivInt(2))
		}

		r := weightless(t, moved(room(half), fix.Num{}, centre), moved(anyShape(&random, half/2), fix.Num{}, centre))
		r.Gravity = fix.Vec2{X: wild(), Y: wild()}
		bodies := []sim.Handle{scenery}
		for range 8 {
			body := physics.Body{Kind: physics.BodyKind(random.IntN(7) / 3), Position: somewhere(), Angle: wild().DivInt(2)}
			body.FixedRotation = random.IntN(5) == 0
			var shapes []physics.Shape
			for range random.IntN(3) {
				shape := moved(anyShape(&random, scale(-2, 2.2)), fix.Num{}, vec(scale(-3, 1.5), 0))
				shape.Density, shape.Friction, shape.Restitution = num(scale(-3, 6)), num(scale(-2, 2)), num(scale(-2, 1))
				shape.Sensor = random.IntN(8) == 0
				shapes = append(shapes, shape)
			}
			if body.Check(shapes...) == nil {
				bodies = append(bodies, r.Add(body, shapes...))
			}
		}
		for range 4 {
			a, b, limit := bodies[random.IntN(len(bodies))], bodies[random.IntN(len(bodies))], wild()
			settings := physics.Joint{Limited: true, Lower: limit.Min(fix.Num{}), Upper: limit.Max(fix.Num{})}
			settings.MotorSpeed, settings.MotorForce = wild(), wild().Abs()
			settings.SpringHertz, settings.SpringDamping, settings.SpringRest = wild().Abs(), wild().Abs(), wild()
			panicOf([]func(){ // some are refused
				func() { r.AddRevolute(a, b, somewhere(), settings) },
				func() { r.AddPrismatic(a, b, somewhere(), fix.Vec2{X: wild(), Y: wild()}, settings) },
				func() { r.AddDistance(a, b, somewhere(), somewhere(), settings) },
			}[random.IntN(3)])
		}

		for tick := range 40 {
			before := map[sim.Handle]fix.Vec2{}
			for handle, body := range r.Bodies() {
				before[handle] = body.Position
				if random.IntN(10) == 0 {
					body.Velocity, body.Force = fix.Vec2{X: wild(), Y: wild()}, fix.Vec2{X: wild(), Y: wild()}
					body.Spin, body.Torque, body.LinearDamping, body.AngularDamping = wild(), wild(), wild(), wild()
				}
				if random.IntN(10) == 0 {
					r.ApplyImpulse(handle, fix.Vec2{X: wild(), Y: wild()}, somewhere())
				}
			}
			r.run(1)
			for handle, body := range r.Bodies() {
				if jump := body.Position.Sub(before[handle]); !body.Velocity.Within(num(300.001)) || !jump.Within(num(150)) {
					t.Fatalf("seed %d, tick %d: a body jumps by %v, and is %+v", seed, tick, jump, body)
				}
			}
		}
	}
}
