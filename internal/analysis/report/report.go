// Package report shows the same findings as text in a terminal, or as one
// HTML page that needs no other file.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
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
	// Parts are sections inside this one. A page sets them in columns, and links to their section from its top.
	Parts []Section
}

// Row is a line of a table.
type Row struct {
	Cells []string
	Fails bool
	// Total sets it off as the sum of the rows above.
	Total bool
}

// Add appends a plain row.
func (s *Section) Add(cells ...string) { s.Rows = append(s.Rows, Row{Cells: cells}) }

func (s Section) hasText() bool {
	return s.Notes != nil || s.Rows != nil || slices.ContainsFunc(s.Parts, Section.hasText)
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
			printable[i] = strings.Map(Harmless, cell)
		}
		if text := strings.Join(printable, "\t"); text != "" {
			fmt.Fprintln(out, text)
		}
	}
	var write func(sections []Section)
	write = func(sections []Section) {
		for _, section := range sections {
			if !section.hasText() {
				continue
			}
			fmt.Fprintln(out)
			line(section.Heading)
			for _, note := range section.Notes {
				line(note)
			}
			line(section.Command)
			if section.Rows != nil {
				line(section.Columns...)
			}
			for _, row := range section.Rows {
				line(row.Cells...)
			}
			write(section.Parts)
		}
	}
	line(r.Title)
	write(r.Sections)
	return out.Flush()
}

// Harmless is for [strings.Map], and keeps a name from steering a terminal or starting a line.
func Harmless(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return unicode.ReplacementChar
	}
	return r
}
