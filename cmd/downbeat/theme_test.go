package main

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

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

// worded starts a theme, and gives it catalogues: their tags and their members in turn.
func worded(t *testing.T, catalogues ...string) string {
	t.Helper()
	dir := filepath.Dir(write(t, "theme.toml", "version = 1\ntitle = 'T'\nlegal = 'Ours'"))
	files := fstest.MapFS{}
	for pair := range slices.Chunk(catalogues, 2) {
		files["Wording/"+pair[0]+".json"] = &fstest.MapFile{Data: []byte(`{"version":1,` + pair[1] + "}")}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAThemedExportTranslatesItsLegalNoticeAndSaysWhatItLacks(t *testing.T) {
	out := t.TempDir()
	dir := worded(t, "fr", `"disclaimer.legal":"À nous"`, "en", `"button.start":"Bet now"`)
	got := run(t.Context(), "export", "--books", smallBooks(t), "--out", out, "--theme", dir)
	for _, want := range []string{
		"[models] bowl, launcher, blade, ratchet, bit;", "fall back on English", "old way in de, es, pt: button.start\n", "json: button.start (Bet)\n",
	} {
		if got.status != 0 || !strings.Contains(got.stderr, want) || strings.Count(got.stderr, "warning:") != 4 {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
	var manifest struct{ Wording map[string]map[string]any }
	if err := json.Unmarshal([]byte(read(t, out, "guide.json")), &manifest); err != nil {
		t.Fatal(err)
	}
	for tag, want := range map[string]any{"en": "Ours", "fr": "À nous", "de": nil} { // German falls back on English
		if legal := manifest.Wording[tag]["disclaimer.legal"]; legal != want {
			t.Errorf("in %s the notice is %v", tag, legal)
		}
	}
}

func TestANameForNoModeIsRefused(t *testing.T) {
	books, out := smallBooks(t), filepath.Join(t.TempDir(), "out")
	for _, mode := range []string{"Duel", "mellee", "duel_attack", "Attack"} {
		dir, want := worded(t, "fr", `"name.mode.`+mode+`":"Rixe"`), `fr.json: "name.mode.`+mode+`" names no mode; those of the books are duel`
		fail(t, 1, want, "export", "--books", books, "--out", out, "--theme", dir)
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Second) // a server that starts would never end
		got := run(ctx, "serve", "--books", books, "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--theme", dir)
		stop()
		if got.status != 1 || !strings.Contains(got.stderr, want) {
			t.Fatalf("serve: got %+v, want %q", got, want)
		}
	}
}

func TestANewThemesEnglishIsAWholeCatalogueOnceItIsRenamed(t *testing.T) {
	dir := t.TempDir()
	succeed(t, "theme", "init", dir)
	if english := read(t, dir, "wording", "all-english.txt"); !strings.Contains(english, `"button.start": "Launch"`) {
		t.Errorf("the English is %.200s", english)
	}
	if err := os.Rename(filepath.Join(dir, "wording", "all-english.txt"), filepath.Join(dir, "wording", "fr.json")); err != nil {
		t.Fatal(err)
	}
	got := run(t.Context(), "export", "--books", smallBooks(t), "--out", t.TempDir(), "--theme", dir)
	if got.status != 0 || strings.Count(got.stderr, "warning:") != 1 || !strings.Contains(got.stderr, "left as the game has them") {
		t.Errorf("got %+v", got)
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
