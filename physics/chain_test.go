package physics_test

import (
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// curve has a point for each step of its parameter.
func curve(from, to, step float64, point func(float64) fix.Vec2) (points []fix.Vec2) {
	for u := from; u < to+step/2; u += step {
		points = append(points, point(u))
	}
	return points
}

func TestNothingCatchesOnAChainsJoins(t *testing.T) {
	capsule := physics.Capsule(vec(-0.5, 0), vec(0.5, 0), num(0.5))
	for _, slope := range []float64{0, 0.4} {
		along := fix.Heading(num(slope))
		for _, link := range []float64{0.1, 1, 3} {
			ground := physics.Chain(curve(-3, 90, link, func(u float64) fix.Vec2 { return along.Mul(num(u)) })...)
			for _, shape := range []physics.Shape{ball(0.5), box(1, 1), capsule} {
				for _, speed := range []float64{0.5, 5, 40} {
					r := weightless(t, ground)
					r.Gravity = along.Perp().MulInt(-gravity)
					body := r.Add(physics.Body{Position: along.Perp().DivInt(2), Angle: num(slope), Velocity: along.Mul(num(speed))}, shape.With(material(0, 0)))
					var bump float64
					began := 0
					for range 120 {
						r.run(1)
						b := r.Body(body)
						bump = max(bump, b.Velocity.Sub(along.Mul(num(speed))).Len().Float(), b.Spin.Abs().Float())
						if len(r.Contacts()) != 1 || r.Contacts()[0].Phase == physics.Began {
							began++
						}
					}
					if bump > 0.02 || began != 1 {
						t.Errorf("a %v at %g m/s, on links of %g m: a bump of %.3f, and %d contacts", shape.Kind, speed, link, bump, began)
					}
				}
			}
		}
	}
}

func TestABallKeepsItsEnergyOverHills(t *testing.T) {
	r := earth(t, physics.Chain(curve(-1, 60, 0.1, func(x float64) fix.Vec2 { return vec(x, math.Cos(x/2)) })...))
	body := r.Add(thrown(0, 1.3, 2, 0), ball(0.3).With(material(0, 0)))
	energy := func() float64 { return r.speed(body)*r.speed(body)/2 + gravity*r.y(body) }
	before := energy()
	for r.x(body) < 4*math.Pi && r.Body(body).Velocity.X.Sign() > 0 {
		r.run(1)
	}
	near(t, "its place", r.x(body), 4*math.Pi, 0.1)
	near(t, "its energy at the next crest", energy(), before-0.5, 0.5) // each join in the valley is a slight knock
}

func TestAFastBallLoopsTheLoop(t *testing.T) {
	r := earth(t, physics.Loop(curve(0, 2*math.Pi-0.03, math.Pi/100, func(a float64) fix.Vec2 { return fix.Heading(num(a)).MulInt(3) })...))
	body := r.Add(thrown(0, -2.79, 30, 0), ball(0.2).With(material(0, 0)))
	var highest, deepest float64
	for range 60 {
		r.run(1)
		highest, deepest = max(highest, r.y(body)), max(deepest, r.Body(body).Position.Len().Float()-2.8)
	}
	near(t, "its highest point", highest, 2.8, 0.05)
	near(t, "its deepest overlap", deepest, 0, 0.01)
	near(t, "its speed", r.speed(body), 25, 5)
}

func TestAnyShapeRestsOnRoughGround(t *testing.T) {
	hard := []uint64{662, 1364, 2510} // a capsule's end on a tooth, and corners that come down beside a join
	for seed := range *seeds {
		hard = append(hard, seed)
	}
	for _, seed := range hard {
		random := sim.NewRand(seed)
		step := between(&random, 0.05, 1.5)
		points := curve(-6, 6, step, func(x float64) fix.Vec2 { return vec(x, math.Pow(x/3, 4)+step*between(&random, -0.6, 0.6)) })
		r := earth(t, physics.Chain(points...))
		start := physics.Body{Position: vec(between(&random, -2, 2), 3), Angle: num(between(&random, 0, 6)), AngularDamping: num(2)}
		body := r.Add(start, anyShape(&random, 1.2))
		for tick := 0; tick < 3600 && !r.allAsleep(); tick++ {
			r.run(1)
		}

		// A query knows nothing of a chain's sides, so it gives a second opinion.
		b, shape := r.Body(body), r.Shapes(body)[0]
		for i, point := range shape.Points {
			shape.Points[i] = point.Rotate(b.Angle).Add(b.Position)
		}
		shape.Radius = shape.Radius.Add(num(0.002))
		depth := -1.0
		for hit := range r.Overlaps(&r.scenery, shape, body) {
			depth = max(depth, hit.Depth.Float()-0.002)
		}
		if !b.Asleep || math.Abs(depth) > 0.002 {
			t.Errorf("seed %d: a %v lies %.4f deep, at %v and %v m/s", seed, shape.Kind, depth, b.Position, b.Velocity)
		}
	}
}

func TestAChainLetsThingsUpFromBehind(t *testing.T) {
	r := earth(t, physics.Chain(vec(-2, 1), vec(2, 1)))
	body := r.Add(thrown(0, 0, 0, 7), box(0.5, 0.5))
	r.run(180)
	near(t, "its height", r.y(body), 1.25, 0.002)
}

func TestAFloorAndItsWallAreMetOneByOne(t *testing.T) {
	smooth := physics.Loop(vec(0, -2), vec(2, -2), vec(2, 2), vec(-2, 2), vec(-2, -2)) // which begins in mid-floor
	for _, walls := range []physics.Shape{room(2), smooth} {
		r := earth(t, tagged(7, walls))
		r.Add(thrown(-1, -1.5, 2, 0), tagged(1, box(1, 1).With(material(0, 0))))
		wantStory(t, r.story(90), "began 1 7", "began 1 7")
		if c := r.Contacts(); len(c) != 2 || !c[0].Normal.Sub(vec(0, -1)).Within(num(0.01)) || !c[1].Normal.Sub(vec(1, 0)).Within(num(0.01)) {
			t.Errorf("in the corner it has %+v", c)
		}
	}
}
