package book

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"example.com/downbeat/internal/analysis/entropy"
)

// maxLevels bounds the solver's time, which grows as the fourth power of its goals.
const maxLevels = 400

// level is the rounds that build at least so much.
type level struct {
	built        Multiple
	wins, losses int64 // their weights
}

// levels returns one for each amount that a round builds, from the least.
func (cs cells) levels() []level {
	at := map[Multiple]level{}
	for _, c := range cs {
		l := at[c.built]
		if l.built = c.built; c.payout > 0 {
			l.wins += c.weight
		} else {
			l.losses += c.weight
		}
		at[c.built] = l
	}
	levels := slices.SortedFunc(maps.Values(at), func(a, b level) int { return cmp.Compare(a.built, b.built) })
	for i := len(levels) - 2; i >= 0; i-- {
		levels[i].wins += levels[i+1].wins
		levels[i].losses += levels[i+1].losses
	}
	return levels
}

// keepOddsRising moves the losses' weights, so that no level has a lower chance of a win than the one before.
// With the wins held still, that asks each level to keep no greater part of the losses than it keeps of the wins.
func keepOddsRising(rows []Row, labels []label, cost Multiple, goals []goal) error {
	cs, err := sortIntoCells(rows, labels, cost)
	for _, c := range cs {
		c.weight, c.held = c.prior.Int64(), c.payout > 0
	}
	levels := cs.levels()
	if err != nil || rising(levels) {
		return err
	}
	goals = slices.DeleteFunc(slices.Clone(goals), func(g goal) bool { return !cs.movesWithLosses(g) })
	steps := 0
	for i := 1; i < len(levels) && levels[i].losses > 0; i++ {
		here, next := levels[i-1], levels[i]
		switch {
		case next.wins == here.wins:
			continue
		case next.wins == 0:
			return fmt.Errorf("the chance of a win must fall: a loss builds %vx, and no win builds past %vx", next.built, here.built)
		case next.losses == here.losses:
			return fmt.Errorf("the chance of a win must fall past %vx built: some wins stop there, and no loss does", here.built)
		case steps == maxLevels:
			return fmt.Errorf("losses build more than the limit of %d different amounts", maxLevels)
		}
		goals, steps = append(goals, thinning(levels[0], here, next)), steps+1
	}
	weighed, found := cs.weigh(goals)
	if !found || !rising(weighed.levels()) {
		return errors.New("the chance of a win cannot be kept from falling as more is built: " +
			"too few of the losses build little, for the limit on a round's chance and the groups that have losses")
	}
	weighed.spread()
	return nil
}

// movesWithLosses is false for a goal that takes all the losses alike, as their total does not change.
func (cs cells) movesWithLosses(g goal) bool {
	values := map[float64]bool{}
	for i := range cs {
		if !cs[i].held && g.term != nil {
			values[g.term(&cs[i]).At(0)] = true
		}
	}
	return len(values) > 1 || g.kind == roundChanceGoal
}

// thinning is the goal for one step. Its figure is 1 where the losses thin out just as the wins do.
func thinning(all, here, next level) goal {
	kept := float64(next.wins) / float64(here.wins)
	expected := float64(all.losses) / totalWeight * float64(here.wins) / float64(all.wins) // the most chance that the losses here can have
	term := func(c *cell) entropy.Polynomial {
		switch {
		case c.payout > 0 || c.built < here.built:
			return entropy.Polynomial{1}
		case c.built < next.built:
			return entropy.Polynomial{1 - kept/expected}
		default:
			return entropy.Polynomial{1 + (1-kept)/expected}
		}
	}
	return goal{interval: interval{0, 1}, kind: meanGoal, term: term}
}

// rising compares exactly.
func rising(levels []level) bool {
	for i := 1; i < len(levels); i++ {
		here, next := levels[i-1], levels[i]
		beforeHigh, beforeLow := bits.Mul64(uint64(here.wins), uint64(next.losses))
		afterHigh, afterLow := bits.Mul64(uint64(next.wins), uint64(here.losses))
		if cmp.Or(cmp.Compare(afterHigh, beforeHigh), cmp.Compare(afterLow, beforeLow)) < 0 {
			return false
		}
	}
	return true
}
