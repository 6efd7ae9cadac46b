package lobby

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/replay"
)

func TestMatchesAreFewAndWellNamed(t *testing.T) {
	handler := New(t.Context(), fstest.MapFS{"arena.html": {}}, slog.New(slog.DiscardHandler))
	get := func(path, upgrade string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
		r.Header.Set("Upgrade", upgrade)
		handler.ServeHTTP(w, r)
		return w
	}
	for i := range mostMatches {
		get(fmt.Sprint("/matches/", i), "websocket")
	}
	for _, c := range []struct {
		path, upgrade string
		status        int
	}{
		{"/", "", http.StatusOK},
		{"/matches/one-more", "websocket", http.StatusServiceUnavailable},
		{"/matches/a%20b", "websocket", http.StatusBadRequest},
		{"/matches/0", "", http.StatusBadRequest},
		{"/matches/one-more/replay", "", http.StatusNotFound},
	} {
		if got := get(c.path, c.upgrade).Code; got != c.status {
			t.Errorf("%s has the status %d, want %d", c.path, got, c.status)
		}
	}
	for range 2 { // saving does not end the recording
		saved, err := replay.Read(get("/matches/0/replay", "").Body)
		if err != nil || replay.Verify(arena.Game(), saved) != nil {
			t.Errorf("the saved match is %+v: %v", saved, err)
		}
	}
}
