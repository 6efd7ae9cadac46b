package site

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// pagePolicy allows no inline script or style, no eval, and nothing from another host. It has no frame-ancestors,
// since casinos show a game in a frame. A glTF loader fetches a model's own parts from blob: and data: addresses.
const pagePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
	"font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; connect-src 'self' data: blob:"

// picturePolicy lets an SVG have its own styles and fonts, and run nothing if it is opened as a page.
const picturePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

// SetPolicy gives the answer to a request for one of a game's files its content security policy.
// A page may connect to its own origin, and to the one server that its address names as rgs_url.
func SetPolicy(w http.ResponseWriter, r *http.Request) {
	policy := strings.TrimSpace(pagePolicy + " " + sourceOf(r.URL.Query().Get("rgs_url")))
	if path.Ext(r.URL.Path) == ".svg" {
		policy = picturePolicy
	}
	w.Header().Set("Content-Security-Policy", policy)
}

var plainHost = regexp.MustCompile(`^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*\.?(:[0-9]+)?$`)

// sourceOf returns a server's origin as a policy names it, or "" for what is no address.
// With no scheme it takes the page's, in a policy as in the shell.
func sourceOf(address string) string {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "//" + strings.TrimLeft(address, "/")
	}
	server, err := url.Parse(address)
	if err != nil {
		return ""
	}
	scheme, known := map[string]string{"": "", "http": "http://", "https": "https://"}[server.Scheme]
	switch {
	case known && plainHost.MatchString(server.Host):
		return scheme + server.Host
	case known && (strings.HasPrefix(server.Host, "[") || strings.Contains(server.Host, "_")):
		// A policy cannot spell an IPv6 address or an underscore, so only the port is held to.
		return scheme + strings.TrimSuffix("*:"+server.Port(), ":")
	}
	return ""
}
