package main

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportHasItsBooksRules(t *testing.T) {
	books, out := filepath.Join(t.TempDir(), "books"), filepath.Join(t.TempDir(), "my site", "v1")
	config := write(t, "game.toml", "version = 1\nrtp = 0.962\n[archetypes.defense]\nguardPercent = 30")
	succeed(t, "book", "generate", "--out", books, "--config", config, "--rounds", "60", "--mode", "melee_defense")
	succeed(t, "export", "--books", books, "--out", out)

	var described struct {
		Modes []struct {
			Format, Archetype string
			Tops, MaxWin      int
			RTP               float64
		}
		Rules struct {
			Builds map[string]struct{ Guard int }
		}
	}
	if err := json.Unmarshal([]byte(read(t, out, "guide.json")), &described); err != nil {
		t.Fatal(err)
	}
	mode := described.Modes[0]
	if len(described.Modes) != 1 || mode.Format != "melee" || mode.Archetype != "Defense" || mode.Tops != 4 ||
		math.Abs(mode.RTP-0.962) > 1e-9 || mode.MaxWin != 10000 || described.Rules.Builds["Defense"].Guard != 30 {
		t.Errorf("got %+v and %+v", described.Modes, described.Rules)
	}
	if _, err := os.Stat(filepath.Join(out, "studio.html")); err == nil {
		t.Error("players are given the studio")
	}
}

func TestAnExportReplacesOnlyItsOwnKind(t *testing.T) {
	books := smallBooks(t)
	out := filepath.Dir(write(t, "index.html", "my home page"))
	fail(t, 1, "index.html is not from an export", "export", "--books", books, "--out", out)
	if entries, _ := os.ReadDir(out); len(entries) != 1 || read(t, out, "index.html") != "my home page" {
		t.Errorf("the refused export left %v", entries)
	}
	succeed(t, "export", "--books", books, "--out", out, "--force")
	succeed(t, "export", "--books", books, "--out", out)
	if !strings.Contains(read(t, out, "index.html"), "tops.js") {
		t.Error("the page was not written")
	}
}

func TestAnExportNeedsBooksThatItCanExplain(t *testing.T) {
	books, out := smallBooks(t), filepath.Join(t.TempDir(), "site")
	if err := os.Remove(filepath.Join(books, "book-settings.toml")); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, "has no book-settings.toml", "export", "--books", books, "--out", out)
	fail(t, 1, "index.json", "export", "--books", t.TempDir(), "--out", out)
	fail(t, 2, `"out" not set`, "export")
	if _, err := os.Stat(out); err == nil {
		t.Error("a refused export made its folder")
	}
}

func TestAReleasedFolderWithARenamedModeIsStillPlayed(t *testing.T) {
	books, out := smallBooks(t), t.TempDir()
	index := strings.NewReplacer(`"duel_attack"`, `"base"`, `"melee_defense"`, `"bonus"`).Replace(read(t, books, "index.json"))
	err := errors.Join(os.Remove(filepath.Join(books, "book-game.toml")), os.WriteFile(filepath.Join(books, "index.json"), []byte(index), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	succeed(t, "export", "--books", books, "--out", out)
	got := decode[struct{ Modes []map[string]any }](t, read(t, out, "guide.json")).Modes
	if len(got) != 2 || got[1]["format"] != "bonus" || got[1]["archetype"] != "Defense" || got[1]["tops"] != 4.0 {
		t.Errorf("got %v", got)
	}
}
