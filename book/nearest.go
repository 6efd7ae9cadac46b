package book

import (
	"context"
	"math"
	"slices"

	"example.com/downbeat/internal/analysis/entropy"
)

// search looks for the chances that meet some goals, and are nearest to the old ones.
type search struct {
	ctx   context.Context
	cells cells
	leeway
	// thorough tries every start for the pivots. Without it, any chances that meet the goals will do.
	thorough bool
}

// nearest holds a pivoted goal only once it proves to be needed, as that takes several solutions.
func (s search) nearest(goals []goal) (distribution, bool) {
	held := slices.DeleteFunc(slices.Clone(goals), goal.pivoted)
	d, found := s.solve(held, pivots{})
	for tried := 0; found; tried++ {
		missed := s.firstMissed(goals, d)
		if missed < 0 {
			return d, true
		} else if tried == len(goals) {
			break
		}
		held = append(held, goals[missed])
		d, found = s.best(held, firstPivots(held, d))
	}
	return d, false
}

func (s search) best(goals []goal, starts []pivots) (best distribution, found bool) {
	const sameAnswer = 1 - 1e-9
	for _, start := range starts {
		d, settled := s.settle(goals, start)
		if settled && (!found || d.divergence() < best.divergence()*sameAnswer) {
			best, found = d, true
		}
		if found && !s.thorough {
			break
		}
	}
	return best, found
}

// firstMissed looks at the pivoted goals alone, as a solution meets the rest. It is -1 for none.
func (s search) firstMissed(goals []goal, d distribution) int {
	slack := max(float64(s.leeway), 0) + 1e-8
	return slices.IndexFunc(goals, func(g goal) bool {
		if !g.pivoted() {
			return false
		}
		figure := d.measure(g)
		return figure < g.least*(1-slack) || figure > g.most*(1+slack)
	})
}

func (s search) meets(goals []goal, d distribution) bool { return s.firstMissed(goals, d) < 0 }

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
		for _, centre := range centres {
			if start := (pivots{centre, edge}); !slices.Contains(starts, start) {
				starts = append(starts, start)
			}
		}
	}
	return starts
}

// settle solves again and again, until the pivots are those of their own solution.
func (s search) settle(goals []goal, p pivots) (distribution, bool) {
	const maxTurns, maxFailures = 60, 6
	holds := func(kind goalKind) bool {
		return slices.ContainsFunc(goals, func(g goal) bool { return g.kind == kind })
	}
	d, found := s.solve(goals, p)
	stride, lastDrift, failures := 1.0, 0.0, 0
	for turn := 0; found && turn < maxTurns && (s.thorough || !s.meets(goals, d)); turn++ {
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
			continue
		}
		failures++
		if next.edge != p.edge || failures == maxFailures {
			break
		}
		stride /= 2
	}
	return d, found && s.meets(goals, d)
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
	chances, found := entropy.Nearest(s.ctx, s.blocks(all, means, p), bounds)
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
