package app_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAGamesWordingLiesOverTheShellsInTheManifest(t *testing.T) {
	game, out := dice("dice"), t.TempDir()
	books, site := booksOf(t, game), game.Site.(fstest.MapFS)
	site["wording/de.json"] = &fstest.MapFile{Data: []byte(`{"version": 1, "button.start": "Würfeln"}`)}
	expect(t, game, 0, "Wrote", "export", "--books", books, "--out", out)

	var manifest struct{ Wording map[string]map[string]any }
	check(t, json.Unmarshal([]byte(read(t, out, "guide.json")), &manifest))
	if german := manifest.Wording["de"]; german["button.start"] != "Würfeln" || german["button.rules"] != "Regeln" {
		t.Errorf("the German is %v", german)
	}
	if _, err := os.Stat(filepath.Join(out, "wording")); err == nil {
		t.Error("the catalogues were exported as files too")
	}

	site["wording/de.json"].Data = []byte(`{"version": 1, "button.strat": "Würfeln"}`)
	const refusal = `the game's Site: wording/de.json: "button.strat" is not a key`
	expect(t, game, 1, refusal, "export", "--books", books, "--out", out)
	expect(t, game, 1, refusal, "serve", "--books", books, "--addr", "127.0.0.1:0", "--data", t.TempDir())
}
