package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
)

func regenerates(t *testing.T, game app.Game, dir string) {
	t.Helper()
	again := booksOf(t, game, "--config", filepath.Join(dir, book.SettingsName))
	files, err := os.ReadDir(dir)
	check(t, err)
	for _, file := range files {
		if read(t, again, file.Name()) != read(t, dir, file.Name()) {
			t.Errorf("%s differs, from\n%s", file.Name(), read(t, dir, book.SettingsName))
		}
	}
}

func TestAReweighedFoldersSettingsGiveItsOwnBytes(t *testing.T) {
	game := dice("dice")
	dir, once, twice := booksOf(t, game), t.TempDir(), t.TempDir()
	expect(t, game, 0, "2 modes weighed", "book", "weigh", dir, "--rtp", "9/10", "--out", once)
	regenerates(t, game, once)

	const targets = "[modes.PLAIN]\nrtp = { min = 0.92, max = '95%' }\n" +
		"[[modes.PLAIN.groups]]\nname = '\"one\" ]] ü'\nkey = { id = 1 }\nchance = '1/99.5'\n"
	file := write(t, targets, t.TempDir(), "targets.toml")
	expect(t, game, 0, "1 in 99.5", "book", "weigh", once, "--targets", file, "--out", twice)
	regenerates(t, game, twice)
	expect(t, game, 0, "replayed from the settings", "book", "verify", twice)

	// This is version 1 of the record.
	const record = "\n[[reweighed]]\nversion = 1\nmodes = ['plain', 'fancy']\nrtp = '9/10'\n"
	kept := read(t, twice, book.SettingsName)
	if !strings.Contains(kept, record) {
		t.Errorf("the folder keeps\n%s", kept)
	}
	for slip, want := range map[string]string{"'fancy']": "'fansy']", "version = 1\nmodes": "version = 2\nmodes"} {
		config := write(t, strings.Replace(kept, slip, want, 1), t.TempDir(), "game.toml")
		expect(t, game, 1, "game.toml: [[reweighed]]", "book", "generate", "--config", config, "--out", t.TempDir())
	}
}

func TestTheFirstReleasesNoteOfAWeighingIsFollowed(t *testing.T) {
	game, weighed := dice("dice"), t.TempDir()
	expect(t, game, 0, "Wrote", "book", "weigh", booksOf(t, game), "--rtp", "90%", "--mode", "fancy", "--out", weighed)
	write(t, diceSettings+"\n# The weights were then moved by: dice book weigh --rtp 90% --mode fancy\n", weighed, book.SettingsName)
	regenerates(t, game, weighed)
}

func TestAGroupSelectsByTheGamesKinds(t *testing.T) {
	game, weighed := dice("dice"), t.TempDir()
	dir := booksOf(t, game)
	file := write(t, "[[modes.plain.groups]]\nname = 'sixes'\nkind = 'Six'\nchance = '1 in 7'", t.TempDir(), "targets.toml")
	expect(t, game, 0, "1 in 7", "book", "weigh", dir, "--targets", file, "--out", weighed)
	regenerates(t, game, weighed)
	expect(t, game, 0, "1 in 7", "book", "stats", weighed, "--targets", file)
	tampered := t.TempDir()
	check(t, os.CopyFS(tampered, os.DirFS(weighed)))
	write(t, read(t, dir, "lookUpTable_plain_0.csv"), tampered, "lookUpTable_plain_0.csv")
	expect(t, game, 0, `in plain chance of "sixes" is 0.`, "export", "--books", tampered, "--out", t.TempDir())
	expect(t, dice("twin"), 1, "own game's program", "book", "weigh", dir, "--targets", file, "--out", t.TempDir())
	expect(t, game, 0, `no longer held: "sixes"`, "book", "weigh", weighed, "--rtp", "0.9", "--out", t.TempDir())
}

func TestWeighSaysWhatItStarves(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	expect(t, game, 0, "in plain the maximum win went from 1 in", "book", "weigh", dir, "--rtp", "0.0001", "--out", t.TempDir())
	file := write(t, "[modes.plain]\nhitRate = '1/7'", t.TempDir(), "targets.toml")
	expect(t, game, 0, "as no target holds it", "book", "weigh", dir, "--targets", file, "--out", t.TempDir())
	expect(t, game, 1, "no targets for the mode fancy", "book", "weigh", dir, "--targets", file, "--mode", "fancy", "--out", t.TempDir())
	expect(t, game, 2, "targets", "book", "weigh", dir, "--targets", file, "--rtp", "0.9", "--out", t.TempDir())
	expect(t, game, 2, "targets", "book", "weigh", dir, "--out", t.TempDir())
}
