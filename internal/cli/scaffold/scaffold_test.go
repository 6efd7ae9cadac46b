package scaffold

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnyTitleGivesAName(t *testing.T) {
	for title, want := range map[string]string{
		"Lucky Drop": "lucky-drop", "  Café  Noir! ": "cafe-noir", "弹珠": "game-3f482c", "Ωmega": "mega-f787b0", "7 Up": "7-up",
		"Downbeat": "downbeat-game", "site": "site-game", "v2": "v2-game", "CON": "con-game",
		strings.Repeat("a", 49) + " b": strings.Repeat("a", 49),
	} {
		if got := nameOf(title); got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
	}
}

func TestThePlinkoIsShortAndHoldsNoOldName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Tom & Jo's <Drop>")
	if err := templates["book"].create(dir, "", io.Discard); err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "go.mod" || name == "go.sum" {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		all.Write(text)
		return err
	})
	if lines := strings.Count(all.String(), "\n"); err != nil || lines > 500 {
		t.Errorf("it has %d lines: %v", lines, err)
	}
	if strings.Contains(all.String(), "plinko") || !strings.Contains(all.String(), "<title>Tom &amp; Jo&#39;s &lt;Drop&gt;</title>") {
		t.Error("the game was not renamed")
	}
}

func TestOnlyTheProgramIsRenamed(t *testing.T) {
	files, err := templates["netplay"].files("../../..", "pong", "Pong")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		"README.md": "`docs/volley.md`", ".gitignore": "/pong\n/pong.exe\n", "main.go": `Main("pong"`, "internal/game/game.go": `"volley"`,
	} {
		if !strings.Contains(string(files[file].Data), want) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
}

func TestARefusalWritesNothing(t *testing.T) {
	full, absent := t.TempDir(), filepath.Join(t.TempDir(), "game")
	if err := os.WriteFile(filepath.Join(full, ".notes"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for message, call := range map[string][2]string{
		"is not empty":      {full, ""},
		"not a directory":   {filepath.Join(full, ".notes"), ""},
		"is not a checkout": {absent, full},
	} {
		if err := templates["book"].create(call[0], call[1], io.Discard); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
	entries, _ := os.ReadDir(full)
	if _, err := os.Stat(absent); len(entries) != 1 || err == nil {
		t.Error("something was written")
	}
}

func TestWhatAnExampleHasBuiltIsLeftOut(t *testing.T) {
	patterns := []string{"/plinko", "/books", "/*.replay"}
	for file, want := range map[string]bool{"plinko": true, "books/index.json": true, "a.replay": true, "site/books": false, "main.go": false} {
		if isBuilt(file, patterns) != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}
