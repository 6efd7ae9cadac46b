// Package report shows the same findings as text in a terminal, or as one
// HTML page that needs no other file.
package report

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"example.com/downbeat/internal/analysis/chart"
)

// Report is a title over some sections. Its strings are plain text, whoever wrote them.
type Report struct {
	Title    string
	Sections []Section
}

// Section shows those of its parts that are set, in this order.
type Section struct {
	Heading string
	Notes   []string
	Command string
	Columns []string
	Rows    []Row
	// Pictures are left out of text.
	Pictures []chart.Picture
}

// Row is a line of a table.
type Row struct {
	Cells []string
	Fails bool
}

// Write gives findings in a format: "text" or "html" for the report, and "json" for the summary.
func Write(w io.Writer, format string, r Report, summary any) error {
	switch format {
	case "json":
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(summary)
	case "html":
		return r.WriteHTML(w)
	default:
		return r.WriteText(w)
	}
}

// WriteText writes the report for a terminal.
func (r Report) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := func(cells ...string) {
		printable := make([]string, len(cells))
		for i, cell := range cells {
			printable[i] = strings.Map(harmless, cell)
		}
		if text := strings.Join(printable, "\t"); text != "" {
			fmt.Fprintln(out, text)
		}
	}
	line(r.Title)
	for _, section := range r.Sections {
		if section.Notes == nil && section.Rows == nil {
			continue
		}
		fmt.Fprintln(out)
		line(section.Heading)
		for _, note := range section.Notes {
			line(note)
		}
		line(section.Command)
		line(section.Columns...)
		for _, row := range section.Rows {
			line(row.Cells...)
		}
	}
	return out.Flush()
}

// harmless keeps a name from steering the terminal.
func harmless(r rune) rune {
	if unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}

//go:embed report.html
var page string

// WriteHTML writes the report as a page.
func (r Report) WriteHTML(w io.Writer) error {
	return template.Must(template.New("report").Funcs(template.FuncMap{"svg": inline}).Parse(page)).Execute(w, r)
}

func inline(picture chart.Picture) (template.HTML, error) {
	var document strings.Builder
	err := picture.Write(&document, "svg")
	_, element, _ := strings.Cut(document.String(), "<svg")
	return template.HTML("<svg" + element), err // the SVG writer escapes its labels
}
