package stats

import (
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

// Comparison is two folders, mode by mode.
type Comparison struct {
	Pairs []Pair
	// Partial is set if either folder has modes that were not read.
	Partial bool
}

// Books returns the modes that were read in each folder.
func (c Comparison) Books() (a, b Book) {
	for _, p := range c.Pairs {
		if p.A != nil {
			a = append(a, *p.A)
		}
		if p.B != nil {
			b = append(b, *p.B)
		}
	}
	return a, b
}

func (c Comparison) count(holds func(Pair) bool) int {
	return len(slices.DeleteFunc(slices.Clone(c.Pairs), func(p Pair) bool { return !holds(p) }))
}

func (c Comparison) headline() string {
	if c.Partial {
		return "In the chosen modes only, the " + c.finding()
	}
	return "The " + c.finding()
}

func (c Comparison) finding() string {
	all, inBoth, same, sameRounds := len(c.Pairs), c.count(Pair.inBoth), c.count(Pair.same), c.count(Pair.sameRounds)
	switch modes := report.Count(all, "mode"); {
	case same == all:
		return "books are the same: the same rounds, chances and costs in " + modes
	case sameRounds == all:
		return fmt.Sprintf("rounds are the same, and the odds differ in %d of %s", all-same, modes)
	case inBoth == 0:
		return "books have no mode in common"
	}
	var findings []string
	for _, f := range []struct {
		count int
		words string
	}{
		{inBoth - sameRounds, "other rounds in"},
		{sameRounds - same, "the same rounds at other odds in"},
		{same, "no change in"},
		{all - inBoth, "one folder lacks"},
	} {
		if f.count > 0 {
			findings = append(findings, f.words+" "+report.Count(f.count, "mode"))
		}
	}
	return "books differ: " + strings.Join(findings, "; ")
}

// Report lays out the comparison. covered says which books A and B are. Unless
// it is full, each mode's own tables are left out when many modes differ.
func (c Comparison) Report(covered []string, full bool) report.Report {
	findings := report.Section{Columns: []string{"Mode", "B beside A"}}
	figures := report.Section{
		Heading: "The modes that differ, with each change as A → B",
		Columns: []string{"Mode", "Cost", "RTP", "Std / cost", "Hit rate", "Maximum win", "Its odds"},
	}
	var details []report.Section
	for _, p := range c.Pairs {
		findings.Add(p.name(), p.finding())
		if !p.inBoth() || p.same() {
			continue
		}
		cells, after := p.A.figures(), p.B.figures()
		for i := range cells {
			if cells[i] != after[i] {
				cells[i] += " → " + after[i]
			}
		}
		figures.Add(append([]string{p.name()}, cells...)...)
		details = append(details, p.details())
	}
	if !full && len(details) > fewModes {
		details = []report.Section{{Notes: []string{leftOut}}}
	}
	return report.Report{Title: c.headline(), Sections: append([]report.Section{{Notes: covered}, findings, figures}, details...)}
}

func (p Pair) details() report.Section {
	sides := []side{{"A", *p.A}, {"B", *p.B}}
	ranges := commonRanges(sides)
	section := beside("Pays", p.A.partsIn(ranges), p.B.partsIn(ranges))
	section.Heading, section.Parts = p.name(), []report.Section{
		beside("Group", p.A.groupParts(), p.B.groupParts()),
		beside("Wins by "+p.A.KindName, p.A.Kinds, p.B.Kinds),
		picture(chanceHistogram(sides...)),
		picture(rtpHistogram(sides...)),
		picture(tailPlot(sides...)),
	}
	if a, b := p.A.Built, p.B.Built; a != nil && b != nil {
		section.Notes = []string{
			"As the built multiplier rises, the chance of a win in A " + a.finding() + ".", "In B it " + b.finding() + ".",
		}
	}
	return section
}

func picture(p chart.Picture) report.Section { return report.Section{Pictures: []chart.Picture{p}} }

func (m Mode) groupParts() (parts []Part) {
	for _, group := range m.Groups {
		parts = append(parts, group.Part)
	}
	return parts
}

// beside matches parts by their names. It is empty unless both sides have some.
func beside(what string, a, b []Part) report.Section {
	section := report.Section{Columns: []string{what, "Odds in A", "Odds in B", "Change", "RTP in A", "RTP in B"}}
	if a == nil || b == nil {
		return section
	}
	var names []string
	pairs := map[string][2]Part{}
	for i, parts := range [][]Part{a, b} {
		for _, part := range parts {
			pair, known := pairs[part.Name]
			if !known {
				names = append(names, part.Name)
			}
			pair[i] = part
			pairs[part.Name] = pair
		}
	}
	for _, name := range names {
		before, after := pairs[name][0], pairs[name][1]
		section.Add(name, report.Odds(before.Chance), report.Odds(after.Chance), report.Change(before.Chance, after.Chance),
			report.Percent(before.RTP), report.Percent(after.RTP))
	}
	return section
}

// Summary returns the same for JSON, with the keys that docs/reports.md lists.
func (c Comparison) Summary(kindsKey string) map[string]any {
	var modes []any
	for _, p := range c.Pairs {
		mode := map[string]any{
			"name": p.name(), "same": p.same(), "sameRounds": p.sameRounds(), "sameChances": p.SameChances, "rounds": p.Rounds,
		}
		if p.sameRounds() {
			mode["movedProbability"] = p.Moved
		}
		for key, side := range map[string]*Mode{"a": p.A, "b": p.B} {
			if side != nil {
				mode[key] = side.summary(kindsKey)
			}
		}
		modes = append(modes, mode)
	}
	return map[string]any{
		"headline": c.headline(), "partial": c.Partial, "modes": modes,
		"same": c.count(Pair.same) == len(c.Pairs), "sameRounds": c.count(Pair.sameRounds) == len(c.Pairs),
	}
}
