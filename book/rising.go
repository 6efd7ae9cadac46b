package book

import (
	"cmp"
	"context"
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
func keepOddsRising(ctx context.Context, rows []Row, labels []label, cost Multiple, goals []goal) error {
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
	weighed, found := cs.weigh(ctx, goals)
	if !found || !rising(weighed.levels()) {
		return cmp.Or(ctx.Err(), errors.New("no weights for the losses keep the chance of a win from falling: try more rounds, "+
			"a higher roundChanceLimit, looser targets for a group with losses, or a maxWinChance that leaves the largest wins some weight"))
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

// thinning is the goal for one step. Its figure is 1 where the losses thin out just as the wins do, and by a grain more.
func thinning(all, here, next level) goal {
	kept := float64(next.wins) / float64(here.wins)
	room := float64(all.losses) / totalWeight * float64(next.wins) / float64(all.wins) // the most chance that the next level's losses can have
	one := 1 + grain/room
	term := func(c *cell) entropy.Polynomial {
		switch {
		case c.payout > 0 || c.built < here.built:
			return entropy.Polynomial{one}
		case c.built < next.built:
			return entropy.Polynomial{one - kept/room}
		default:
			return entropy.Polynomial{one + (1-kept)/room}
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
