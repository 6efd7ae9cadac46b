//go:build unix

package office_test

import (
	"encoding/csv"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// page is an answer, with ways to read it and to check it.
type page struct {
	t     testing.TB
	route string
	*httptest.ResponseRecorder
}

func (p page) is(status int) page {
	p.t.Helper()
	if p.Code != status {
		p.t.Fatalf("%s: got %d, want %d: %.400s", p.route, p.Code, status, p.text())
	}
	return p
}

func (p page) decode(into any) {
	p.t.Helper()
	if err := json.Unmarshal(p.Body.Bytes(), into); err != nil {
		p.t.Fatal(err)
	}
}

func (p page) cookie() *http.Cookie {
	p.t.Helper()
	cookie, err := http.ParseSetCookie(p.Header().Get("Set-Cookie"))
	if err != nil {
		p.t.Fatal(err)
	}
	return cookie
}

func (p page) document() *html.Node {
	document, _ := html.Parse(strings.NewReader(p.Body.String())) // any text parses
	return document
}

// text is what a reader sees, with each run of spaces as one.
func (p page) text() string {
	var text strings.Builder
	for node := range p.document().Descendants() {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		} else if node.Data == "td" || node.Data == "dd" || node.Data == "p" {
			text.WriteString(" ")
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func (p page) attributes(element, name string) (values []string) {
	for node := range p.document().Descendants() {
		for _, attribute := range node.Attr {
			if node.Data == element && attribute.Key == name {
				values = append(values, attribute.Val)
			}
		}
	}
	return values
}

func (p page) says(phrases ...string) page {
	p.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.text(), phrase) {
			p.t.Errorf("%s does not say %q: %s", p.route, phrase, p.text())
		}
	}
	return p
}

// lacks looks at the source, so that links and attributes count too.
func (p page) lacks(phrases ...string) page {
	p.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(p.Body.String(), phrase) {
			p.t.Errorf("%s has %q", p.route, phrase)
		}
	}
	return p
}

// rows reads CSV, each row by the names of its columns.
func (p page) rows() (rows []map[string]string) {
	p.t.Helper()
	text, marked := strings.CutPrefix(p.is(200).Body.String(), "\ufeff")
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		p.t.Fatalf("%s is not CSV with a byte order mark: %v", p.route, err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}
