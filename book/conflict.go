package book

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// conflict is nil unless the goals cannot all be met. It names a few of which none can be
// spared, as the rest of the few could be met without it, and gives the range that each could have.
func (cs cells) conflict(ctx context.Context, goals []goal) error {
	s := search{ctx: ctx, cells: cs, leeway: outside}
	if _, found := s.nearest(goals); found {
		return nil
	}
	var few []int
	for i := range goals {
		few = append(few, i)
	}
	pick := func(among []int, but int) (picked []goal) {
		for _, i := range among {
			if i != but {
				picked = append(picked, goals[i])
			}
		}
		return picked
	}
	all := slices.Clone(few)
	for _, i := range slices.Backward(all) {
		if _, found := s.nearest(pick(few, i)); !found {
			few = slices.DeleteFunc(few, func(j int) bool { return j == i })
		}
	}

	var cures, partCures []string
	for _, i := range few {
		asked := fmt.Sprintf("%s is %s", goals[i].name, goals[i].asked)
		if allowed, found := s.reach(goals[i], pick(all, i)); found {
			cures = append(cures, asked+", and can be "+allowed)
		} else if allowed, found := s.reach(goals[i], pick(few, i)); found {
			partCures = append(partCures, asked+", and can be "+allowed+" beside these, but that alone would not be enough")
		} else {
			partCures = append(partCures, asked+", and no other figure would do")
		}
	}
	lines := slices.Concat(cures, partCures)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case len(lines) == 1:
		return fmt.Errorf("a target is out of reach of these rounds: %s", lines[0])
	default:
		return fmt.Errorf("%d targets are out of reach together. Change one of them:\n  %s", len(lines), strings.Join(lines, "\n  "))
	}
}

// reach describes the figures that a goal could have beside the others. It is false if there are none.
// Each end is found by bisection, among figures of four digits, so it can be typed in as it stands.
func (s search) reach(g goal, others []goal) (string, bool) {
	free, found := search{ctx: s.ctx, cells: s.cells, leeway: asTyped}.nearest(others)
	if !found {
		free, found = s.nearest(others)
	}
	if !found {
		return "", false
	}
	works := func(within interval) bool {
		const margin = 4 * tolerance // from the edge, where the search's leeway would let a figure pass
		trial := g
		trial.interval = interval{within.least * (1 + margin), within.most * (1 - margin)}
		_, found := s.nearest(append(slices.Clip(others), trial))
		return found
	}
	known := free.measure(g)
	finest := 1e-9 // under that, whole weights are too coarse
	if g.kind == stdGoal {
		finest = 1e-4
	}
	reaches := func(i int) bool { return rung(i) >= known || rung(i) >= finest && works(interval{0, rung(i)}) }
	least := sort.Search(rungs, reaches)
	if g.kind == roundChanceGoal || g.kind == tailMeanGoal {
		return "at least " + g.show(rung(least)), true
	}
	most := sort.Search(rungs, func(i int) bool { return rung(i) > known && !works(interval{rung(i), math.Inf(1)}) }) - 1
	if g.kind == meanGoal {
		most = min(most, sort.Search(rungs, func(i int) bool { return rung(i) >= highestRTP }))
	}
	switch {
	case g.kind == meanGoal && rung(least) > highestRTP:
		return "", false
	case most < 0:
		return "only 0", true
	case least > most:
		return "only about " + strconv.FormatFloat(known, 'g', 8, 64), true
	case least == most:
		return "only " + g.show(rung(most)), true
	case rung(least) <= finest && g.least > rung(most):
		return "at most " + g.show(rung(most)), true
	default:
		return g.show(rung(least)) + " to " + g.show(rung(most)), true
	}
}

// The ladder of figures has four digits, and runs from 1e-13 to just under 1e9.
const rungs = 22 * 9000

func rung(i int) float64 {
	figure, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", 1000+i%9000, i/9000-16), 64)
	return figure
}

func (g goal) show(figure float64) string {
	text := strconv.FormatFloat(figure, 'g', -1, 64)
	if figure >= 1e-6 {
		text = strconv.FormatFloat(figure, 'f', -1, 64)
	}
	if g.kind == chanceGoal && figure < 0.05 {
		text += fmt.Sprintf(" (about 1/%.0f)", 1/figure)
	}
	return text
}
