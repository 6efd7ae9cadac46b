package audit

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotter"

	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/games/tops/audit/paths"
)

// Report writes the findings as "text", "json" or "html".
func (r *Result) Report(w io.Writer, format string) error {
	return report.Write(w, format, r.layOut(r.scope.Dir), r.scope.Summary(r.summary(r.scope.Dir)))
}

func (r *Result) layOut(dir string) report.Report {
	sections := []report.Section{r.byMode(), r.measures(), {Heading: "Distributions", Pictures: r.histograms()}}
	for i, c := range r.Worst {
		sections = append(sections, report.Section{
			Heading: fmt.Sprintf("Worst round %d: %s %d", i+1, c.Mode, c.ID), Notes: c.complaints(), Command: c.command(dir),
			Pictures: []chart.Picture{paths.Draw(c.Round, c.Trace)},
		})
	}
	total := r.Totals[Rehearsed]
	outcome := audit.Outcome{Passes: r.Passes(), Rounds: total.Rounds, CleanRounds: total.CleanRounds}
	for _, mode := range r.Modes {
		if mode.Shortfalls() != nil {
			outcome.ShortModes = append(outcome.ShortModes, mode.Name)
		}
	}
	return r.scope.Report(outcome, sections)
}

func (r *Result) measures() report.Section {
	section := report.Section{Columns: []string{"Measure", "Must be"}}
	for _, line := range r.Totals[Rehearsed].Table() {
		section.Rows = append(section.Rows, report.Row{Cells: []string{line.Measure, line.Wanted}, Fails: !line.Passes})
	}
	for method, tally := range r.Totals {
		section.Columns = append(section.Columns, Method(method).String())
		for i, line := range tally.Table() {
			text := line.Text()
			if !line.Passes {
				text += " (short)"
			}
			section.Rows[i].Cells = append(section.Rows[i].Cells, text)
		}
	}
	return section
}

func (r *Result) byMode() report.Section {
	section := report.Section{Columns: []string{"Mode", "Rounds", "Clean", "Verdict"}}
	for _, mode := range r.Modes {
		verdict, shortfalls := "meets the table", mode.Shortfalls()
		if shortfalls != nil {
			verdict = "falls short. " + strings.Join(shortfalls, "; ")
		}
		section.Rows = append(section.Rows, report.Row{
			Cells: []string{mode.Name, strconv.Itoa(mode.Rounds), strconv.Itoa(mode.CleanRounds), verdict}, Fails: shortfalls != nil,
		})
	}
	return section
}

func (r *Result) histograms() []chart.Picture {
	var pictures []chart.Picture
	for i, title := range [...]string{
		"Distance of a clash from its time (s)", "Closing speed (m/s)", "Peak speed: plain clashes (m/s)",
		"Peak speed: runs (m/s)", "Peak speed: killing blows (m/s)", "Wind-up (m)",
	} {
		plot := chart.New("", title, "Share of clashes (%)")
		var all Histogram
		for _, tally := range r.Totals {
			all.merge(tally.histograms()[i])
		}
		for method, tally := range r.Totals {
			line := plot.Line(Method(method).String(), chart.Colour(method), tally.histograms()[i].outline(all.lastBin()))
			if line.StepStyle = plotter.PostStep; Method(method) == Rehearsed {
				line.Width = 2.5 // or the next, which is nearly the same, would hide it
			}
		}
		plot.Y.Max *= 1.3 // room for the legend
		pictures = append(pictures, chart.Later(func() chart.Plot { return plot }))
	}
	return pictures
}

func (c Case) complaints() []string {
	if len(c.Findings) == 0 {
		return []string{fmt.Sprintf("Clean, with %.1f%% of top-time spent hovering or creeping.", 100*c.Dullness)}
	}
	var notes []string
	for _, finding := range c.Findings {
		notes = append(notes, audit.Complaint(finding.String()))
	}
	return notes
}

// command shows the round again.
func (c Case) command(dir string) string {
	return audit.Command("downbeat", dir, c.Mode, c.ID, c.Trace.Take) + " --plot round.svg"
}

// summary returns the result as values for JSON, with the keys that docs/audit.md lists.
func (r *Result) summary(dir string) map[string]any {
	summary := r.Totals[Rehearsed].summary()
	modes, worst := []any{}, []any{}
	for _, mode := range r.Modes {
		entry := mode.summary()
		entry["name"], modes = mode.Name, append(modes, entry)
	}
	for _, c := range r.Worst {
		worst = append(worst, map[string]any{
			"mode": c.Mode, "id": c.ID, "take": c.Trace.Take, "clean": len(c.Findings) == 0, "notes": c.complaints(), "command": c.command(dir),
		})
	}
	summary["passes"], summary["modes"], summary["worst"] = r.Passes(), modes, worst
	if len(r.Totals) == int(methods) {
		summary["baseline"], summary["unplanned"] = r.Totals[Unrehearsed].summary(), r.Totals[Unplanned].summary()
	}
	return summary
}

func (t *Tally) summary() map[string]any {
	measures := map[string]any{}
	for _, line := range t.Table() {
		if measures[line.Key] = line.Value; math.IsNaN(line.Value) {
			measures[line.Key] = nil
		}
	}
	return map[string]any{"rounds": t.Rounds, "cleanRounds": t.CleanRounds, "passes": t.Shortfalls() == nil, "measures": measures}
}
