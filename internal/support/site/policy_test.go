package site

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

func TestAPageMayConnectOnlyToItsOwnServerAndTheOneItNames(t *testing.T) {
	for address, want := range map[string]string{
		"":                           "",
		"rgs.example.com":            " rgs.example.com",
		" 127.0.0.1:8080/path/ ":     " 127.0.0.1:8080",
		"HTTPS://rgs.example.com/a":  " https://rgs.example.com",
		"[::1]:8080":                 " *:8080",
		"//a.test:81":                " a.test:81",
		"*":                          "",
		"a.test; script-src *":       "",
		"a.test;script-src":          "",
		"a.test,b.test":              "",
		"ftp://a.test":               "",
		"a.test/\r\nSet-Cookie: a=b": "",
	} {
		w := httptest.NewRecorder()
		SetPolicy(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/?rgs_url="+url.QueryEscape(address), nil))
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.HasSuffix(policy, "; connect-src 'self' data: blob:"+want) || strings.Contains(policy, "unsafe-inline") {
			t.Errorf("for %q the policy is %s", address, policy)
		}
	}
}
