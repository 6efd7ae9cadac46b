// Package check runs the wallet protocol's hard cases against an operator's test wallet.
//
// What a call moved is judged by asking for the balance afterwards, and never from the call's own answer.
// The protocol leaves a wallet free in how it answers repeats, forgeries and barred debits, and so does this.
// What is wise, but more than the protocol demands, gets only a warning.
package check

import (
	"context"
	"fmt"
	"slices"

	"example.com/downbeat/internal/rgs/wallet"
)

// Plan says which wallet to check, and as whom. Nobody else may be using the player.
type Plan struct {
	Client *wallet.Client
	Secret string

	Player, Game, Currency string
	StakeMicros            int64 // of most debits
	WholeBalance           bool  // allows the cases that stake all of it, even if it is not small
}

const (
	racers      = 6   // calls that are sent at once
	leastStakes = 10  // that the player must be able to afford, so that no racer is short
	smallStakes = 100 // a balance of no more is small enough to stake whole
)

// hardCase is one thing that a wallet must get right.
type hardCase struct {
	name string
	need string // what the protocol asks
	cost string // what getting it wrong costs in production
	run  func(*trial)

	basic        bool // no later case means anything if it fails
	wholeBalance bool
}

// Run tries each case in turn, and puts the balance back after each. When ctx ends, it stops once it has done so.
func Run(ctx context.Context, plan Plan) (Report, error) {
	report := Report{Version: 1}
	var obstacle string // to all further cases
	for _, c := range slices.Concat(basicCases, signatureCases, repeatCases, rollbackCases, fundsCases, growthCases) {
		if err := ctx.Err(); err != nil {
			return report, err
		}
		if obstacle != "" {
			report.Cases = append(report.Cases, Result{Name: c.name, Verdict: Skipped, Problem: obstacle})
			continue
		}
		t := begin(context.WithoutCancel(ctx), plan)
		reached := t.failure == ""
		result := c.try(t)
		report.Cases = append(report.Cases, result)
		if reached {
			report.addBalances(t.opening, t.restore())
		}
		if result.Verdict == Failed && (c.basic || !reached) {
			obstacle = fmt.Sprintf("%q must pass first", c.name)
		}
	}
	report.Passed = report.count(Failed) == 0
	return report, nil
}

func (c hardCase) try(t *trial) Result {
	if c.wholeBalance && !t.WholeBalance && t.opening/smallStakes > t.StakeMicros {
		return Result{Name: c.name, Verdict: Skipped, Problem: "it stakes the whole balance for a moment; allow that with --whole-balance"}
	}
	if t.failure == "" {
		c.run(t)
	}
	result := Result{Name: c.name, Need: c.need, Cost: c.cost, Exchanges: t.exchanges}
	switch {
	case t.failure != "":
		result.Verdict, result.Problem = Failed, t.failure
	case t.warning != "":
		result.Verdict, result.Problem = Warned, t.warning
	default:
		return Result{Name: c.name, Verdict: Passed}
	}
	return result
}
