package game

import (
	"example.com/downbeat/examples/race/internal/course"
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// reachMillimetres is how near the pack must be to a part's pivot, in height, before a marble could touch it.
const reachMillimetres = 3200

// part is one of the course's, as it moves.
type part struct {
	angle fix.Num
	spin  fix.Num // its motor's, in rad/s
	// body is zero while the part is out of the physics.
	body sim.Handle
}

// attendParts has a part in the physics only while it matters there, which saves a fifth of a race's cost.
// Away from the marbles a motor's part turns just the same, and a see-saw that has come to rest stays so.
func (r *Race) attendParts(t *tick) {
	marbles := r.pack(&t.Setup.Course)
	for i := range r.parts {
		p, plan := &r.parts[i], &t.Setup.Course.Parts[i]
		body, near := r.world.Body(p.body), marbles.isLevelWith(plan.Pivot, plan.Pivot, reachMillimetres)
		switch {
		case body == nil && near:
			p.enter(&r.world, plan, shapesOf(partTags+i, plan.Pieces...))
		case body != nil && !near && (body.Kind == physics.Kinematic || body.Asleep):
			r.world.Remove(p.body)
			p.body = sim.Handle{}
		}
	}
}

func (p *part) enter(world *physics.World, plan *course.Part, shapes []physics.Shape) {
	pivot := position(plan.Pivot)
	if plan.Kind != course.Seesaw {
		p.body = world.Add(physics.Body{Kind: physics.Kinematic, Position: pivot, Angle: p.angle, Spin: p.spin}, shapes...)
		return
	}
	p.body = world.Add(physics.Body{Position: pivot, Angle: p.angle}, shapes...)
	world.AddRevolute(sim.Handle{}, p.body, pivot, physics.Joint{
		Limited: true, Lower: fix.Degrees(-35), Upper: fix.Degrees(35),
		SpringHertz: fix.Milli(330), SpringDamping: fix.Milli(700), // which levels it again
	})
}

// turn brings its angle up to date, after a step of the world.
func (p *part) turn(world *physics.World) {
	if body := world.Body(p.body); body != nil {
		p.angle = body.Angle
	} else {
		p.angle = p.angle.Add(p.spin.DivInt(sim.TicksPerSecond))
	}
}
