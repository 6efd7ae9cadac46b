//go:build unix

package office_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
)

// browser is one that has signed in.
type browser struct {
	*casino
	cookie, key string
}

var navigating = []string{
	"Sec-Fetch-Mode", "navigate", "Sec-Fetch-Dest", "document", "Sec-Fetch-Site", "same-origin",
	"Content-Type", "application/x-www-form-urlencoded",
}

func form(namesAndValues ...string) string {
	values := url.Values{}
	for i := 0; i < len(namesAndValues); i += 2 {
		values.Set(namesAndValues[i], namesAndValues[i+1])
	}
	return values.Encode()
}

func (c *casino) signIn(token, name string) browser {
	cookie := c.send("POST /office/sign-in", form("token", token, "name", name), navigating...).is(303).cookie()
	b := browser{casino: c, cookie: cookie.Name + "=" + cookie.Value}
	b.key = b.get("/office/").attributes("input", "value")[1] // the first is the search box
	return b
}

func (b browser) visit(route, body string, headers ...string) page {
	return b.send(route, body, slices.Concat(navigating, []string{"Cookie", b.cookie}, headers)...)
}

func (b browser) get(path string) page { return b.visit("GET "+path, "") }

// submit sends a form, and follows it to the next page.
func (b browser) submit(path string, fields ...string) page {
	answer := b.visit("POST "+path, form(append(fields, "key", b.key)...))
	if answer.Code == http.StatusSeeOther {
		return b.get(answer.Header().Get("Location"))
	}
	return answer
}

func roundPath(id int64) string { return fmt.Sprint("/office/rounds/", id) }
