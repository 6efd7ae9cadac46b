package book

import (
	"cmp"
	"math"
	"slices"

	"example.com/downbeat/internal/analysis/entropy"
)

// distribution is a chance for each cell.
type distribution struct {
	cells   cells
	chances []float64
}

func (d distribution) mean(term func(*cell) entropy.Polynomial) (sum float64) {
	for i := range d.cells {
		sum += entropy.Product(d.chances[i], term(&d.cells[i]).At(d.cells[i].x))
	}
	return sum
}

func (d distribution) rtp() float64 { return d.mean(returnOfWins(0)) }

// divergence is the relative entropy from the old chances.
func (d distribution) divergence() float64 {
	old := make([]float64, len(d.cells))
	for i, c := range d.cells {
		old[i] = c.oldChance
	}
	return entropy.Divergence(d.chances, old)
}

// measure returns a goal's figure.
func (d distribution) measure(g goal) (figure float64) {
	switch g.kind {
	case stdGoal:
		rtp := d.rtp()
		for i, c := range d.cells {
			figure += entropy.Product(d.chances[i], (c.x-rtp)*(c.x-rtp))
		}
		return math.Sqrt(figure)
	case tailMeanGoal: // as the platform has it, with the whole of the payout at the tail's edge
		edge := d.tailEdge()
		return d.mean(returnOfWins(edge.payout)) / d.mean(chanceOfWins(edge.payout))
	case roundChanceGoal:
		for i, c := range d.cells {
			figure = max(figure, d.chances[i]/float64(len(c.rows))) // the least that its heaviest round can have
		}
		return figure
	default:
		return d.mean(g.term)
	}
}

func (d distribution) meets(g goal) bool { return g.holds(d.measure(g)) }

// tailEdge returns a cell with the least payout of the luckiest plays. A tail that is all
// but filled by larger ones counts as filled, since the platform's own rounding could go either way.
func (d distribution) tailEdge() cell {
	order := make([]int, len(d.cells))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(d.cells[b].payout, d.cells[a].payout), a-b) })
	var chance float64
	for _, i := range order {
		chance += d.chances[i]
		if chance >= tailChance*(1-tolerance) {
			return d.cells[i]
		}
	}
	return d.cells[order[len(order)-1]]
}
