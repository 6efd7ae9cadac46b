package stats

import (
	"encoding/json"
	"slices"

	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

// Overview is a table with a line for each mode.
func (b Book) Overview() report.Section {
	section := report.Section{Columns: []string{"Mode", "Cost", "Rounds", "RTP", "Std / cost", "Hit rate", "Maximum win", "Its odds"}}
	for _, m := range b {
		section.Rows = append(section.Rows, report.Row{Cells: []string{
			m.Name, m.Cost.String() + "x", report.Number(float64(m.Rounds)), report.Percent(m.RTP), report.Number(m.Std),
			report.Percent(m.HitRate), m.MaxWin().Payout.String() + "x", report.Odds(m.MaxWin().Chance),
		}})
	}
	return section
}

// Report lays out the book under its verdict.
func (b Book) Report(verdict approval.Verdict) report.Report {
	sections := slices.Concat(verdict.Grounds(), []report.Section{b.Overview()}, verdict.Tables())
	for _, m := range b {
		section := report.Section{
			Heading: m.Name, Columns: []string{"Rounds that pay", "Count", "Chance", "Odds", "RTP"},
			Pictures: []chart.Picture{m.distribution(), m.tail(), m.sessions()},
		}
		parts := m.Ranges()
		for _, kind := range m.Kinds {
			kind.Name = "by " + kind.Name
			parts = append(parts, kind)
		}
		for _, part := range parts {
			section.Rows = append(section.Rows, report.Row{Cells: []string{
				part.Name, report.Number(float64(part.Rounds)), report.Percent(part.Chance), report.Odds(part.Chance), report.Percent(part.RTP),
			}})
		}
		sections = append(sections, section)
	}
	return report.Report{Title: verdict.Headline(), Sections: sections}
}

// Summary returns the same as values for JSON, with the keys that docs/books.md lists.
// The wins by kind go under a key of the game's choosing.
func (b Book) Summary(verdict approval.Verdict, kindsKey string) map[string]any {
	var modes []any
	for _, m := range b {
		modes = append(modes, map[string]any{
			"name": m.Name, "cost": json.Number(m.Cost.String()), "rounds": m.Rounds, "rtp": m.RTP, "std": m.Std, "hitRate": m.HitRate,
			"maxWin": json.Number(m.MaxWin().Payout.String()), "maxWinProbability": m.MaxWin().Chance,
			"ranges": m.Ranges(), kindsKey: append([]Part{}, m.Kinds...),
		})
	}
	return map[string]any{"modes": modes, "approval": verdict.Summary()}
}
