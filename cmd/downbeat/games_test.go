package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func listGame(id, books, more string) string {
	return fmt.Sprintf("[[games]]\nid = %q\nbooks = %q\n%s\n", id, books, more)
}

func TestListedGamesHaveTheirOwnPages(t *testing.T) {
	books, other, foreign, page := smallBooks(t), t.TempDir(), smallBooks(t), t.TempDir()
	succeed(t, "book", "weigh", books, "--rtp", "0.94", "--out", other)
	succeed(t, "export", "--books", other, "--out", page)
	for path, text := range map[string]string{
		filepath.Join(foreign, "book-game.toml"): "version = 1\ngame = \"dice\"",
		filepath.Join(page, "index.html"):        "an export",
		filepath.Join(page, "notes.txt"):         "private",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	withPage := fmt.Sprintf("page = %q", page)
	settings := write(t, "server.toml", listGame("own", books, "")+listGame("exported", other, withPage)+listGame("dice", foreign, ""))
	url, stop := serve(t, "--config", settings, "--data", t.TempDir())
	defer stop()
	for path, want := range map[string]string{
		"/": "tops.js", "/games/own/": "tops.js", "/games/exported/": "an export", "/games/exported/notes.txt": "NOT_FOUND",
		"/games/dice/": "has no page", "/games/dice/fair/books": "digest",
	} {
		if got := get(t, url+path); !strings.Contains(got, want) {
			t.Errorf("%s is %.200s", path, got)
		}
	}
	for _, id := range []string{"own", "exported"} {
		var manifest struct{ Game string } // which names the page's records in the browser
		text := get(t, url+"/games/"+id+"/guide.json")
		if err := json.Unmarshal([]byte(text), &manifest); err != nil || manifest.Game != id {
			t.Errorf("the manifest of %s has %+v, %v", id, manifest, err)
		}
	}

	for want, games := range map[string]string{
		"was exported for other books":   listGame("a", books, withPage),
		"not a folder that export wrote": listGame("a", books, fmt.Sprintf("page = %q", books)),
		`game "b"`:                       listGame("a", books, "") + listGame("b", "absent", ""),
	} {
		fail(t, 1, want, "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--config", write(t, "server.toml", games))
	}
	fail(t, 2, "--books cannot go with",
		"serve", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--config", settings, "--books", books)
}
