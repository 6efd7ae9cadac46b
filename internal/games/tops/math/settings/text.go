package settings

import (
	"bytes"
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"example.com/downbeat/book"
)

// A folder keeps this text, so what it gives for version 1 must not change.
//
//go:embed settings.toml.tmpl
var layout string

// Text returns the file in full, with its comments.
func (s Settings) Text() []byte {
	functions := template.FuncMap{
		"number":  decimal,
		"figure":  func(figure book.Figure) string { return rangeText(book.Exactly(figure)) },
		"span":    rangeText,
		"key":     func(key string, value any) string { return fmt.Sprintf("%-26s", fmt.Sprint(key, " = ", value)) },
		"targets": func(f Format) string { return strings.TrimSpace(string(f.ownTargets().TOML(""))) },
		"group":   groupText,
	}
	var text bytes.Buffer
	if err := template.Must(template.New("settings").Funcs(functions).Parse(layout)).Execute(&text, s); err != nil {
		panic(err) // the layout and the type disagree
	}
	return text.Bytes()
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func rangeText(r book.Range) string {
	return strings.TrimSpace(strings.TrimPrefix(string(book.Targets{RTP: r}.TOML("")), "rtp ="))
}

func groupText(g book.Group) string {
	return strings.TrimSpace(string(book.Targets{Groups: []book.Group{g}}.TOML("formats")))
}
