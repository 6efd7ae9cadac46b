package office

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"
)

//go:embed templates office.css
var files embed.FS

// pages has each file of templates/pages inside the layout, by its name.
var pages = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"money": money, "count": count, "percent": percent, "duration": duration, "capital": capital,
		"when":      func(t time.Time) string { return t.UTC().Format(time.DateTime) },
		"exactly":   func(t time.Time) string { return t.UTC().Format(time.DateTime + ".000") },
		"date":      date,
		"playerURL": playerURL,
	}).ParseFS(files, "templates/*.html"))
	all := map[string]*template.Template{}
	paths, _ := fs.Glob(files, "templates/pages/*.html") // the pattern is sound
	for _, file := range paths {
		all[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, file))
	}
	return all
})

// notices are what a page may say has just been done. An address names one, and so cannot put its own words there.
var notices = map[string]string{
	"limit":     "The loss limit is set.",
	"no-limit":  "The loss limit is removed.",
	"exclusion": "The player is excluded.",
	"settle":    "The win is settled. If its credit is pending, reload this page to see whether a wallet has taken it.",
	"retry":     "A retry has been asked for. The wallet's answer shows below, once you reload this page.",
	"resolve":   "It is marked as resolved, and will not be sent again.",
}

// show answers with a page. All of it is made first, so that a failure leaves no half of one.
func (v *visit) show(status int, name string, content any) error {
	var text bytes.Buffer
	err := pages()[name].Execute(&text, struct {
		Visitor      pass
		Name, Notice string
		Form         url.Values
		Page         any
	}{v.pass, name, notices[v.field("done")], v.Form, content})
	if err != nil {
		return err
	}
	header := v.w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	switch status {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		header.Set("Retry-After", "1")
	}
	v.w.WriteHeader(status)
	_, _ = text.WriteTo(v.w) // a visitor who has gone cannot be told
	return nil
}

func (v *visit) goTo(address string) error {
	http.Redirect(v.w, v.Request, address, http.StatusSeeOther)
	return nil
}

// with returns a link to this page, with some keys of its query set to other values.
func (v *visit) with(keysAndValues ...string) string {
	query := v.URL.Query()
	query.Del("done")
	for i := 0; i < len(keysAndValues); i += 2 {
		query.Set(keysAndValues[i], keysAndValues[i+1])
	}
	return "?" + query.Encode()
}

func serveStyles(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "office.css") }

func playerURL(name string) string { return Root + "players/" + url.PathEscape(name) }

func roundURL(id int64) string { return fmt.Sprintf("%srounds/%d", Root, id) }

func date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// duration words a period in its largest whole unit.
func duration(d time.Duration) string {
	length, unit := time.Second, "second"
	for larger, name := range map[time.Duration]string{time.Minute: "minute", time.Hour: "hour", day: "day"} {
		if d%larger == 0 && larger > length {
			length, unit = larger, name
		}
	}
	if d == length {
		return unit
	}
	return fmt.Sprintf("%d %ss", d/length, unit)
}
