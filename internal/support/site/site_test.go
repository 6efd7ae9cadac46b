package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheGameIsSentCompressedAndOnlyOnce(t *testing.T) {
	program := strings.Repeat("wasm", 1000)
	files := New(fstest.MapFS{"tops.wasm": {Data: []byte(program)}}, "")
	get := func(header, value string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/tops.wasm", nil)
		r.Header.Set("Accept-Encoding", "gzip")
		r.Header.Set(header, value)
		if !files.Serve(w, r) {
			t.Fatal("it was not served")
		}
		return w
	}
	for _, accepted := range []string{"identity", "gzip;q=0"} {
		if plain := get("Accept-Encoding", accepted); plain.Body.String() != program {
			t.Errorf("a client that accepts %s got %d bytes", accepted, plain.Body.Len())
		}
	}
	packed := get("Accept-Encoding", "gzip, br")
	unpacker, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(unpacker)
	if err != nil || string(got) != program || packed.Header().Get("Content-Type") != "application/wasm" {
		t.Errorf("got %d bytes, %v and %v", len(got), err, packed.Header())
	}
	if part := get("Range", "bytes=900-903"); part.Body.String() != "wasm" {
		t.Errorf("a range got status %d and %q", part.Code, part.Body)
	}
	if again := get("If-None-Match", packed.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("a browser that has the file got status %d", again.Code)
	}
}

func TestFilesAreServedFromAnyDepthAndFoldersAreNot(t *testing.T) {
	files := New(fstest.MapFS{
		"index.html":              {Data: []byte("home")},
		"assets/sounds/click.txt": {Data: []byte("click")},
	}, "index.html")
	for path, want := range map[string]string{
		"/": "home", "/index.html": "home", "/assets/sounds/click.txt": "click",
		"/assets": "", "/assets/": "", "/assets/sounds/": "", "/click.txt": "", "/assets/../index.html": "",
	} {
		w := httptest.NewRecorder()
		served := files.Serve(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		if served != (want != "") || w.Body.String() != want {
			t.Errorf("%s: served is %v, with %q", path, served, w.Body)
		}
	}
}
