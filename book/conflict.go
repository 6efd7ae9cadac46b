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
	s := search{cs, outside}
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
		if _, found := s.nearest(pick(few, i)); !found && ctx.Err() == nil {
			few = slices.DeleteFunc(few, func(j int) bool { return j == i })
		}
	}

	var lines []string
	for _, i := range few {
		allowed, whole := s.reach(ctx, goals[i], pick(all, i))
		if !whole {
			allowed, _ = s.reach(ctx, goals[i], pick(few, i))
			allowed += " beside the others here, but that alone would not be enough"
		}
		lines = append(lines, fmt.Sprintf("%s is %s, and can be %s", goals[i].name, goals[i].asked, allowed))
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case len(lines) == 1:
		return fmt.Errorf("a target is out of reach of these rounds: %s", lines[0])
	default:
		return fmt.Errorf("%d targets are out of reach together. Change one of them:\n  %s", len(lines), strings.Join(lines, "\n  "))
	}
}

// reach describes the figures that a goal could have beside the others. It is false if they conflict by themselves.
// Each end is found by bisection, among figures of four digits, so it can be typed in as it stands.
func (s search) reach(ctx context.Context, g goal, others []goal) (string, bool) {
	free, found := search{s.cells, asTyped}.nearest(others)
	if !found {
		free, found = s.nearest(others)
	}
	if !found {
		return "", false
	}
	works := func(within interval) bool {
		const clear = 4 * tolerance // of the edge, where the search's leeway would let a figure pass
		g.interval = interval{within.least * (1 + clear), within.most * (1 - clear)}
		_, found := s.nearest(append(slices.Clip(others), g))
		return found || ctx.Err() != nil
	}
	known := free.measure(g)
	least := sort.Search(rungs, func(i int) bool { return rung(i) >= known || works(interval{0, rung(i)}) })
	if g.kind == roundChanceGoal || g.kind == tailMeanGoal {
		return "at least " + g.show(rung(least)), true
	}
	most := sort.Search(rungs, func(i int) bool { return rung(i) > known && !works(interval{rung(i), math.Inf(1)}) }) - 1
	if top := sort.Search(rungs, func(i int) bool { return rung(i) >= highestRTP }); g.kind == meanGoal && least < top {
		most = min(most, top)
	}
	switch {
	case most < 0:
		return "only 0", true
	case least > most:
		return "only about " + strconv.FormatFloat(known, 'g', 8, 64), true
	case least == most:
		return "only " + g.show(rung(most)), true
	case rung(least) < 1e-9: // what is left when each round has a weight of 1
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
