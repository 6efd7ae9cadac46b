package report_test

import (
	"errors"
	"strings"
	"testing"

	"gonum.org/v1/plot/plotter"

	"example.com/downbeat/internal/analysis/chart"
	"example.com/downbeat/internal/analysis/report"
)

func TestNamesStayText(t *testing.T) {
	const name = "</text></svg><b>bold\x1b[2J"
	plot := chart.New(name, name, name)
	plot.Line(name, chart.Colour(0), plotter.XYs{{X: 0, Y: 0}, {X: 1, Y: 1}})
	r := report.Report{Title: name, Sections: []report.Section{{
		Heading: name, Notes: []string{name}, Command: name, Columns: []string{name},
		Rows: []report.Row{{Cells: []string{name}}}, Pictures: []chart.Picture{chart.Later(func() chart.Plot { return plot })},
	}}}
	var page, text strings.Builder
	if err := errors.Join(r.WriteHTML(&page), r.WriteText(&text)); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(page.String(), "<b>") || strings.Count(page.String(), "&lt;b&gt;bold") != 11 {
		t.Errorf("the page is %s", &page)
	}
	if strings.Contains(text.String(), "\x1b") || strings.Count(text.String(), "<b>bold") != 6 {
		t.Errorf("the text is %q", &text)
	}
}
