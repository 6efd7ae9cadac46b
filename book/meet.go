package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
)

// meet gives the rows the weights that meet the targets, and that are nearest to
// the old ones in relative entropy. It takes each row's label under those targets.
func (t Targets) meet(ctx context.Context, rows []Row, labels []label, cost Multiple) error {
	cs, err := sortIntoCells(rows, labels, cost)
	if err != nil {
		return err
	}
	if err := t.checkGroupsHaveRounds(cs); err != nil {
		return err
	}
	maxWin := cs.maxWin(t.goals(cost, math.MaxUint64))
	if err := t.checkRisk(cost, maxWin); err != nil {
		return err
	}
	goals := t.goals(cost, maxWin)
	// Weigh meets what it can take to the last unit of weight. So the same targets give one table, however they are stated.
	if target, plain := t.plain(); plain {
		if err = Weigh(rows, cost, target); err != nil {
			err = cmp.Or(cs.conflict(ctx, goals), err)
		}
	} else {
		err = cs.meet(ctx, goals)
	}
	if err != nil || t.Built == nil {
		return err
	}
	return keepOddsRising(ctx, rows, labels, cost, goals)
}

func (cs cells) meet(ctx context.Context, goals []goal) error {
	weighed, found := cs.weigh(ctx, goals)
	if !found {
		return cmp.Or(cs.conflict(ctx, goals), errors.New("the targets are at the very edge of what these rounds allow: give one of them some room"))
	}
	whole := distribution{weighed, weighed.chances()}
	for _, g := range goals {
		if !whole.meets(g) {
			const message = "%s is %s, which is too fine for whole weights that add up to 10^15: the nearest give %.9g"
			return fmt.Errorf(message, g.name, g.asked, whole.measure(g))
		}
	}
	weighed.spread()
	return nil
}

func (t Targets) checkGroupsHaveRounds(cs cells) error {
	var seen uint64
	for _, c := range cs {
		seen |= c.groups
	}
	var empty []error
	for i, group := range t.Groups {
		if seen>>i&1 == 0 {
			empty = append(empty, fmt.Errorf("the group %q has no rounds: none with any weight has %s", group.Name, group.selectors()))
		}
	}
	return errors.Join(empty...)
}

// weigh returns the cells, with the heaviest rounds singled out, and with their new weights.
func (cs cells) weigh(ctx context.Context, goals []goal) (cells, bool) {
	const noise = 1 + 1e-8
	for _, leeway := range []leeway{inside, asTyped, outside} {
		for {
			d, found := search{ctx, cs, leeway, true}.nearest(goals)
			if !found {
				break
			}
			split := cs.singleOut(d.chances, ceilingOf(goals)*noise)
			if len(split) == len(cs) {
				cs.round(d.chances)
				return cs, true
			}
			cs = split
		}
	}
	return nil, false
}
