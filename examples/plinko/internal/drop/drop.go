// Package drop is the motion: a ball that falls through pegs. It knows no payout and no target.
package drop

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/physics"
	"example.com/downbeat/sim"
)

// Pegs are a metre apart, and Y runs down from the top row.
const (
	Rows       = 14
	PegRadius  = 100 // mm
	BallRadius = 240 // mm
	tagsPerRow = 100 // a shape's tag gives its row and its place
)

type (
	cut   uint64                     // the input: unless zero, it reseeds the generator
	touch struct{ Row, Place int32 } // the pulse: of a peg or, in row Rows, of a slot's floor
	tick  = sim.Tick[physics.Scenery, cut, touch]
	state struct {
		World physics.World
		Ball  sim.Handle
	}
)

var motion = sim.Game[physics.Scenery, state, cut, touch]{
	Name: "drop",
	Init: release,
	Steps: []sim.Step[physics.Scenery, state, cut, touch]{
		{Name: "cut", Run: reseed}, // first, so that all of this tick's luck is new
		{Name: "fall", Run: func(s *state, t *tick) { s.World.Step(t.Setup, sim.Scratch[physics.Scratch](t)) }},
		{Name: "hit", Run: hit}, // after the fall, which finds the contacts
	},
}

// board returns the setup: n+3 pegs in row n, a wall under each of the last row, and between those a sensor for each slot.
func board() (physics.Scenery, error) {
	var shapes []physics.Shape
	add := func(row, place int, shape physics.Shape) {
		shape.Tag, shape.Sensor = int32(row*tagsPerRow+place), row == Rows
		shapes = append(shapes, shape)
	}
	for row := range Rows {
		for place := range row + 3 {
			add(row, place, physics.Circle(fix.Vec2{X: fix.Ratio(2*place-row-2, 2), Y: fix.Int(row)}, fix.Milli(PegRadius)))
		}
	}
	for wall := range Rows + 2 {
		add(Rows-1, wall, physics.Box(fix.Vec2{X: fix.Ratio(2*wall-Rows-1, 2), Y: fix.Ratio(2*Rows-1, 2)}, fix.Milli(60), fix.Int(1)))
	}
	for slot := range Rows + 1 {
		add(Rows, slot, physics.Box(fix.Vec2{X: fix.Int(slot - Rows/2), Y: fix.Int(Rows)}, fix.Milli(940), fix.Milli(440)))
	}
	return physics.NewScenery(shapes...)
}

// release gives the ball enough drag that it seldom skips a row, and enough gravity that it still lands in about 4 s.
func release(s *state, _ *tick) {
	ball := physics.Circle(fix.Vec2{}, fix.Milli(BallRadius)).With(physics.Material{Friction: fix.Milli(10), Restitution: fix.Milli(500)})
	s.World.Gravity.Y = fix.Int(60)
	s.Ball = s.World.Add(physics.Body{Position: fix.Vec2{Y: fix.Int(-1)}, LinearDamping: fix.Milli(3650)}, ball)
}

func reseed(_ *state, t *tick) {
	if seed := t.Inputs[0]; seed != 0 {
		*t.Rand = sim.NewRand(uint64(seed))
	}
}

// hit tells what the ball has struck. Pegs are rough, and turn a little of a knock sideways: that is the game's only luck.
func hit(s *state, t *tick) {
	ball := s.World.Body(s.Ball)
	for _, contact := range s.World.Contacts() {
		if contact.Phase == physics.Began && (contact.Sensor || contact.Speed.Greater(fix.Int(1))) { // a slower ball only rolls
			sideways := contact.Speed.Mul(t.Rand.Between(fix.Milli(-200), fix.Milli(200)))
			ball.Velocity = ball.Velocity.Add(contact.Normal.Perp().Mul(sideways))
			t.Emit(touch{contact.TagB / tagsPerRow, contact.TagB % tagsPerRow})
		}
	}
}
