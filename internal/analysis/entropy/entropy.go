// Package entropy finds the distribution that is nearest to a prior in relative
// entropy, among those whose means of some polynomials are within bounds.
//
// That distribution is the prior times eˢ, where s is a sum of the polynomials,
// each times a multiplier. So the search is for a few multipliers, however many
// cells there are. It is Newton's method on the dual problem, which is convex.
//
// The result is the same on every processor. Go rounds each float operation
// alike everywhere, unless it fuses a product with a sum, which [Product]
// prevents. The math package's Exp differs between processors, and is not used.
//
// Settings must always give the same books, and their weights come from here. So
// any change to the arithmetic, even to its order, needs a new version of those settings.
package entropy

import (
	"context"
	"math"
)

// Cell is one outcome.
type Cell struct {
	X     float64 // what the polynomials are taken of
	Prior float64
	// Its mass is Least, plus its share, up to Most. That may be infinite.
	Least, Most float64
}

// Polynomial is the coefficients of 1, x and x².
type Polynomial [3]float64

// At returns the polynomial's value.
func (p Polynomial) At(x float64) float64 { return p[0] + Product(x, p[1]+Product(x, p[2])) }

// Product is rounded before anything is added to it.
func Product(a, b float64) float64 { return float64(a * b) }

// Block is cells in which each quantity has one polynomial.
type Block struct {
	Cells []Cell
	Terms []Term // quantities that are left out are 0 here
}

// Term is a quantity's polynomial in one block.
type Term struct {
	Quantity int
	Polynomial
}

// Bounds hold a quantity's mean. A Least of 0 and an infinite Most hold nothing. Most is above 0.
type Bounds struct{ Least, Most float64 }

// Nearest returns the masses of all the cells in order, which add up to 1. Each
// mean is within a part in 10⁹ of its bounds. It is false if it finds no such masses, or if ctx ends first.
func Nearest(ctx context.Context, blocks []Block, quantities []Bounds) (masses []float64, found bool) {
	const (
		maxSteps      = 1000
		exact, enough = 1e-14, 1e-9
	)
	d := newDual(blocks, quantities)
	before := math.Inf(1)
	for step := 0; step < maxSteps && ctx.Err() == nil; step++ {
		at := d.survey()
		// Near the answer each step gains many digits. One that does not has met the rounding.
		if at.miss <= exact || at.miss <= enough && at.miss > before/2 {
			return d.masses(), true
		}
		if d.hopeless() || !d.advance(at.newtonStep(d.room()), at.gradient) {
			return d.masses(), at.miss <= enough
		}
		before, d.caution = at.miss, min(at.miss, 1)
	}
	return nil, false
}
