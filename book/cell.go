package book

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.com/downbeat/internal/analysis/entropy"
)

// maxLabels bounds the solver's memory, which is by label and goal.
const maxLabels = 50_000

// cell is rounds that no target tells apart, so they keep their proportions.
type cell struct {
	*class
	label
	x         float64 // the payout over the cost
	oldChance float64
}

// cells is all the rounds that can be drawn, by label and then by rising payout.
type cells []cell

// sortIntoCells takes a label for each row.
func sortIntoCells(rows []Row, labels []label, cost Multiple) (cells, error) {
	type key struct {
		label
		payout Multiple
	}
	keys, classes := classifyBy(rows, func(i int) key { return key{labels[i], rows[i].Payout} })
	sorted, total, ways := make(cells, len(keys)), new(big.Int), map[label]bool{}
	for i, c := range classes {
		sorted[i] = cell{class: c, label: keys[i].label, x: float64(c.payout) / float64(cost)}
		total.Add(total, c.prior)
		ways[keys[i].label] = true
		if len(ways) > maxLabels {
			return nil, fmt.Errorf("the groups overlap in more than the limit of %d ways", maxLabels)
		}
	}
	slices.SortFunc(sorted, func(a, b cell) int {
		return cmp.Or(cmp.Compare(a.groups, b.groups), cmp.Compare(a.built, b.built), cmp.Compare(a.payout, b.payout))
	})
	for i := range sorted {
		sorted[i].oldChance = quotient(sorted[i].prior, total)
	}
	return sorted, nil
}

// maxWin is the largest payout that none of the goals bars.
func (cs cells) maxWin(goals []goal) (most Multiple) {
	for i := range cs {
		if cs[i].payout > most && !barred(&cs[i], goals) {
			most = cs[i].payout
		}
	}
	return most
}

func barred(c *cell, goals []goal) bool {
	return slices.ContainsFunc(goals, func(g goal) bool { return g.bars(c) })
}

// singleOut gives a cell of its own to each round whose chance is over the ceiling, so that it can be held there.
func (cs cells) singleOut(chances []float64, ceiling float64) cells {
	split := make(cells, 0, len(cs))
	for i, c := range cs {
		prior, _ := c.prior.Float64()
		perWeight := chances[i] / prior
		over := func(row *Row) bool { return float64(row.Weight)*perWeight > ceiling }
		if c.held || len(c.rows) == 1 || !over(c.rows[c.heaviest]) {
			split = append(split, c)
			continue
		}
		keep := func(rows []*Row) {
			part := newClass(rows)
			split = append(split, cell{part, c.label, c.x, c.oldChance * quotient(part.prior, c.prior)})
		}
		var rest []*Row
		for _, row := range c.rows {
			if over(row) {
				keep([]*Row{row})
			} else {
				rest = append(rest, row)
			}
		}
		if rest != nil {
			keep(rest)
		}
	}
	return split
}

// round sets the cells' weights. Each one's error is carried into the next, so a
// run of cells, such as a group's, is out by at most 1 however many it has.
func (cs cells) round(chances []float64) {
	var carry float64
	left, heaviest := int64(totalWeight), -1
	for i, c := range cs {
		if !c.held {
			wanted := entropy.Product(chances[i], totalWeight) + carry
			c.weight = max(int64(math.Round(wanted)), int64(len(c.rows)))
			if chances[i] == 0 {
				c.weight = 0
			}
			carry = wanted - float64(c.weight)
			if heaviest < 0 || c.weight > cs[heaviest].weight {
				heaviest = i
			}
		}
		left -= c.weight
	}
	cs[heaviest].weight += left
}

// chances are those of the cells' weights.
func (cs cells) chances() []float64 {
	chances := make([]float64, len(cs))
	for i, c := range cs {
		chances[i] = float64(c.weight) / totalWeight
	}
	return chances
}

// spread passes the cells' weights on to their rows.
func (cs cells) spread() {
	for _, c := range cs {
		switch {
		case c.held:
		case c.weight > 0:
			c.spread()
		default:
			for _, row := range c.rows {
				row.Weight = 0
			}
		}
	}
}
