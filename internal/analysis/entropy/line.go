package entropy

import "math"

// advance moves the multipliers along a step, to near where the function stops
// falling. Far from the answer a whole step can be wrong by many powers of ten,
// as the mass of a large payout is that steep in its exponent. It is false if no move helps.
func (d *dual) advance(step, gradient []float64) bool {
	const level, maxTrials = 0.1, 80 // of the first slope
	first := dot(step, gradient)
	if !(first < 0) {
		return false
	}
	farthest := 1e6
	for i, room := range d.room() {
		if step[i] < 0 {
			farthest = min(farthest, room/-step[i])
		}
	}
	slopeAt := d.line(step)
	falling, rising, length, stride := 0.0, math.Inf(1), 1.0, 2.0
	for range maxTrials {
		slope := slopeAt(length)
		if slope <= Product(level, -first) {
			falling = length
			if slope >= Product(level, first) || length >= farthest {
				break
			}
		} else {
			rising = length
		}
		switch {
		case math.IsInf(rising, 1):
			length, stride = min(Product(length, stride), farthest), Product(stride, 2)
		case falling == 0:
			length, stride = length/stride, min(Product(stride, stride), 1e8)
		default:
			length = math.Sqrt(Product(falling, rising))
		}
	}
	for i := range d.conditions {
		c := &d.conditions[i]
		moved := c.multiplier + Product(falling, step[i])
		if !c.equal && moved < Product(c.multiplier, 1e-12) {
			moved = 0
		}
		c.multiplier = moved
	}
	return falling > 0
}

// line returns the function's slope at any length along a step.
func (d *dual) line(step []float64) func(length float64) float64 {
	exponents, changes := make([]Polynomial, len(d.blocks)), make([]Polynomial, len(d.blocks))
	for i, block := range d.blocks {
		exponents[i] = d.exponent(block)
		for _, term := range block.Terms {
			changes[i] = changes[i].plus(-step[term.Quantity], term.Polynomial)
		}
	}
	var ofBounds float64
	for i, c := range d.conditions {
		ofBounds += Product(step[i], c.bound)
	}
	return func(length float64) float64 {
		var slope float64
		for i, block := range d.blocks {
			s, change := exponents[i].plus(length, changes[i]), changes[i]
			for j := range block.Cells {
				cell := &block.Cells[j]
				share, _ := cell.share(s.At(cell.X))
				slope += Product(cell.Least+share, change.At(cell.X))
			}
		}
		return slope + ofBounds
	}
}
