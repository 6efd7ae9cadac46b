//go:build !js

package ws_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"example.com/downbeat/netplay/ws"
)

func TestAListenerTakesItsOwnPagesAndAnyOthersThatAreGiven(t *testing.T) {
	server := httptest.NewServer(ws.NewListener("*.example.com"))
	defer server.Close()
	for origin, want := range map[string]bool{server.URL: true, "https://play.example.com": true, "https://example.org": false} {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
		conn, _, err := websocket.Dial(t.Context(), server.URL, options) //nolint:bodyclose // the library closes it
		if accepted := err == nil; accepted != want {
			t.Errorf("a page of %s got the error %v", origin, err)
		}
		if conn != nil {
			_ = conn.CloseNow()
		}
	}
}
