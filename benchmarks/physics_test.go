package benchmarks

import (
	"math"
	"testing"

	"github.com/ByteArena/box2d"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

const sceneTicks = 600

// scene is bodies a metre across, all discs or all squares, in a box with its floor at 0. They have
// a density of 1, a friction of 0.6 and no bounce, and never sleep. Gravity is 10.
type scene struct {
	name      string
	discs     bool
	halfWidth float64
	starts    [][2]float64
}

// pile drops discs in loose rows, each a little off its place so that none balances on another.
func pile(name string, columns, rows int) scene {
	s := scene{name: name, discs: true, halfWidth: 0.55*float64(columns) + 0.5}
	random := sim.NewRand(1)
	for i := range columns * rows {
		jitter := random.Between(fix.Milli(-40), fix.Milli(40)).Float()
		s.starts = append(s.starts, [2]float64{1.1*(float64(i%columns)-float64(columns-1)/2) + jitter, 1 + 1.1*float64(i/columns)})
	}
	return s
}

// pyramids stand side by side, each on a base of 20.
func pyramids(name string, count int) scene {
	const base, pitch = 20, 22
	s := scene{name: name, halfWidth: pitch * float64(count)}
	for n := range count {
		for row := range base {
			for i := range base - row {
				s.starts = append(s.starts, [2]float64{pitch*float64(n-count/2) + float64(i) + float64(row-base)/2, float64(row) + 0.5})
			}
		}
	}
	return s
}

// walls are the floor and the two sides: each a centre, a width and a height.
func (s scene) walls() [3][4]float64 {
	const height = 100
	return [3][4]float64{{0, -1, 2*s.halfWidth + 4, 2}, {-s.halfWidth - 1, height / 2, 2, height}, {s.halfWidth + 1, height / 2, 2, height}}
}

// ending is each body's position and speed after a scene's ticks.
type ending []struct{ x, y, speed float64 }

func (s scene) inDownbeat(tb testing.TB) ending {
	num := func(x float64) fix.Num { return fix.FromRaw(int64(x * (1 << 32))) }
	var walls []physics.Shape
	for _, wall := range s.walls() {
		walls = append(walls, physics.Box(fix.Vec2{X: num(wall[0]), Y: num(wall[1])}, num(wall[2]), num(wall[3])))
	}
	scenery, err := physics.NewScenery(walls...)
	if err != nil {
		tb.Fatal(err)
	}
	shape := physics.Box(fix.Vec2{}, fix.Int(1), fix.Int(1))
	if s.discs {
		shape = physics.Circle(fix.Vec2{}, fix.Milli(500))
	}
	world := physics.World{Gravity: fix.Vec2{Y: fix.Int(-10)}, NoSleep: true}
	for _, start := range s.starts {
		world.Add(physics.Body{Position: fix.Vec2{X: num(start[0]), Y: num(start[1])}}, shape)
	}
	var scratch physics.Scratch
	for range sceneTicks {
		world.Step(&scenery, &scratch)
	}
	end := make(ending, len(s.starts))
	for handle, body := range world.Bodies() {
		e := &end[handle.Index]
		e.x, e.y, e.speed = body.Position.X.Float(), body.Position.Y.Float(), body.Velocity.Len().Float()
	}
	return end
}

func (s scene) inBox2D(testing.TB) ending {
	world := box2d.MakeB2World(box2d.MakeB2Vec2(0, -10))
	world.SetAllowSleeping(false)
	add := func(kind uint8, x, y float64, shape box2d.B2ShapeInterface) *box2d.B2Body {
		definition := box2d.MakeB2BodyDef()
		definition.Type, definition.Position = kind, box2d.MakeB2Vec2(x, y)
		body := world.CreateBody(&definition)
		body.CreateFixture(shape, 1).SetFriction(0.6)
		return body
	}
	rectangle := func(width, height float64) box2d.B2ShapeInterface {
		polygon := box2d.MakeB2PolygonShape()
		polygon.SetAsBox(width/2, height/2)
		return &polygon
	}
	for _, wall := range s.walls() {
		add(box2d.B2BodyType.B2_staticBody, wall[0], wall[1], rectangle(wall[2], wall[3]))
	}
	shape := rectangle(1, 1)
	if s.discs {
		circle := box2d.MakeB2CircleShape()
		circle.M_radius, shape = 0.5, &circle
	}
	var bodies []*box2d.B2Body
	for _, start := range s.starts {
		bodies = append(bodies, add(box2d.B2BodyType.B2_dynamicBody, start[0], start[1], shape))
	}
	for range sceneTicks {
		world.Step(1.0/60, 8, 3) // the manual's iteration counts
	}
	end := make(ending, len(bodies))
	for i, body := range bodies {
		end[i].x, end[i].y, end[i].speed = body.GetPosition().X, body.GetPosition().Y, body.GetLinearVelocity().Length()
	}
	return end
}

// report gives the figures that show whether two engines have settled alike.
func (s scene) report(b *testing.B, end ending) {
	var height, speed, overlap float64
	for i, body := range end {
		height, speed = height+body.y, speed+body.speed
		for _, other := range end[:i] {
			dx, dy := math.Abs(body.x-other.x), math.Abs(body.y-other.y)
			if s.discs {
				overlap = max(overlap, 1-math.Hypot(dx, dy))
			} else {
				overlap = max(overlap, 1-max(dx, dy))
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)/sceneTicks, "ms/tick")
	b.ReportMetric(height/float64(len(end)), "mean-height-m")
	b.ReportMetric(1000*speed/float64(len(end)), "mean-speed-mm/s")
	b.ReportMetric(1000*overlap, "worst-overlap-mm")
}

func (s scene) measure(b *testing.B, engine string, run func(testing.TB) ending) {
	b.Run(s.name+"/"+engine, func(b *testing.B) {
		var end ending
		for b.Loop() {
			end = run(b)
		}
		s.report(b, end)
	})
}

// BenchmarkPhysics runs each scene's first ten seconds in package physics, and in the Go port of Box2D 2.
func BenchmarkPhysics(b *testing.B) {
	for _, s := range []scene{pile("pile", 40, 25), pyramids("pyramid", 1)} {
		s.measure(b, "downbeat", s.inDownbeat)
		s.measure(b, "box2d", s.inBox2D)
	}
}

// BenchmarkTenfold has ten times the bodies.
func BenchmarkTenfold(b *testing.B) {
	for _, s := range []scene{pile("pile", 400, 25), pyramids("pyramid", 10)} {
		s.measure(b, "downbeat", s.inDownbeat)
	}
}
