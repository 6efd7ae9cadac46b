package physics_test

import (
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// The yard is a game that uses all of the package. Players flick bodies about, and what falls in the drain is replaced.
type (
	yardSetup struct {
		Scenery physics.Scenery
		Bodies  int32
	}
	yard struct {
		World physics.World
		Seen  fix.Num // sums what the queries have found, so that the fingerprint covers them
	}
	flick struct{ Aim, Power int8 }
	knock struct {
		Tag     int32
		Impulse fix.Num
	}
	yardTick = sim.Tick[yardSetup, flick, knock]
)

const drain = 1

var yardGame = sim.Game[yardSetup, yard, flick, knock]{
	Name: "yard",
	Init: (*yard).build,
	Steps: []sim.Step[yardSetup, yard, flick, knock]{
		{Name: "flick", Run: (*yard).flick},
		{Name: "move", Run: func(y *yard, t *yardTick) { y.World.Step(&t.Setup.Scenery, sim.Scratch[physics.Scratch](t)) }},
		{Name: "drain", Run: (*yard).drain},
	},
}

func whole(x, y int) fix.Vec2 { return fix.Vec2{X: fix.Int(x), Y: fix.Int(y)} }

func newYard(t testing.TB, bodies int32) yardSetup {
	scenery, err := physics.NewScenery(
		physics.Loop(whole(-10, 2), whole(-8, 0), whole(0, 0), whole(2, 1), whole(4, 0), whole(10, 0), whole(10, 40), whole(-10, 40)),
		physics.Circle(whole(5, 4), fix.Int(1)), physics.Capsule(whole(-8, 6), whole(-5, 5), fix.Milli(100)),
		sensor(drain, physics.Box(whole(9, 0), fix.Int(1), fix.Int(1))),
		physics.Chain(whole(20, 0), whole(30, 0)),
	)
	if err != nil {
		t.Fatal(err)
	}
	return yardSetup{scenery, bodies}
}

func (y *yard) build(t *yardTick) {
	w := &y.World
	w.Gravity = whole(0, -10)
	w.Add(physics.Body{Kind: physics.Kinematic, Position: whole(-3, 3), Spin: fix.Int(1)},
		physics.Box(origin, fix.Int(3), fix.Milli(200)), physics.Box(origin, fix.Milli(200), fix.Int(3)))
	plank := w.Add(physics.Body{Position: whole(1, 4)}, physics.Capsule(whole(-2, 0), whole(1, 0), fix.Milli(150)))
	w.AddRevolute(scenery, plank, whole(1, 4), physics.Joint{Limited: true, Lower: fix.Milli(-500), Upper: fix.Milli(500), SpringHertz: fix.Int(1)})
	bob := w.Add(physics.Body{Position: whole(-1, 2), LinearDamping: fix.Int(1)}, physics.Circle(origin, fix.Milli(300)))
	w.AddDistance(plank, bob, whole(-1, 4), whole(-1, 2), physics.Joint{})
	ram := w.Add(physics.Body{Position: whole(5, 1)}, physics.Box(origin, fix.Int(1), fix.Int(1)))
	w.AddPrismatic(scenery, ram, whole(5, 1), whole(1, 0), physics.Joint{Limited: true, Upper: fix.Int(2), MotorSpeed: fix.Int(1), MotorForce: fix.Int(50)})
	w.Add(physics.Body{Position: whole(25, 1)}, physics.Box(origin, fix.Int(1), fix.Int(1))) // apart, where it will sleep
	for i := range int(t.Setup.Bodies) - 5 {
		y.spawn(t, whole(i%18-9, 7+i/18).Add(fix.Vec2{X: fix.Milli(500)}))
	}
}

func (y *yard) spawn(t *yardTick, at fix.Vec2) {
	body, size := physics.Body{Position: at, Angle: t.Rand.Between(fix.Num{}, fix.Pi())}, t.Rand.Between(fix.Milli(200), fix.Milli(400))
	right, up := fix.Vec2{X: size}, fix.Vec2{Y: size}
	switch t.Rand.IntN(4) {
	case 0:
		y.World.Add(body, physics.Circle(origin, size).With(physics.Material{Friction: fix.Milli(200), Restitution: fix.Milli(600)}))
	case 1:
		y.World.Add(body, physics.Capsule(origin, right.DivInt(2), size.DivInt(2)))
	case 2:
		y.World.Add(body, physics.Box(origin, size.MulInt(2), size))
	default:
		y.World.Add(body, physics.Polygon(right, up, right.Neg()))
	}
}

func (y *yard) flick(t *yardTick) {
	for _, input := range t.Inputs {
		from, way := whole(0, 12), fix.Heading(fix.Degrees(int(input.Aim)/2-90))
		if hit, found := y.World.CastRay(&t.Setup.Scenery, from, from.Add(way.MulInt(20)), physics.Filter{}); found {
			y.World.ApplyImpulse(hit.Body, way.Mul(fix.Ratio(-int(input.Power), 40)), hit.Point)
		}
		hit, _ := y.World.CastShape(&t.Setup.Scenery, physics.Box(from, fix.Int(1), fix.Int(1)), way.MulInt(20))
		y.Seen = y.Seen.Add(hit.Fraction)
		for hit := range y.World.Overlaps(&t.Setup.Scenery, physics.Circle(hit.Point, fix.Int(1)), hit.Body) {
			y.Seen = y.Seen.Add(hit.Depth)
		}
	}
}

func (y *yard) drain(t *yardTick) {
	for _, c := range y.World.Contacts() {
		switch {
		case c.Phase == physics.Began && c.TagB == drain:
			y.World.Remove(c.A)
			y.spawn(t, fix.Vec2{X: t.Rand.Between(fix.Int(-9), fix.Int(9)), Y: fix.Int(20)})
			t.Emit(knock{Tag: drain})
		case c.Phase == physics.Began:
			t.Emit(knock{Impulse: c.Impulse})
		}
	}
}
