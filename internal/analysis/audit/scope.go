package audit

import (
	"fmt"
	"io"
	"strings"

	"example.com/downbeat/internal/analysis/report"
)

// Scope is what an audit covers. Every audit's report opens with it, under the verdict.
type Scope struct {
	Dir string
	// Sample says which part of the folder is audited, or is empty for all of it.
	Sample string
}

// Outcome is what a verdict is drawn from.
type Outcome struct {
	Passes              bool
	Rounds, CleanRounds int
	// ShortModes are the names of those that fail the audit.
	ShortModes []string
}

// Report puts the verdict over an audit's sections. One that fails opens with the bad news alone.
func (s Scope) Report(outcome Outcome, sections []report.Section) report.Report {
	subject, covers := "Audit", "Covers every round of "+s.Dir+"."
	if s.Sample != "" {
		subject, covers = "Audit of a sample", fmt.Sprintf("Covers only a sample of %s: %s.", s.Dir, s.Sample)
	}
	title := fmt.Sprintf("%s passes: %d of %d rounds are clean", subject, outcome.CleanRounds, outcome.Rounds)
	if !outcome.Passes {
		title = fmt.Sprintf("%s FAILS in %s", subject, strings.Join(outcome.ShortModes, ", "))
	}
	if faulty := outcome.Rounds - outcome.CleanRounds; !outcome.Passes && faulty > 0 {
		title += fmt.Sprintf(": faults in %d of %d rounds", faulty, outcome.Rounds)
	}
	return report.Report{Title: title, Sections: append([]report.Section{{Notes: []string{covers}}}, sections...)}
}

// Summary adds the scope to an audit's JSON.
func (s Scope) Summary(summary map[string]any) map[string]any {
	summary["sample"], summary["covers"] = s.Sample != "", "every round"
	if s.Sample != "" {
		summary["covers"] = s.Sample
	}
	return summary
}

// Refusal is the report of an audit that could not be finished. Without one, a page from an earlier run would stand.
func (s Scope) Refusal(w io.Writer, format string, cause error) error {
	notes := strings.Split(cause.Error(), "\n")
	summary := map[string]any{"passes": false, "rounds": 0, "cleanRounds": 0, "errors": notes}
	page := report.Report{Title: "Audit FAILS: " + s.Dir + " cannot be audited"}
	if format == "html" { // a terminal gets the cause as the command's error
		page.Sections = []report.Section{{Notes: notes}}
	}
	return report.Write(w, format, page, summary)
}
