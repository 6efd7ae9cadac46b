package book

import (
	"math"
	"slices"

	"example.com/downbeat/internal/analysis/entropy"
)

// search looks for the chances that meet some goals, and are nearest to the old ones.
type search struct {
	cells cells
	leeway
}

// nearest holds a pivoted goal only once it proves to be needed, as that takes several solutions.
func (s search) nearest(goals []goal) (distribution, bool) {
	held := slices.DeleteFunc(slices.Clone(goals), goal.pivoted)
	d, found := s.solve(held, pivots{})
	for tried := 0; found; tried++ {
		missed := slices.IndexFunc(goals, func(g goal) bool { return g.pivoted() && !s.within(g, d.measure(g)) })
		if missed < 0 {
			return d, true
		} else if tried == len(goals) {
			break
		}
		held, found = append(held, goals[missed]), false
		for _, start := range firstPivots(held, d) {
			if d, found = s.settle(held, start); found {
				break
			}
		}
	}
	return d, false
}

func (s search) within(g goal, figure float64) bool {
	slack := max(float64(s.leeway), 0) + 1e-8
	return figure >= g.least*(1-slack) && figure <= g.most*(1+slack)
}

// firstPivots lists where to start, the likeliest first. With a pivot far from the
// answer's own, there may be no solution, though there is an answer.
func firstPivots(goals []goal, d distribution) (starts []pivots) {
	rtp, edge := d.rtp(), d.tailEdge().x
	centres, edges := []float64{rtp}, []float64{edge}
	allowed := anything
	if i := slices.IndexFunc(goals, func(g goal) bool { return g.name == "rtp" }); i >= 0 {
		allowed = goals[i].interval
	}
	for _, g := range goals {
		switch {
		case g.kind == stdGoal && allowed.least < allowed.most:
			for _, centre := range []float64{1, rtp / 2, rtp * 2, 0.5, rtp / 8, 0} {
				centres = append(centres, min(max(centre, allowed.least), allowed.most))
			}
		case g.kind == tailMeanGoal:
			edges = append(edges, g.most/2, g.most/8, g.most/64, g.most*0.9)
		}
	}
	for _, edge := range edges {
		for _, centre := range slices.Compact(centres) {
			starts = append(starts, pivots{centre, edge})
		}
	}
	return starts
}

// settle solves again and again, until the pivots are those of their own solution.
func (s search) settle(goals []goal, p pivots) (distribution, bool) {
	const maxTurns = 60
	holds := func(kind goalKind) bool {
		return slices.ContainsFunc(goals, func(g goal) bool { return g.kind == kind })
	}
	d, found := s.solve(goals, p)
	stride, lastDrift := 1.0, 0.0
	for turn := 0; found && turn < maxTurns; turn++ {
		next, drift := p, 0.0
		if holds(stdGoal) {
			drift = d.rtp() - p.centre
		}
		if holds(tailMeanGoal) {
			next.edge = d.tailEdge().x
		}
		// The variance is out by the square of the drift.
		if next.edge == p.edge && math.Abs(drift) <= 1e-6*d.measure(goal{kind: stdGoal}) {
			break
		}
		if drift*lastDrift < 0 { // it has overshot
			stride /= 2
		}
		next.centre, lastDrift = p.centre+entropy.Product(stride, drift), drift
		if better, found := s.solve(goals, next); found {
			d, p = better, next
		} else if stride /= 2; next.edge != p.edge {
			break
		}
	}
	return d, found && !slices.ContainsFunc(goals, func(g goal) bool { return g.pivoted() && !s.within(g, d.measure(g)) })
}

func (s search) solve(goals []goal, p pivots) (distribution, bool) {
	ceiling := ceilingOf(goals)
	all := make([]entropy.Cell, len(s.cells))
	for i := range s.cells {
		c := &s.cells[i]
		rows := float64(len(c.rows))
		all[i] = entropy.Cell{X: c.x, Prior: c.oldChance, Least: rows / totalWeight, Most: rows * ceiling}
		if c.held {
			all[i].Least, all[i].Most = float64(c.weight)/totalWeight, float64(c.weight)/totalWeight
		} else if barred(c, goals) {
			all[i].Least, all[i].Most = 0, 0
		}
	}
	means := slices.DeleteFunc(slices.Clone(goals), func(g goal) bool { return g.kind == roundChanceGoal || g.most == 0 && g.term != nil })
	var bounds []entropy.Bounds
	for _, g := range means {
		bounds = append(bounds, g.bounds(s.leeway))
	}
	chances, found := entropy.Nearest(s.blocks(all, means, p), bounds)
	return distribution{s.cells, chances}, found
}

// blocks divides the cells into runs with the same terms.
func (s search) blocks(all []entropy.Cell, goals []goal, p pivots) (blocks []entropy.Block) {
	var terms []entropy.Term
	first := 0
	for i := range s.cells {
		terms = terms[:0]
		for quantity, g := range goals {
			if term := g.termAt(&s.cells[i], p); term != (entropy.Polynomial{}) {
				terms = append(terms, entropy.Term{Quantity: quantity, Polynomial: term})
			}
		}
		if i == 0 || !slices.Equal(terms, blocks[len(blocks)-1].Terms) {
			blocks, first = append(blocks, entropy.Block{Terms: slices.Clone(terms)}), i
		}
		blocks[len(blocks)-1].Cells = all[first : i+1]
	}
	return blocks
}

// ceilingOf returns the most chance that one round may have. It is enough below the limit for any rounding.
func ceilingOf(goals []goal) float64 {
	for _, g := range goals {
		if g.kind == roundChanceGoal {
			return g.most * (1 - tolerance/2)
		}
	}
	return math.Inf(1)
}
