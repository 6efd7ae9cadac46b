package entropy

import "math"

// dual is the problem as a convex function of its multipliers, to be minimised.
//
// Each end of a quantity's bounds is a condition: that the mean of the quantity,
// over that end, is at most 1, at least 1 or just 1. The total mass is one more.
// A condition's slope is how much room it has, so at the minimum all are met.
type dual struct {
	blocks     []block
	conditions []condition
	// caution runs from 1, far from the answer, to 0 at it.
	caution float64
}

// block is a Block whose terms are by condition, and are scaled to it.
type block struct {
	Block
	// exponents are by cell. They are moved along with the multipliers, and never worked out from
	// those: a jackpot's is a small sum of terms near 10⁹, whose rounding would hide the last steps.
	exponents []float64
}

// condition holds a mean at or below its bound. One that is "at least" has both signs turned.
type condition struct {
	bound      float64
	equal      bool
	multiplier float64 // never negative, unless equal
}

func newDual(blocks []Block, quantities []Bounds) *dual {
	d := &dual{caution: 1, conditions: []condition{{bound: 1, equal: true}}}
	type end struct {
		condition int
		scale     float64
	}
	ends := make([][]end, len(quantities))
	for i, q := range quantities {
		add := func(sign, bound float64) {
			ends[i] = append(ends[i], end{len(d.conditions), sign / bound})
			d.conditions = append(d.conditions, condition{bound: sign, equal: q.Least == q.Most})
		}
		if q.Least > 0 && q.Least != q.Most {
			add(-1, q.Least)
		}
		if !math.IsInf(q.Most, 1) {
			add(1, q.Most)
		}
	}
	for _, b := range blocks {
		terms := []Term{{0, Polynomial{1}}}
		for _, term := range b.Terms {
			for _, end := range ends[term.Quantity] {
				terms = append(terms, Term{end.condition, Polynomial{}.plus(end.scale, term.Polynomial)})
			}
		}
		d.blocks = append(d.blocks, block{Block{b.Cells, terms}, make([]float64, len(b.Cells))})
	}
	return d
}

func (p Polynomial) plus(times float64, q Polynomial) Polynomial {
	return Polynomial{p[0] + Product(times, q[0]), p[1] + Product(times, q[1]), p[2] + Product(times, q[2])}
}

// mean takes the sums of mass times 1, x and x².
func (p Polynomial) mean(moments []float64) float64 {
	return Product(p[0], moments[0]) + Product(p[1], moments[1]) + Product(p[2], moments[2])
}

// share returns a cell's mass above its least, and whether that is all it has room for.
func (c *Cell) share(exponent float64) (share float64, full bool) {
	share = Product(c.Prior, exp(exponent))
	if room := c.Most - c.Least; share >= room {
		return room, true
	}
	return share, false
}

func (d *dual) masses() (masses []float64) {
	d.eachCell(func(cell *Cell, exponent float64) {
		share, _ := cell.share(exponent)
		masses = append(masses, cell.Least+share)
	})
	return masses
}

// room returns how far each multiplier can fall.
func (d *dual) room() []float64 {
	room := make([]float64, len(d.conditions))
	for i, c := range d.conditions {
		room[i] = c.multiplier
		if c.equal {
			room[i] = math.Inf(1)
		}
	}
	return room
}

// view is the function around the present multipliers.
type view struct {
	gradient  []float64
	curvature root // of the Hessian
	// miss is the most by which a condition is broken, or is held more tightly than it asks.
	miss float64
}

func (d *dual) survey() view {
	v := view{gradient: make([]float64, len(d.conditions)), curvature: newRoot(len(d.conditions))}
	row := make([]float64, len(d.conditions))
	for _, block := range d.blocks {
		moments, curvature := d.moments(block)
		for _, term := range block.Terms {
			v.gradient[term.Quantity] -= term.mean(moments[:])
		}
		for _, powers := range curvature {
			clear(row)
			for _, term := range block.Terms {
				row[term.Quantity] = term.mean(powers)
			}
			v.curvature.add(row)
		}
	}
	for i, c := range d.conditions {
		v.gradient[i] += c.bound
		if c.equal || c.multiplier > 0 || v.gradient[i] < 0 {
			v.miss = max(v.miss, math.Abs(v.gradient[i]))
		}
	}
	return v
}

// moments returns the sums over a block of 1, x and x², times each cell's mass. The
// curvature is of the products of those three, times the rate at which that mass grows with the exponent.
func (d *dual) moments(block block) (moments [3]float64, curvature root) {
	const trace = 1e-30 // lets Newton's method see a cell that is all but empty
	curvature = newRoot(len(moments))
	for i, exponent := range block.exponents {
		cell := &block.Cells[i]
		share, full := cell.share(exponent)
		mass, growth := cell.Least+share, share+trace
		if full {
			growth = d.fullGrowth(cell, exponent) + trace
		}
		for power := range moments {
			moments[power], mass = moments[power]+mass, Product(mass, cell.X)
		}
		scale := math.Sqrt(growth)
		curvature.add([]float64{scale, Product(scale, cell.X), Product(scale, Product(cell.X, cell.X))})
	}
	return moments, curvature
}

// fullGrowth stands in for a full cell's true rate of 0. With that, steps take no account
// of how soon the cell would start to empty, and zigzag from one such cell to the next.
func (d *dual) fullGrowth(cell *Cell, exponent float64) float64 {
	room := cell.Most - cell.Least
	if room == 0 {
		return 0
	}
	_, doublings := math.Frexp(room / cell.Prior)
	over := exponent - Product(float64(doublings), math.Ln2) // roughly how far the exponent is past filling it
	return room * d.caution / (4 * max(over, 1))
}
