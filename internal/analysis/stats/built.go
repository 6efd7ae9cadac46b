package stats

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
)

// Built is the chance of a win, given that a round builds at least some multiplier.
type Built struct {
	// NeverFalls is from whole weights, compared exactly at every multiplier.
	NeverFalls bool `json:"neverFalls"`
	// Falls counts the steps whose chance is below that of the step before.
	Falls       int   `json:"falls"`
	DeepestFall *Fall `json:"deepestFall,omitempty"`
	// Steps has each multiplier that a round ends its building on, rising. The first holds every round.
	Steps []Step `json:"steps"`
}

// Step is the rounds that build at least a multiplier.
type Step struct {
	Multiplier json.Number `json:"multiplier"`
	Rounds     int         `json:"rounds"`
	Chance     float64     `json:"probability"`
	WinChance  float64     `json:"winProbability"`

	built book.Multiple
	reach reach
}

// Fall is from one step to a later one with a lower chance of a win.
type Fall struct {
	From Step `json:"from"`
	To   Step `json:"to"`
}

// reach is some rounds, with their weight and that of the wins among them.
type reach struct {
	rounds      int
	weight, won uint64
}

func reachOf(row book.Row) reach {
	if row.Payout == 0 {
		return reach{1, row.Weight, 0}
	}
	return reach{1, row.Weight, row.Weight}
}

func (r reach) plus(other reach) reach {
	return reach{r.rounds + other.rounds, r.weight + other.weight, r.won + other.won}
}

// winsLess multiplies the two fractions out, as a float would hide a small fall.
func (s Step) winsLess(other Step) bool {
	return product(s.reach.won, other.reach.weight).compare(product(other.reach.won, s.reach.weight)) < 0
}

func builtOf(endingOn map[book.Multiple]reach) *Built {
	b := &Built{Steps: make([]Step, len(endingOn))}
	var atLeast reach
	for i, built := range slices.Backward(slices.Sorted(maps.Keys(endingOn))) {
		atLeast = atLeast.plus(endingOn[built])
		b.Steps[i] = Step{Multiplier: json.Number(built.String()), Rounds: atLeast.rounds, built: built, reach: atLeast}
	}
	peak := 0
	for i := range b.Steps {
		step := &b.Steps[i]
		step.Chance = ratio(wide{0, step.reach.weight}, wide{0, atLeast.weight})
		step.WinChance = ratio(wide{0, step.reach.won}, wide{0, step.reach.weight})
		if i > 0 && step.winsLess(b.Steps[i-1]) {
			b.Falls++
		}
		fall := Fall{b.Steps[peak], *step}
		if !step.winsLess(b.Steps[peak]) {
			peak = i
		} else if b.DeepestFall == nil || fall.depth() > b.DeepestFall.depth() {
			b.DeepestFall = &fall
		}
	}
	b.NeverFalls = b.Falls == 0
	return b
}

func (f Fall) depth() float64 { return f.From.WinChance - f.To.WinChance }

// at returns the rounds that build at least a multiplier, if any do.
func (b Built) at(least book.Multiple) (Step, bool) {
	i := slices.IndexFunc(b.Steps, func(s Step) bool { return s.built >= least })
	if i < 0 {
		return Step{}, false
	}
	return b.Steps[i], true
}

// marks are the multipliers that a table shows: the start, each doubling, the highest, and the deepest fall's.
func (b Built) marks() []book.Multiple {
	highest := b.Steps[len(b.Steps)-1].built
	marks := []book.Multiple{0, highest}
	for mark := book.Multiple(50); mark <= highest/2; mark *= 2 {
		marks = append(marks, 2*mark)
	}
	if fall := b.DeepestFall; fall != nil {
		marks = append(marks, fall.From.built, fall.To.built)
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

func (b Built) finding() string {
	fall := b.DeepestFall
	if fall == nil {
		return "never falls"
	}
	from, to := report.Percent(fall.From.WinChance), report.Percent(fall.To.WinChance)
	if from == to {
		to = "just under that"
	}
	return fmt.Sprintf("falls at %s, furthest from %s at %vx to %s at %vx",
		report.Count(b.Falls, "step"), from, fall.From.built, to, fall.To.built)
}

func (m Mode) builtTable() report.Section {
	if m.Built == nil {
		return report.Section{}
	}
	section := report.Section{
		Heading: "The chance of a win as the built multiplier rises",
		Notes:   []string{"It " + m.Built.finding() + "."},
		Columns: []string{"Builds at least", unweighted, "Chance", "Then wins"},
	}
	for _, mark := range m.Built.marks() {
		step, _ := m.Built.at(mark)
		section.Rows = append(section.Rows, report.Row{
			Cells: []string{times(mark), whole(step.Rounds), report.Percent(step.Chance), report.Percent(step.WinChance)},
			Fails: m.Built.DeepestFall != nil && mark == m.Built.DeepestFall.To.built,
		})
	}
	return section
}

// builtFindings gives each mode a line.
func (b Book) builtFindings() report.Section {
	marks := []book.Multiple{0, 100, 200, 400, 800}
	section := report.Section{
		Notes:   []string{"Among the rounds that build at least so much. Whole weights are compared exactly, at every multiplier."},
		Columns: []string{"Mode", "0x", "1x", "2x", "4x", "8x", "The chance"},
	}
	falling := 0
	for _, m := range b {
		if m.Built == nil {
			continue
		}
		cells := []string{m.Name}
		for _, mark := range marks {
			cell := ""
			if step, reached := m.Built.at(mark); reached {
				cell = fmt.Sprintf("%.1f%%", 100*step.WinChance)
			}
			cells = append(cells, cell)
		}
		section.Rows = append(section.Rows, report.Row{Cells: append(cells, m.Built.finding()), Fails: !m.Built.NeverFalls})
		if !m.Built.NeverFalls {
			falling++
		}
	}
	switch modes := report.Count(len(section.Rows), "mode"); {
	case section.Rows == nil:
		return report.Section{}
	case falling == 0:
		section.Heading = "The chance of a win never falls as the built multiplier rises, in " + modes
	default:
		section.Heading = fmt.Sprintf("The chance of a win falls as the built multiplier rises, in %d of %s", falling, modes)
	}
	return section
}
