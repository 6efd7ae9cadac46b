// Package drop is the motion: a ball that falls through pegs. It knows no payout and no target.
package drop

import (
	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

// Lengths are in peg spacings, with Y downward from the top row.
const (
	Rows       = 14
	PegRadius  = 100 // thousandths
	BallRadius = 240 // thousandths
	gravity    = 34  // spacings a second squared
	topSpeed   = 7   // spacings a second; a tick's travel is then under half a ball's radius
)

type (
	board struct{} // the setup, which has nothing to set
	ball  struct{ Position, Velocity fix.Vec2 }
	cut   uint64 // the input: unless zero, it reseeds the generator
	// touch is the pulse: of the peg at this place in a row or, in row Rows, of this slot's floor.
	touch struct{ Row, Place int32 }
	tick  = sim.Tick[board, cut, touch]
)

var physics = sim.Game[board, ball, cut, touch]{
	Name: "drop",
	Init: func(b *ball, _ *tick) { b.Position.Y = fix.Int(-1) },
	Steps: []sim.Step[board, ball, cut, touch]{
		{Name: "cut", Run: reseed}, // first, so that all of this tick's luck is new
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

func (b *ball) fall(*tick) {
	b.Velocity.Y = b.Velocity.Y.Add(fix.Ratio(gravity, sim.TicksPerSecond))
	b.Velocity = b.Velocity.Limit(fix.Int(topSpeed))
	b.Position = b.Position.Add(b.Velocity.DivInt(sim.TicksPerSecond))
}

// bounce reflects the ball off the nearest peg. Pegs are a little rough, and that is the game's only luck.
func (b *ball) bounce(t *tick) {
	row := b.Position.Y.Round()
	leftmost := fix.Ratio(-row-2, 2) // row n has n+3 pegs
	place := b.Position.X.Sub(leftmost).Round()
	peg := fix.Vec2{X: leftmost.Add(fix.Int(place)), Y: fix.Int(row)}
	offset, reach := b.Position.Sub(peg), fix.Milli(PegRadius+BallRadius)
	if row < 0 || row >= Rows || place < 0 || place > row+2 || !offset.Within(reach) {
		return
	}
	b.Position = peg.Add(offset.Unit().Mul(reach))
	normal := offset.Unit().Rotate(t.Rand.Between(fix.Degrees(-25), fix.Degrees(25)))
	into := normal.Mul(b.Velocity.Dot(normal).Min(fix.Num{}))
	b.Velocity = b.Velocity.Sub(into).Mul(fix.Milli(850)).Sub(into.Mul(fix.Milli(350)))
	if !into.Within(fix.Int(1)) { // a slower ball only rolls
		t.Emit(touch{int32(row), int32(place)})
	}
}

// land keeps the ball between the walls of a slot, which hang from the last row's pegs.
func (b *ball) land(t *tick) {
	slot := b.slot().Round()
	offCentre := b.slot().Sub(fix.Int(slot))
	atWall := b.Position.Y.Greater(fix.Int(Rows-1)) && offCentre.Abs().Greater(fix.Milli(500-BallRadius))
	if atWall && b.Velocity.X.Sign() == offCentre.Sign() {
		b.Velocity.X = b.Velocity.X.DivInt(-2)
	}
	if b.Position.Y.Greater(fix.Milli(1000*Rows - 500)) {
		t.Emit(touch{Rows, int32(slot)})
	}
}

// slot is the one that the ball is over, with a fraction, counted from 0 on the left.
func (b *ball) slot() fix.Num { return b.Position.X.Add(fix.Ratio(Rows, 2)) }
