package book

import (
	"fmt"
	"math/big"

	"example.com/downbeat/internal/analysis/entropy"
)

// tailChance is the luckiest part of all plays, whose mean win the platform limits.
const tailChance = 0.001

// risk is the platform's limits for a number of stars. Settings that ask for them must
// always give the same books, so these stay as they are when the approval rules change.
type risk struct {
	maxWin, cost                     Multiple
	std                              Figure
	tailMeanPerCost, tailMeanBets    int64
	from40Costs, from10000x, bothRTP Figure
	bothInBets                       int64
	chances                          [len(riskyWins)]Figure
}

var riskyWins = [...]Multiple{5_000_00, 10_000_00, 25_000_00, 50_000_00, 100_000_00}

var riskLimits = map[int]risk{
	2: {
		maxWin: 50_000_00, cost: 1_000_00, std: "50", tailMeanPerCost: 700, tailMeanBets: 20_000,
		from40Costs: "0.8", from10000x: "0.6", bothRTP: "1.3", bothInBets: 3_000,
		chances: [...]Figure{"1%", "0.5%", "0.2%", "0.1%", "0.05%"},
	},
	3: {
		maxWin: 100_000_00, cost: 5_000_00, std: "60", tailMeanPerCost: 700, tailMeanBets: 50_000,
		from40Costs: "0.9", from10000x: "0.8", bothRTP: "1.5", bothInBets: 10_000,
		chances: [...]Figure{"5%", "1%", "0.5%", "0.1%", "0.05%"},
	},
}

// checkRisk refuses a mode that is past one of the two limits that no weights change.
func (t Targets) checkRisk(cost, maxWin Multiple) error {
	switch limits, held := riskLimits[t.RiskStars]; {
	case held && cost > limits.cost:
		return fmt.Errorf("the cost is %vx, and the %d-star limit is %vx: no weights change that", cost, t.RiskStars, limits.cost)
	case held && maxWin > limits.maxWin:
		return fmt.Errorf("the maximum win is %vx, and the %d-star limit is %vx: put the larger wins in a group with a chance of 0",
			maxWin, t.RiskStars, limits.maxWin)
	default:
		return nil
	}
}

// forCost returns the other limits, with their intervals yet to be read.
func (r risk) forCost(cost Multiple) (limits []goal) {
	add := func(name string, most Figure, kind goalKind, term func(*cell) entropy.Polynomial) {
		limits = append(limits, goal{name: name, asked: Range{Max: most}, kind: kind, term: term})
	}
	perCost := func(bets int64) Figure { return Figure(big.NewRat(100*bets, int64(cost)).RatString()) }
	large, huge := 40*cost, Multiple(10_000_00)
	add("the standard deviation", r.std, stdGoal, nil)
	add("the mean of the top 0.1%, over the cost,", perCost(min(r.tailMeanBets, r.tailMeanPerCost*int64(cost)/100)), tailMeanGoal, nil)
	add("the RTP from 40 times the cost up", r.from40Costs, meanGoal, returnOfWins(large))
	add("the RTP from 10,000x up", r.from10000x, meanGoal, returnOfWins(huge))
	add("the sum of the tails' RTP", r.bothRTP, meanGoal, returnOfWins(large, huge))
	add("the tails' liability in bets, over the cost,", perCost(r.bothInBets), meanGoal, returnOfWins(large, huge))
	for i, least := range riskyWins {
		add(fmt.Sprintf("the chance of %vx or more", least), r.chances[i], chanceGoal, chanceOfWins(least))
	}
	return limits
}
