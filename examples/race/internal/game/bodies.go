package game

import (
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/examples/race/internal/round"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

const (
	gravity = 13 // m/s²; marbles this large look slow under the Earth's
	// dragThousandths is the share of its speed that a marble loses to the air in a second.
	dragThousandths = 400
	startTick       = sim.TicksPerSecond / 2
)

// A shape's tag is one of these, plus its index among the course's pieces, its parts or the lanes.
const (
	pieceTags = iota * 1000
	partTags
	marbleTags
)

// newSetup returns the course with marbles that have yet to be cast.
func newSetup() (Setup, error) {
	setup := Setup{Course: course.New(), Colours: round.Colours(), StartTick: startTick}
	var fixed []physics.Shape
	for i, piece := range setup.Course.Pieces {
		if piece.Kind != course.Gate {
			fixed = append(fixed, shapesOf(pieceTags+i, piece)...)
		}
	}
	var err error
	setup.scenery, err = physics.NewScenery(fixed...)
	return setup, err
}

// build adds the marbles, and the gate that holds them.
func (r *Race) build(t *tick) {
	plan := &t.Setup.Course
	r.world.Gravity = fix.Vec2{Y: fix.Int(gravity)}
	ball := physics.Circle(fix.Vec2{}, metres(plan.MarbleRadius))
	ball.Material = physics.Material{Friction: fix.Milli(80), Restitution: fix.Milli(400)} // slick, so that they seldom arch
	for lane, centre := range plan.Lanes {
		ball.Tag = int32(marbleTags + lane)
		r.marbles[lane] = r.world.Add(physics.Body{Position: position(centre), LinearDamping: fix.Milli(dragThousandths)}, ball)
		r.standings.order[lane] = int8(lane)
	}
	for i, piece := range plan.Pieces {
		if piece.Kind == course.Gate {
			r.gate = r.world.Add(physics.Body{Kind: physics.Static}, shapesOf(pieceTags+i, piece)...)
		}
	}
	r.parts = make([]part, len(plan.Parts))
	r.standings.leader = nobody
}

func shapesOf(tag int, pieces ...course.Piece) (shapes []physics.Shape) {
	for _, piece := range pieces {
		add := func(shape physics.Shape) {
			shape.Material, shape.Tag = materialOf(piece.Kind), int32(tag)
			shapes = append(shapes, shape)
		}
		if len(piece.Points) == 1 {
			add(physics.Circle(position(piece.Points[0]), metres(piece.Radius)))
		}
		for i, to := range piece.Points[1:] {
			add(physics.Capsule(position(piece.Points[i]), position(to), metres(piece.Radius)))
		}
	}
	return shapes
}

// materialOf gives grip only to what marbles roll along. Between pegs or against a wall, it would let them wedge.
func materialOf(kind course.Kind) physics.Material {
	switch kind {
	case course.Bumper:
		return physics.Material{Restitution: fix.Milli(700)}
	case course.Peg:
		return physics.Material{Restitution: fix.Milli(500)}
	case course.Wall:
		return physics.Material{}
	default:
		return physics.Material{Friction: fix.Milli(600)}
	}
}

func metres(millimetres int32) fix.Num { return fix.Milli(int(millimetres)) }

func position(p course.Point) fix.Vec2 { return fix.Vec2{X: metres(p.X), Y: metres(p.Y)} }
