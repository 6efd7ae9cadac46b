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
	line := d.along(step)
	falling, rising, length, stride := 0.0, math.Inf(1), 1.0, 2.0
	for range maxTrials {
		slope := line.slope(length)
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
	line.move(falling)
	return falling > 0
}

// line is a step, with what it adds to the exponents in each block.
type line struct {
	*dual
	step    []float64
	changes []Polynomial
}

func (d *dual) along(step []float64) line {
	l := line{d, step, make([]Polynomial, len(d.blocks))}
	for i, block := range d.blocks {
		for _, term := range block.Terms {
			l.changes[i] = l.changes[i].plus(-step[term.Quantity], term.Polynomial)
		}
	}
	return l
}

// slope is the function's, so many steps along.
func (l line) slope(length float64) (slope float64) {
	for i, block := range l.blocks {
		for j, exponent := range block.exponents {
			cell := &block.Cells[j]
			change := l.changes[i].At(cell.X)
			share, _ := cell.share(exponent + Product(length, change))
			slope += Product(cell.Least+share, change)
		}
	}
	for i, c := range l.conditions {
		slope += Product(l.step[i], c.bound)
	}
	return slope
}

func (l line) move(length float64) {
	for i, block := range l.blocks {
		for j, cell := range block.Cells {
			block.exponents[j] += Product(length, l.changes[i].At(cell.X))
		}
	}
	for i := range l.conditions {
		c := &l.conditions[i]
		moved := c.multiplier + Product(length, l.step[i])
		if !c.equal && moved < Product(c.multiplier, 1e-12) { // it was meant to reach 0
			moved = 0
		}
		c.multiplier = moved
	}
}
