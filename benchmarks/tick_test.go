package benchmarks

import (
	"fmt"
	"math"
	"testing"

	"github.com/ByteArena/box2d"

	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
)

// BenchmarkTick compares a tick of four live tops, steered by the pacing rules
// with no planner, with a step of four discs in Box2D.
func BenchmarkTick(b *testing.B) {
	var ours float64
	b.Run("theatre", func(b *testing.B) {
		fourTops(b)
		ours = b.Elapsed().Seconds() / float64(b.N)
	})
	for _, rimSides := range []int{32, 0} {
		b.Run(fmt.Sprintf("box2d,rim=%d", rimSides), func(b *testing.B) {
			fourDiscs(b, rimSides)
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/ours, "x-theatre")
		})
	}
}

func fourTops(b *testing.B) {
	setup := theatre.NewSetup(fixture.Style{First: script.Second, Apart: 500 * script.Millisecond, Slack: script.Second / 2, LateDeaths: true}.Round(4, 1))
	setup.Planned = false
	performance, err := theatre.Stage(setup, 1)
	if err != nil {
		b.Fatal(err)
	}
	launch := performance.Clone()
	for b.Loop() {
		performance.Advance()
		if performance.State().Deaths > 0 {
			performance.CopyFrom(launch)
		}
	}
}

// fourDiscs has the tops' size, speed and pull to the centre, but no steering.
// With no rim it is the least that Box2D could do. It is ten times life size,
// as Box2D is tuned for bodies of 0.1 to 10 m.
func fourDiscs(b *testing.B, rimSides int) {
	const bowl, top, speed, pull = 6, 0.6, 12, 10
	around := func(part, parts int, radius float64) box2d.B2Vec2 {
		sin, cos := math.Sincos(2 * math.Pi * float64(part) / float64(parts))
		return box2d.MakeB2Vec2(radius*cos, radius*sin)
	}
	world := box2d.MakeB2World(box2d.B2Vec2{})
	var corners []box2d.B2Vec2
	for side := range rimSides {
		corners = append(corners, around(side, rimSides, bowl))
	}
	if rim, ground := box2d.MakeB2ChainShape(), box2d.MakeB2BodyDef(); rimSides > 0 {
		rim.CreateLoop(corners, rimSides)
		world.CreateBody(&ground).CreateFixture(&rim, 0)
	}

	var discs []*box2d.B2Body
	for i := range 4 {
		body, shape := box2d.MakeB2BodyDef(), box2d.MakeB2CircleShape()
		body.Type = box2d.B2BodyType.B2_dynamicBody
		body.Position, body.LinearVelocity = around(i, 4, 0.6*bowl), around(3*i+3+i%3, 12, speed)
		shape.M_radius = top
		disc := world.CreateBody(&body)
		fixture := disc.CreateFixture(&shape, 1)
		fixture.SetRestitution(1)
		fixture.SetFriction(0)
		discs = append(discs, disc)
	}
	for b.Loop() {
		for _, disc := range discs {
			inward := disc.GetPosition()
			inward.Normalize()
			disc.ApplyForceToCenter(box2d.B2Vec2MulScalar(-pull*disc.GetMass(), inward), true)
		}
		world.Step(1.0/60, 8, 3) // the manual's iteration counts
	}
}
