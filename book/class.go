package book

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
)

// class is rounds with one payout. They move together, so the solver's work
// does not grow with the number of rounds.
type class struct {
	payout   Multiple
	rows     []*Row
	heaviest int      // the position in rows
	prior    *big.Int // the sum of the rows' weights beforehand
	weight   int64    // and afterwards
	held     bool     // its weight is settled, and not the solver's to move
}

// classify groups the rows that can be drawn, by rising payout.
func classify(rows []Row) []*class {
	byPayout := map[Multiple][]*Row{}
	for i, row := range rows {
		if row.Weight > 0 {
			byPayout[row.Payout] = append(byPayout[row.Payout], &rows[i])
		}
	}
	var classes []*class
	for _, payout := range slices.Sorted(maps.Keys(byPayout)) {
		classes = append(classes, newClass(byPayout[payout]))
	}
	return classes
}

func newClass(rows []*Row) *class {
	c := &class{payout: rows[0].Payout, rows: rows, prior: new(big.Int)}
	var weight big.Int
	for i, row := range rows {
		c.prior.Add(c.prior, weight.SetUint64(row.Weight))
		if row.Weight > rows[c.heaviest].Weight {
			c.heaviest = i
		}
	}
	return c
}

// spare is the class's weight beyond the 1 that each of its rows must keep.
func (c *class) spare() int64 { return c.weight - int64(len(c.rows)) }

// peak is the most weight that spread can give one row.
func (c *class) peak() int64 {
	share := new(big.Int).SetUint64(c.rows[c.heaviest].Weight)
	return min(share.Mul(share, big.NewInt(c.spare())).Quo(share, c.prior).Int64()+2, c.weight)
}

// pin holds the class's heaviest row at a weight, and returns the classes that it splits into.
func (c *class) pin(weight int64) []*class {
	pinned := newClass([]*Row{c.rows[c.heaviest]})
	pinned.weight, pinned.held = weight, true
	if len(c.rows) == 1 {
		return []*class{pinned}
	}
	rest := newClass(slices.Delete(c.rows, c.heaviest, c.heaviest+1))
	rest.weight, rest.held = c.weight-weight, c.held
	return []*class{pinned, rest}
}

// spread shares a class's weight among its rows, in their old proportions.
func (c *class) spread() {
	spare, left := big.NewInt(c.spare()), c.weight
	var share big.Int
	for _, row := range c.rows {
		share.SetUint64(row.Weight).Mul(&share, spare).Quo(&share, c.prior)
		row.Weight = 1 + share.Uint64()
		left -= int64(row.Weight)
	}
	for _, row := range c.rows[:left] {
		row.Weight++
	}
}

func byWeight(a, b *class) int { return cmp.Compare(a.weight, b.weight) }

func sums(classes []*class) (weight int64, returned *big.Int) {
	returned = new(big.Int)
	for _, c := range classes {
		weight += c.weight
		returned.Add(returned, returnOf(c.payout, c.weight))
	}
	return weight, returned
}

func returnOf(payout Multiple, weight int64) *big.Int {
	return new(big.Int).Mul(bigMultiple(payout), big.NewInt(weight))
}

func bigMultiple(m Multiple) *big.Int { return new(big.Int).SetUint64(uint64(m)) }
