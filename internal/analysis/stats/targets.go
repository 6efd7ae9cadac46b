package stats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/report"
)

// Goal is one figure beside its target.
type Goal struct {
	// Figure is its key in a file of targets, and Wanted the target as it was written there.
	Figure string  `json:"figure"`
	Wanted string  `json:"wanted"`
	Value  float64 `json:"value"`
	Met    bool    `json:"met"`

	// In a table:
	name, target, value string
}

// Group is the rounds of a [book.Group].
type Group struct {
	Part
	Goals []Goal `json:"targets"`
}

// Standing returns the targets that stand after some weighings, which are the last one's.
// The groups of those before are kept, with no targets, so that they can still be seen.
func Standing(weighings ...book.Targets) book.Targets {
	if len(weighings) == 0 {
		return book.Targets{}
	}
	last := weighings[len(weighings)-1]
	last.Groups = slices.Clone(last.Groups)
	for _, earlier := range slices.Backward(weighings[:len(weighings)-1]) {
		for _, group := range earlier.Groups {
			if !slices.ContainsFunc(last.Groups, func(g book.Group) bool { return strings.EqualFold(g.Name, group.Name) }) {
				group.Chance, group.RTP = book.Range{}, book.Range{}
				last.Groups = append(last.Groups, group)
			}
		}
	}
	return last
}

// unit is how a table shows a figure.
type unit struct {
	show    func(float64) string
	precise func(float64) string
}

func precisely(value float64) string { return strconv.FormatFloat(value, 'g', 9, 64) }

var (
	inPercent = unit{report.Percent, func(value float64) string { return precisely(100*value) + "%" }}
	asOdds    = unit{report.Odds, func(value float64) string { return "1 in " + precisely(1/value) }}
	asNumber  = unit{report.Number, precisely}
)

// goalFor returns no goal for an open range.
func goalFor(figure, name string, value float64, wanted book.Range, in unit) []Goal {
	if wanted == (book.Range{}) {
		return nil
	}
	goal := Goal{Figure: figure, Wanted: wanted.String(), Value: value, Met: wanted.Holds(value), name: name, value: in.show(value)}
	shown := rangeShown(wanted, in.show)
	if !goal.Met && (goal.value == string(shown.Min) || goal.value == string(shown.Max)) { // and the miss could not be seen
		goal.value, shown = in.precise(value), rangeShown(wanted, in.precise)
	}
	goal.target = shown.String()
	return []Goal{goal}
}

// rangeShown rewrites the ends of a range, so that a target and its value are in one unit.
func rangeShown(r book.Range, show func(float64) string) book.Range {
	for _, end := range []*book.Figure{&r.Min, &r.Max} {
		if exact, err := end.Rat(); err == nil {
			value, _ := exact.Float64()
			*end = book.Figure(show(value))
		}
	}
	return r
}

func groupOf(part Part, group book.Group) Group {
	goals := append([]Goal{}, goalFor("chance", "", part.Chance, group.Chance, asOdds)...)
	return Group{part, append(goals, goalFor("rtp", "", part.RTP, group.RTP, inPercent)...)}
}

func (m Mode) goals(t book.Targets) []Goal {
	goals := slices.Concat(
		goalFor("rtp", "RTP", m.RTP, t.RTP, inPercent),
		goalFor("hitRate", "Hit rate", m.HitRate, t.HitRate, inPercent),
		goalFor("maxWinChance", "Odds of the maximum win", m.MaxWin().Chance, t.MaxWinChance, asOdds),
		goalFor("std", "Std / cost", m.Std, t.Std, asNumber),
	)
	if exact, err := t.RoundChanceLimit.Rat(); err == nil {
		limit, _ := exact.Float64()
		goals = append(goals, Goal{
			Figure: "roundChanceLimit", Wanted: "below " + string(t.RoundChanceLimit),
			Value: m.HeaviestChance, Met: m.HeaviestChance < limit,
			name: "Likeliest round", target: "below " + report.Percent(limit), value: report.Percent(m.HeaviestChance),
		})
	}
	if t.Built != nil {
		goals = append(goals, noneOf("built", "Falls in the chance of a win", m.Built.Falls))
	}
	return goals
}

func noneOf(figure, name string, count int) Goal {
	return Goal{Figure: figure, Wanted: "0", Value: float64(count), Met: count == 0, name: name, target: "0", value: whole(count)}
}

