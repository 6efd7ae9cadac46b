package stats

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/report"
)

// fewModes is the most whose own tables a terminal gets unasked.
const fewModes = 3

const (
	unweighted = "Rounds (unweighted)"
	leftOut    = "Each mode's own tables are left out. --mode NAME gives one mode's, --full all of them, and --html FILE adds plots."
)

func times(multiple book.Multiple) string { return multiple.String() + "x" }

func whole(count int) string { return report.Number(float64(count)) }

// Overview is a table with a line for each mode.
func (b Book) Overview() report.Section {
	section := report.Section{Columns: []string{"Mode", "Cost", "Rounds", "RTP", "Std / cost", "Hit rate", "Maximum win", "Its odds"}}
	for _, m := range b {
		figures := m.figures()
		section.Add(append([]string{m.Name, figures[0], whole(m.Rounds)}, figures[1:]...)...)
	}
	return section
}

// figures are the cost, RTP, deviation, hit rate, maximum win and its odds.
func (m Mode) figures() []string {
	return []string{
		times(m.Cost), report.Percent(m.RTP), report.Number(m.Std), report.Percent(m.HitRate),
		times(m.MaxWin().Payout), report.Odds(m.MaxWin().Chance),
	}
}

// Layout says how much a report shows when there are many modes.
type Layout struct {
	// Full gives each mode's own tables, and not a line for it in each of a few.
	Full bool
	// Targets lists those that are met too.
	Targets bool
}

// Report lays out the book under its verdict.
func (b Book) Report(verdict approval.Verdict, layout Layout) report.Report {
	full, allTargets := layout.Full || len(b) <= fewModes, layout.Targets || len(b) <= fewModes
	findings := []report.Section{b.Overview(), b.goalsTable(allTargets), b.groupsTable(allTargets || full), b.builtFindings()}
	sections := slices.Concat(verdict.Grounds(), findings, verdict.Tables())
	if full {
		for _, m := range b {
			sections = append(sections, m.details())
		}
	} else {
		sections = append(sections, b.kindsByMode(), b.furthestBands(), report.Section{Notes: []string{leftOut}})
	}
	return report.Report{Title: verdict.Headline(), Sections: sections}
}

func (m Mode) details() report.Section {
	alone := side{Mode: m}
	parts := []report.Section{
		m.rangesTable(), m.kindsTable(), m.bandsTable(), m.builtTable(),
		picture(chanceHistogram(alone)), picture(rtpHistogram(alone)), picture(tailPlot(alone)),
	}
	if m.Built != nil {
		parts = append(parts, picture(m.Built.plot()))
	}
	return report.Section{Heading: m.Name, Parts: append(parts, picture(m.players()))}
}

func (m Mode) rangesTable() report.Section {
	section := partsTable("Rounds by payout", "Pays", m.Ranges(), m.part("All", m.tallyIn(allPayouts)))
	if count := m.neverDrawn(); count > 0 {
		section.Notes = []string{"Left out, as never drawn: " + report.Count(count, "round") + " with no weight."}
	}
	return section
}

func (m Mode) kindsTable() report.Section {
	if m.Kinds == nil {
		return report.Section{}
	}
	return partsTable("Wins by "+m.KindName, m.kindColumn(), m.Kinds, m.part("All wins", m.tallyIn(span{1, allPayouts.most})))
}

// kindColumn takes a name of lower-case letters, which is all that a game may give.
func (m Mode) kindColumn() string { return strings.ToUpper(m.KindName[:1]) + m.KindName[1:] }

func partsTable(heading, what string, parts []Part, total Part) report.Section {
	section := report.Section{Heading: heading, Columns: []string{what, unweighted, "Chance", "Odds", "RTP"}}
	for _, part := range append(slices.Clone(parts), total) {
		section.Add(part.Name, whole(part.Rounds), report.Percent(part.Chance), report.Odds(part.Chance), report.Percent(part.RTP))
	}
	section.Rows[len(parts)].Total = true
	return section
}

// kindsByMode has a column for each kind, so it is only for a game with few.
func (b Book) kindsByMode() report.Section {
	const mostKinds = 5
	var section report.Section
	var kinds []string
	for _, m := range b {
		for _, kind := range m.Kinds {
			section.Heading = "Wins by " + m.KindName + ": the chance of each, and (in brackets) its part of the RTP"
			if !slices.Contains(kinds, kind.Name) {
				kinds = append(kinds, kind.Name)
			}
			if len(kinds) > mostKinds {
				return report.Section{}
			}
		}
	}
	section.Columns = append([]string{"Mode"}, kinds...)
	for _, m := range b {
		cells := make([]string, len(kinds))
		for _, kind := range m.Kinds {
			cells[slices.Index(kinds, kind.Name)] = report.Percent(kind.Chance) + " (" + report.Percent(kind.RTP) + ")"
		}
		if m.Kinds != nil {
			section.Add(append([]string{m.Name}, cells...)...)
		}
	}
	return section
}

// Summary returns the same as values for JSON, with the keys that docs/reports.md lists.
// The wins by kind go under a key of the game's choosing.
func (b Book) Summary(verdict approval.Verdict, kindsKey string) map[string]any {
	var modes []any
	for _, m := range b {
		modes = append(modes, m.summary(kindsKey))
	}
	return map[string]any{"modes": modes, "approval": verdict.Summary()}
}

func (m Mode) summary(kindsKey string) map[string]any {
	summary := map[string]any{
		"name": m.Name, "cost": json.Number(m.Cost.String()), "rounds": m.Rounds, "roundsNeverDrawn": m.neverDrawn(),
		"rtp": m.RTP, "std": m.Std, "hitRate": m.HitRate,
		"maxWin": json.Number(m.MaxWin().Payout.String()), "maxWinProbability": m.MaxWin().Chance,
		"ranges": m.Ranges(), "bands": append([]Band{}, m.Bands...),
		"groups": append([]Group{}, m.Groups...), "targets": append([]Goal{}, m.Goals...),
	}
	if goals := m.allGoals(); len(goals) > 0 {
		summary["targetsMet"] = len(missed(goals)) == 0
	}
	if m.Built != nil {
		summary["built"] = m.Built
	}
	summary[kindsKey] = append([]Part{}, m.Kinds...) // last, as the game's key may be one of ours
	return summary
}
