package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/fair"
)

const bonbon = "../../examples/themes/bonbon"

// filesOf returns the content of each file under a folder, by its path from there.
func filesOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = read(t, dir, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAThemedExportHasNoneOfOurBranding(t *testing.T) {
	books, out, starter := smallBooks(t), t.TempDir(), filepath.Join(t.TempDir(), "new")
	succeed(t, "theme", "init", starter)

	// Each export replaces the one before, and takes away its files.
	for _, c := range []struct{ theme, title, top string }{{bonbon, "Bonbon Brawl", "Biscuit"}, {starter, "My Game", "Attack"}} {
		succeed(t, "export", "--books", books, "--out", out, "--theme", c.theme)
		files := filesOf(t, out)
		for name, content := range files {
			if filepath.Ext(name) == ".wasm" {
				content = strings.ReplaceAll(content, "example.com/downbeat", "") // Go's table of its functions
			}
			if text := strings.ToLower(name + content); strings.Contains(text, "downbeat") || strings.Contains(text, `"beat")`) {
				t.Errorf("with %s, %s has our name", c.title, name)
			}
		}
		var manifest struct {
			Game    string
			Wording map[string]map[string]any
		}
		if err := json.Unmarshal([]byte(files["guide.json"]), &manifest); err != nil {
			t.Fatal(err)
		}
		if manifest.Game != "game-"+fair.Hash("downbeat")[:12] || manifest.Wording["en"]["name.top.Attack"] != c.top {
			t.Errorf("the records' key is %q, and the first top %q", manifest.Game, manifest.Wording["en"]["name.top.Attack"])
		}
		hasModels := c.theme == bonbon
		if !strings.Contains(files["index.html"], "<title>"+c.title+"</title>") || files["tile-art/foreground.png"] == "" ||
			(files["theme-models.js"] != "") != hasModels || (files["theme/models-bowl.glb"] != "") != hasModels {
			t.Errorf("with %s there are %d files, and the page is %s", c.title, len(files), files["index.html"])
		}
	}
	succeed(t, "export", "--books", books, "--out", out)
	for name := range filesOf(t, out) {
		if strings.HasPrefix(name, "theme") || strings.HasPrefix(name, "tile-art") {
			t.Errorf("an export with no theme has %s", name)
		}
	}
}

func TestABadThemeStopsACommandBeforeItWritesAnything(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	lost := filepath.Dir(write(t, "theme.toml", "version = 1\ntitle = 'T'\nmodels.bowl = 'dish.glb'"))
	misworded := filepath.Dir(write(t, "theme.toml", "version = 1\ntitle = 'T'"))
	if err := os.Symlink(filepath.Dir(write(t, "en.json", `{"version":1}`)), filepath.Join(misworded, "wording")); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{{"export", "--out", out}, {"serve", "--addr", "127.0.0.1:0", "--data", out}} {
		fail(t, 1, "dish.glb (models.bowl): there is no such file", append(command, "--theme", lost)...)
		fail(t, 1, "wording", append(command, "--theme", misworded)...)
		fail(t, 1, "theme.toml: there is no such file", append(command, "--theme", t.TempDir())...)
		fail(t, 2, "--theme needs a folder", append(command, "--theme", "")...)
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a refused command made its folder")
	}
	fail(t, 1, "is not empty", "theme", "init", lost)
}
