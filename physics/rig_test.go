package physics_test

import (
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

const gravity = 10.0

var (
	origin  fix.Vec2
	scenery sim.Handle
)

func num(x float64) fix.Num { return fix.FromRaw(int64(math.Round(x * (1 << 32)))) }

func vec(x, y float64) fix.Vec2 { return fix.Vec2{X: num(x), Y: num(y)} }

func material(friction, restitution float64) physics.Material {
	return physics.Material{Friction: num(friction), Restitution: num(restitution)}
}

func ball(radius float64) physics.Shape { return physics.Circle(origin, num(radius)) }

func box(width, height float64) physics.Shape { return physics.Box(origin, num(width), num(height)) }

func at(x, y float64) physics.Body { return physics.Body{Position: vec(x, y)} }

func thrown(x, y, vx, vy float64) physics.Body {
	return physics.Body{Position: vec(x, y), Velocity: vec(vx, vy)}
}

func tagged(tag int32, shape physics.Shape) physics.Shape {
	shape.Tag = tag
	return shape
}

// floor has its top at a height of 0.
func floor() physics.Shape { return physics.Box(vec(0, -1), num(400), num(2)) }

// room keeps things within a distance of the origin, each way.
func room(half float64) physics.Shape {
	return physics.Loop(vec(-half, -half), vec(half, -half), vec(half, half), vec(-half, half))
}

// rig is a world with all that it takes to step it.
type rig struct {
	physics.World
	scenery physics.Scenery
	scratch physics.Scratch
}

func weightless(t testing.TB, shapes ...physics.Shape) *rig {
	t.Helper()
	scenery, err := physics.NewScenery(shapes...)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{scenery: scenery}
}

func earth(t testing.TB, shapes ...physics.Shape) *rig {
	t.Helper()
	r := weightless(t, shapes...)
	r.Gravity = vec(0, -gravity)
	return r
}

func (r *rig) run(ticks int) {
	for range ticks {
		r.Step(&r.scenery, &r.scratch)
	}
}

func (r *rig) x(body sim.Handle) float64 { return r.Body(body).Position.X.Float() }

func (r *rig) y(body sim.Handle) float64 { return r.Body(body).Position.Y.Float() }

func (r *rig) speed(body sim.Handle) float64 { return r.Body(body).Velocity.Len().Float() }

func (r *rig) deepest() (depth float64) {
	for _, contact := range r.Contacts() {
		depth = max(depth, contact.Depth.Float())
	}
	return depth
}

func (r *rig) allAsleep() bool {
	for _, body := range r.Bodies() {
		if !body.Asleep {
			return false
		}
	}
	return true
}

// period times the swings of a figure about zero, in seconds.
func (r *rig) period(ticks int, figure func() float64) float64 {
	var rises []float64
	for tick, before := 0, figure(); tick < ticks; tick++ {
		r.run(1)
		now := figure()
		if before < 0 && now >= 0 {
			rises = append(rises, float64(tick)+before/(before-now))
		}
		before = now
	}
	if len(rises) < 2 {
		return math.Inf(1)
	}
	return (rises[len(rises)-1] - rises[0]) / float64(len(rises)-1) / 60
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, and should be %.6g to within %.2g", what, got, want, tolerance)
	}
}

func between(random *sim.Rand, low, high float64) float64 {
	return random.Between(num(low), num(high)).Float()
}

// anyShape is a circle, a capsule, a box or a polygon, of about a size across.
func anyShape(random *sim.Rand, size float64) physics.Shape {
	switch random.IntN(4) {
	case 0:
		return ball(size / 2)
	case 1:
		return physics.Capsule(vec(-size/3, 0), vec(size/3, 0), num(size*between(random, 0.1, 0.3)))
	case 2:
		return box(size, size*between(random, 0.2, 1))
	}
	corners := make([]fix.Vec2, 3+random.IntN(6))
	for i := range corners {
		corners[i] = fix.Heading(num(2 * math.Pi * (float64(i) + between(random, 0, 0.4)) / float64(len(corners)))).Mul(num(size / 2))
	}
	polygon := physics.Polygon(corners...)
	polygon.Radius = num(size / 10 * float64(random.IntN(2)))
	return polygon
}

func pyramid(w *physics.World, base int) (top sim.Handle) {
	for row := range base {
		for i := range base - row {
			top = w.Add(at(float64(i)+float64(row-base)/2, float64(row)+0.5), box(1, 1))
		}
	}
	return top
}
