package main

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Lengths are in peg spacings, with Y downward from the top peg.
const (
	rows  = 12
	slots = rows + 1

	pegRadius, ballRadius = 90, 240 // thousandths
	gravity               = 22      // spacings a second squared
	topSpeed              = 6       // a tick's travel is then less than a ball's radius
	floor                 = rows
)

type (
	// board is the setup. It has nothing to set, and knows no target.
	board struct{}
	ball  struct{ Position, Velocity fix.Vec2 }
	// cut, unless zero, reseeds the generator. It is all that a rehearsal can do.
	cut    uint64
	landed struct{ Slot int32 }
	tick   = sim.Tick[board, cut, landed]
)

var plinko = sim.Game[board, ball, cut, landed]{
	Name: "plinko",
	Init: func(b *ball, _ *tick) { b.Position.Y = fix.Int(-1) },
	Steps: []sim.Step[board, ball, cut, landed]{
		{Name: "cut", Run: reseed},
		{Name: "fall", Run: (*ball).fall},
		{Name: "bounce", Run: (*ball).bounce},
		{Name: "land", Run: (*ball).land},
	},
}

func reseed(_ *ball, t *tick) {
	if seed := t.Inputs[0]; seed != 0 {
		*t.Rand = sim.NewRand(uint64(seed))
	}
}

// peg returns the place of one of a row's pegs. Row n has n+3, the outer two being guards.
func peg(row, index int) fix.Vec2 {
	return fix.Vec2{X: fix.Ratio(2*index-row-2, 2), Y: fix.Int(row)}
}

func (b *ball) fall(*tick) {
	b.Velocity.Y = b.Velocity.Y.Add(fix.Ratio(gravity, sim.TicksPerSecond))
	b.Velocity = b.Velocity.Limit(fix.Int(topSpeed))
	b.Position = b.Position.Add(b.Velocity.DivInt(sim.TicksPerSecond))
}

// bounce reflects the ball off a peg. Pegs are a little rough, and that is the game's only luck.
func (b *ball) bounce(t *tick) {
	row, reach := b.Position.Y.Round(), fix.Milli(pegRadius+ballRadius)
	for index := 0; row >= 0 && row < rows && index < row+3; index++ {
		offset := b.Position.Sub(peg(row, index))
		if !offset.Within(reach) {
			continue
		}
		b.Position = peg(row, index).Add(offset.Unit().Mul(reach))
		normal := offset.Unit().Rotate(t.Rand.Between(fix.Degrees(-25), fix.Degrees(25)))
		into := b.Velocity.Dot(normal).Min(fix.Num{})
		sliding := b.Velocity.Sub(normal.Mul(into))
		b.Velocity = sliding.Mul(fix.Milli(850)).Sub(normal.Mul(into).Mul(fix.Milli(350)))
	}
}

// land bounces the ball between the walls of a slot, which hang from the last row's pegs.
func (b *ball) land(t *tick) {
	offCentre := b.slot().Sub(fix.Int(b.slot().Round()))
	atWall := b.Position.Y.Greater(fix.Int(rows-1)) && offCentre.Abs().Greater(fix.Milli(500-ballRadius))
	if atWall && b.Velocity.X.Sign() == offCentre.Sign() {
		b.Velocity.X = b.Velocity.X.DivInt(-2)
	}
	if b.Position.Y.Greater(fix.Int(floor)) {
		t.Emit(landed{int32(b.slot().Round())})
	}
}

// slot is the one that the ball is over, counted from 0 on the left.
func (b *ball) slot() fix.Num { return b.Position.X.Add(fix.Ratio(rows, 2)) }
