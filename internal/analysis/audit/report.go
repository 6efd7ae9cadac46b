package audit

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"gonum.org/v1/plot/plotter"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

// Report writes the findings as "text", "json" or "html". docs/app.md lists the JSON's keys.
func (s *Standard) Report(w io.Writer, format string) error {
	var total tally
	for _, mode := range s.Modes {
		total = total.plus(s.byMode[mode])
	}
	return report.Write(w, format, s.layOut(total), s.Scope.Summary(s.summary(total)))
}

func (s *Standard) layOut(total tally) report.Report {
	modes := report.Section{Columns: []string{"Mode", "Rounds", "Clean"}}
	outcome := Outcome{Passes: s.Passes(), Rounds: total.rounds, CleanRounds: total.clean}
	for _, name := range s.Modes {
		mode := s.byMode[name]
		short := mode.clean < mode.rounds || s.modeFaults()[name] != nil
		if short {
			outcome.ShortModes = append(outcome.ShortModes, name)
		}
		modes.Rows = append(modes.Rows, report.Row{
			Cells: []string{name, strconv.Itoa(mode.rounds), strconv.Itoa(mode.clean)}, Fails: short,
		})
	}
	var sections []report.Section
	for _, name := range s.Modes {
		if faults := s.modeFaults()[name]; faults != nil {
			sections = append(sections, report.Section{Heading: name + " falls short as a whole", Notes: faults})
		}
	}
	if s.surveyFails() {
		outcome.ShortModes = append(outcome.ShortModes, "the survey")
	}
	for _, finding := range s.findings() {
		if len(finding.Faults) > 0 {
			sections = append(sections, report.Section{Heading: finding.Heading + " falls short", Notes: finding.Faults})
		}
	}
	sections = append(sections, modes, total.section())
	for _, finding := range s.findings() {
		sections = append(sections, finding.section())
	}
	if s.Baseline {
		heading := fmt.Sprintf("With no rehearsal: %d of %d rounds are clean", s.unrehearsed.clean, s.unrehearsed.rounds)
		baseline := s.unrehearsed.section()
		baseline.Notes = []string{heading}
		sections = append(sections, baseline)
	}
	for _, take := range s.worst {
		sections = append(sections, report.Section{
			Heading: fmt.Sprintf("Not clean: %s %d", take.mode, take.id), Notes: take.faults, Command: s.command(take),
		})
	}
	return s.Scope.Report(outcome, sections)
}

func (t tally) section() report.Section {
	section := report.Section{Columns: []string{"Measure", "Least", "Median", "Mean", "p99", "Most"}}
	for _, name := range t.names() {
		figures, cells := spreadOf(t.values[name]), []string{name}
		for _, figure := range []float64{figures.Least, figures.Median, figures.Mean, figures.P99, figures.Most} {
			cells = append(cells, report.Number(figure))
		}
		section.Rows = append(section.Rows, report.Row{Cells: cells})
		section.Pictures = append(section.Pictures, chart.Later(func() chart.Plot { return cumulative(name, t.values[name]) }))
	}
	return section
}

// cumulative plots the share of takes up to each value, which needs no choice of bins.
func cumulative(name string, values []float64) chart.Plot {
	const steps = 200
	sorted := slices.Sorted(slices.Values(values))
	points := make(plotter.XYs, steps+1)
	for i := range points {
		points[i] = plotter.XY{X: sorted[i*(len(sorted)-1)/steps], Y: 100 * float64(i) / steps}
	}
	plot := chart.New("", name, "Takes with at most this (%)")
	plot.Line("", chart.Colour(0), points)
	return plot
}

func (s *Standard) summary(total tally) map[string]any {
	modes, worst := []any{}, []any{}
	for _, name := range s.Modes {
		entry := s.byMode[name].summary()
		faults := append([]string{}, s.modeFaults()[name]...)
		entry["name"], entry["faults"], entry["passes"] = name, faults, entry["passes"] == true && len(faults) == 0
		modes = append(modes, entry)
	}
	for _, take := range s.worst {
		worst = append(worst, map[string]any{
			"mode": take.mode, "id": take.id, "take": take.take, "clean": false, "notes": take.faults, "command": s.command(take),
		})
	}
	summary := total.summary()
	summary["modes"], summary["worst"], summary["passes"] = modes, worst, s.Passes()
	if s.Baseline {
		summary["baseline"] = s.unrehearsed.summary()
	}
	if s.Survey != nil {
		summary["survey"] = s.findings()
	}
	return summary
}

func (s *Standard) command(take faultyTake) string {
	return Command(s.Program, s.Scope.Dir, take.mode, take.id, take.take)
}
