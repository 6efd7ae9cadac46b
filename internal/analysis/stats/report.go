package stats

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/book"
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

// Report lays out the book folder dir.
func (b Book) Report(dir string, rules approval.Rules) report.Report {
	sections := []report.Section{b.Overview(), b.approval(rules)}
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
	return report.Report{Title: "Statistics of " + dir, Sections: sections}
}

func (b Book) judge(rule approval.Rule) []approval.Verdict {
	var modes []book.Stats
	for _, m := range b {
		modes = append(modes, m.Stats)
	}
	return rule.Judge(modes)
}

func kind(rule approval.Rule) string {
	if rule.Risk {
		return "risk"
	}
	return "required"
}

// approval gives each rule one line, with the range of its values over the modes.
func (b Book) approval(rules approval.Rules) report.Section {
	section := report.Section{Columns: []string{"Rule", "Kind", "Must be", "Value", "Verdict"}}
	met := 0
	for _, rule := range rules.Rules {
		verdicts, byValue := b.judge(rule), func(a, b approval.Verdict) int { return cmp.Compare(a.Value, b.Value) }
		values := slices.Compact([]string{rule.Show(slices.MinFunc(verdicts, byValue).Value), rule.Show(slices.MaxFunc(verdicts, byValue).Value)})
		var failures []string
		for _, verdict := range verdicts {
			if !verdict.Passes && verdict.Mode == approval.WholeBook {
				failures = append(failures, "the book")
			} else if !verdict.Passes {
				failures = append(failures, b[verdict.Mode].Name)
			}
		}
		verdict := "FAILS in " + strings.Join(failures, ", ")
		if failures == nil {
			verdict, met = "passes", met+1
		}
		section.Rows = append(section.Rows, report.Row{
			Cells: []string{rule.Name, kind(rule), rule.Wanted(), strings.Join(values, " to "), verdict}, Fails: failures != nil,
		})
	}
	section.Heading = fmt.Sprintf("Approval: %d of %d rules are met (%s, as of %s)", met, len(rules.Rules), rules.Source, rules.AsOf)
	return section
}

// Summary returns the same as values for JSON, with the keys that docs/books.md lists.
// The wins by kind go under a key of the game's choosing.
func (b Book) Summary(rules approval.Rules, kindsKey string) map[string]any {
	var modes, verdicts []any
	for _, m := range b {
		modes = append(modes, map[string]any{
			"name": m.Name, "cost": json.Number(m.Cost.String()), "rounds": m.Rounds, "rtp": m.RTP, "std": m.Std, "hitRate": m.HitRate,
			"maxWin": json.Number(m.MaxWin().Payout.String()), "maxWinProbability": m.MaxWin().Chance,
			"ranges": m.Ranges(), kindsKey: append([]Part{}, m.Kinds...),
		})
	}
	passes := true
	for _, rule := range rules.Rules {
		for _, verdict := range b.judge(rule) {
			entry := map[string]any{"name": rule.Name, "kind": kind(rule), "wanted": rule.Wanted(), "value": verdict.Value, "passes": verdict.Passes}
			if verdict.Mode != approval.WholeBook {
				entry["mode"] = b[verdict.Mode].Name
			}
			verdicts, passes = append(verdicts, entry), passes && (verdict.Passes || rule.Risk)
		}
	}
	return map[string]any{"modes": modes, "approval": map[string]any{"source": rules.Source, "asOf": rules.AsOf, "passes": passes, "rules": verdicts}}
}
