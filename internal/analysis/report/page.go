package report

import (
	_ "embed"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/downbeat/internal/analysis/chart"
)

//go:embed report.html
var page string

// WriteHTML writes the report as a page.
func (r Report) WriteHTML(w io.Writer) error {
	functions := template.FuncMap{"svg": inline, "figures": figures, "linked": linked}
	return template.Must(template.New("report").Funcs(functions).Parse(page)).Execute(w, r)
}

func inline(picture chart.Picture) (template.HTML, error) {
	var document strings.Builder
	err := picture.Write(&document, "svg")
	_, element, _ := strings.Cut(document.String(), "<svg")
	return template.HTML("<svg" + element), err // the SVG writer escapes its labels
}

var figure = regexp.MustCompile(`^([-+]?\d|[×÷] |from 0$|never$|$)`)

// figures returns the columns that hold only figures, which are set to the right. The first holds names.
func figures(s Section) map[int]bool {
	columns := map[int]bool{}
	for i := 1; i < len(s.Columns); i++ {
		hasWords := func(row Row) bool { return i < len(row.Cells) && !figure.MatchString(row.Cells[i]) }
		columns[i] = !slices.ContainsFunc(s.Rows, hasWords)
	}
	return columns
}

// linked reports whether the page is long enough for links to its sections.
func linked(r Report) bool {
	count := 0
	for _, section := range r.Sections {
		if section.Parts != nil {
			count++
		}
	}
	return count > 1
}
