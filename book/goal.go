package book

import (
	"fmt"
	"math"

	"example.com/downbeat/internal/analysis/entropy"
)

// goal is one figure of a mode, and where it must lie.
type goal struct {
	name  string // as a message gives it
	asked Range
	interval
	kind goalKind
	// term returns a polynomial in x, the payout over the cost, whose mean is the figure.
	term func(*cell) entropy.Polynomial
}

type goalKind uint8

const (
	// These two have a term.
	chanceGoal goalKind = iota
	meanGoal
	// These two are means only once a pivot is chosen.
	stdGoal
	tailMeanGoal
	// This is of each round, and is never reached.
	roundChanceGoal
)

// goals takes targets that have been checked.
func (t Targets) goals(cost, maxWin Multiple) []goal {
	var goals []goal
	hold := func(name string, asked Range, kind goalKind, term func(*cell) entropy.Polynomial) {
		if ends, _ := asked.read(); ends.floats() != anything {
			goals = append(goals, goal{name, asked, ends.floats(), kind, term})
		}
	}
	hold("rtp", t.RTP, meanGoal, returnOfWins(0))
	hold("hitRate", t.HitRate, chanceGoal, chanceOfWins(1))
	hold("maxWinChance", t.MaxWinChance, chanceGoal, chanceOfWins(max(maxWin, 1)))
	hold("std", t.Std, stdGoal, nil)
	for i, group := range t.Groups {
		member := func(c *cell) float64 { return float64(c.groups >> i & 1) }
		hold(fmt.Sprintf("the chance of %q", group.Name), group.Chance, chanceGoal,
			func(c *cell) entropy.Polynomial { return entropy.Polynomial{member(c)} })
		hold(fmt.Sprintf("the rtp of %q", group.Name), group.RTP, meanGoal,
			func(c *cell) entropy.Polynomial { return entropy.Polynomial{0, member(c)} })
	}
	hold("roundChanceLimit", Range{Max: t.RoundChanceLimit}, roundChanceGoal, nil)
	if t.RiskStars != 0 {
		for _, limit := range riskLimits[t.RiskStars].forCost(cost) {
			hold(fmt.Sprintf("the %d-star limit on %s", t.RiskStars, limit.name), limit.asked, limit.kind, limit.term)
		}
	}
	return goals
}

func chanceOfWins(least Multiple) func(*cell) entropy.Polynomial {
	return func(c *cell) (term entropy.Polynomial) {
		if c.payout >= least {
			term[0] = 1
		}
		return term
	}
}

// returnOfWins adds up the RTP from each of the payouts upward.
func returnOfWins(from ...Multiple) func(*cell) entropy.Polynomial {
	return func(c *cell) (term entropy.Polynomial) {
		for _, least := range from {
			if c.payout >= least {
				term[1]++
			}
		}
		return term
	}
}

// pivots turn the two figures that are not means into means. The variance is the mean square
// distance from the RTP. The tail's mean is its edge, plus the mean excess over that edge
// for each play in the tail (Rockafellar and Uryasev). Any other pivot gives more than the true figure.
type pivots struct{ centre, edge float64 }

func (g goal) pivoted() bool { return g.kind == stdGoal || g.kind == tailMeanGoal }

func (g goal) termAt(c *cell, p pivots) entropy.Polynomial {
	switch {
	case g.kind == stdGoal:
		return entropy.Polynomial{p.centre * p.centre, -2 * p.centre, 1}
	case g.kind == tailMeanGoal && c.x > p.edge:
		return entropy.Polynomial{p.edge - p.edge/tailChance, 1 / tailChance}
	case g.kind == tailMeanGoal:
		return entropy.Polynomial{p.edge}
	case g.kind == roundChanceGoal:
		return entropy.Polynomial{}
	default:
		return g.term(c)
	}
}

// leeway moves the ends of a goal outward, by a part of each. Below 0 it moves them inward.
type leeway float64

// A range is aimed just inside, so that rounding cannot take a figure out of it. Where
// that leaves no answer, the targets are taken as they stand, and then as loosely as is promised.
const (
	inside  leeway = -1e-7
	asTyped leeway = 0
	outside leeway = tolerance / 2
)

// grain is what rounding to whole weights can add to a chance.
const grain = 4. / totalWeight

// bounds are on the mean of the goal's term.
func (g goal) bounds(l leeway) entropy.Bounds {
	margin := func(end float64) float64 {
		if l == inside {
			return -min(entropy.Product(end, -float64(l))+grain, entropy.Product(g.most-g.least, 0.25))
		}
		return entropy.Product(end, float64(l))
	}
	b := entropy.Bounds{Least: g.least, Most: g.most}
	if b.Least > 0 {
		b.Least -= margin(b.Least)
	}
	if !math.IsInf(b.Most, 1) {
		b.Most += margin(b.Most)
	}
	if g.kind == stdGoal {
		b.Least, b.Most = b.Least*b.Least, b.Most*b.Most
	}
	return b
}

// bars reports whether the goal can be met only if the cell has no weight.
func (g goal) bars(c *cell) bool { return g.most == 0 && g.term != nil && g.term(c).At(c.x) > 0 }