// HoldToRisk judges the targets that ask for a rating's risk limits, where the rules have that rating.
func (b Book) HoldToRisk(verdict approval.Summary) {
	for i, m := range b {
		limits, broken := 0, 0
		for _, rule := range verdict.Rules {
			for _, limit := range rule.Ratings {
				if rule.Mode != m.Name || limit.Stars != m.riskStars {
					continue
				}
				limits++
				if !limit.Passes {
					broken++
				}
			}
		}
		if limits > 0 {
			b[i].Goals = append(b[i].Goals, noneOf("riskStars", fmt.Sprintf("Risk limits broken at %d stars", m.riskStars), broken))
		}
	}
}

// allGoals returns the mode's own and its groups'.
func (m Mode) allGoals() []Goal {
	goals := slices.Clone(m.Goals)
	for _, group := range m.Groups {
		goals = append(goals, group.Goals...)
	}
	return goals
}

// Misses describes each target that the mode does not meet.
func (m Mode) Misses() (misses []string) {
	add := func(name string, goals []Goal) {
		for _, goal := range missed(goals) {
			misses = append(misses, fmt.Sprintf("in %s %s%s is %.7g, and its target is %s", m.Name, goal.Figure, name, goal.Value, goal.Wanted))
		}
	}
	add("", m.Goals)
	for _, group := range m.Groups {
		add(fmt.Sprintf(" of %q", group.Name), group.Goals)
	}
	return misses
}

func missed(goals []Goal) []Goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g Goal) bool { return g.Met })
}

// goalsTable lists the modes' own targets: all of them, or those that are missed.
func (b Book) goalsTable(all bool) report.Section {
	section := report.Section{Columns: []string{"Mode", "Figure", "Value", "Target", "Standing"}}
	var goals []Goal
	for _, m := range b {
		goals = append(goals, m.allGoals()...)
		for _, goal := range m.Goals {
			if all || !goal.Met {
				cells := []string{m.Name, goal.name, goal.value, goal.target, standing(goal)}
				section.Rows = append(section.Rows, report.Row{Cells: cells, Fails: !goal.Met})
			}
		}
	}
	if goals == nil {
		return section
	}
	section.Heading = fmt.Sprintf("Targets: %d of %d are met", len(goals)-len(missed(goals)), len(goals))
	if len(missed(goals)) > 0 {
		section.Heading += fmt.Sprintf(", and %d MISSED", len(missed(goals)))
	}
	section.Notes = []string{"A target is met to within one part in a million. A miss does not block submission."}
	return section
}

func standing(goals ...Goal) string {
	switch {
	case len(goals) == 0:
		return "no target"
	case len(missed(goals)) == 0:
		return "met"
	}
	return "MISSED"
}

// groupsTable lists all of the groups, unless they are many and it need not. Then it has the first mode's, and those that miss.
func (b Book) groupsTable(all bool) report.Section {
	const manyGroups = 36
	section := report.Section{
		Heading: "Groups, which may overlap",
		Columns: []string{"Mode", "Group", unweighted, "Chance", "Odds", "Target", "RTP", "Target", "Standing"},
	}
	for _, m := range b {
		for _, group := range m.Groups {
			goals := map[string]Goal{"chance": {value: report.Odds(group.Chance)}, "rtp": {value: report.Percent(group.RTP)}}
			for _, goal := range group.Goals {
				goals[goal.Figure] = goal
			}
			verdict := standing(group.Goals...)
			if group.Rounds == 0 {
				verdict += "; no round in it can be drawn"
			}
			section.Rows = append(section.Rows, report.Row{Fails: len(missed(group.Goals)) > 0, Cells: []string{
				m.Name, group.Name, whole(group.Rounds), report.Percent(group.Chance),
				goals["chance"].value, goals["chance"].target, goals["rtp"].value, goals["rtp"].target, verdict,
			}})
		}
	}
	if count := len(section.Rows); count > manyGroups && !all {
		first := section.Rows[0].Cells[0]
		section.Rows = slices.DeleteFunc(section.Rows, func(row report.Row) bool { return !row.Fails && row.Cells[0] != first })
		section.Notes = []string{fmt.Sprintf("Of the %d, these are the first mode's and any that miss. --full lists them all.", count)}
	}
	return section
}
