package app_test

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
)

func TestFlagsGoIntoTheSettingsThatAFolderKeeps(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game, "--seed", "18446744073709551615", "--rounds", "25", "--mode", "FANCY")
	want := strings.NewReplacer("seed = 1", "seed = -1", "rounds = 40", "rounds = 25").Replace(diceSettings)
	if got := read(t, dir, book.SettingsName); got != want {
		t.Errorf("the folder keeps\n%s", got)
	}
	again, usual := booksOf(t, game, "--config", filepath.Join(dir, book.SettingsName)), booksOf(t, game, "--rounds", "25")
	const rounds = "books_fancy.jsonl.zst"
	if read(t, again, rounds) != read(t, dir, rounds) || read(t, usual, rounds) == read(t, dir, rounds) {
		t.Error("the books do not follow the kept settings")
	}
	expect(t, game, 2, "--rounds must be from 2", "book", "generate", "--out", t.TempDir(), "--rounds", "1")
	slip := write(t, "prise = 4", t.TempDir(), "my.toml")
	expect(t, game, 1, `my.toml: line 1: unknown key "prise"`, "book", "generate", "--out", t.TempDir(), "--config", slip, "--seed", "2")
}

func TestVerifyAndExportHoldRoundsToTheKeptSettings(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	expect(t, game, 0, "plain: 40 rounds are sound; replayed from the settings", "book", "verify", dir)
	write(t, strings.Replace(diceSettings, "prize = 3", "prize = 4", 1), dir, book.SettingsName)
	expect(t, game, 1, "the rules pay 4x", "book", "verify", dir)
	expect(t, game, 1, "the rules pay 4x", "export", "--books", dir, "--out", t.TempDir())
	write(t, "prize = many", dir, book.SettingsName)
	expect(t, game, 1, book.SettingsName+": line 1", "book", "verify", dir)
	expect(t, game, 0, "files only", "book", "verify", dir, "--files-only")
}

func TestAFolderSaysWhoseItIs(t *testing.T) {
	ours, twin := dice("dice"), dice("twin") // the same maths and modes, under another name
	dir, weighed := booksOf(t, ours), t.TempDir()
	expect(t, twin, 0, "Wrote", "book", "weigh", dir, "--rtp", "0.9", "--out", weighed)
	for _, dir := range []string{dir, weighed} {
		expect(t, ours, 0, "replayed from the settings", "book", "verify", dir)
		expect(t, ours, 0, "Wins by face", "book", "stats", dir)
		expect(t, ours, 0, "3x", "book", "find", dir, "--face", "six")

		expect(t, twin, 0, "checked as files only", "book", "verify", dir)
		expect(t, twin, 0, `"kinds": []`, "book", "stats", dir, "--json")
		expect(t, twin, 0, "game=dice&", "book", "find", dir)
		expect(t, twin, 0, "Rounds found: 0", "book", "find", dir, "--face", "six")
		for _, args := range [][]string{
			{"audit", dir},
			{"perform", dir, "--mode", "plain", "--id", "1"},
			{"export", "--books", dir, "--out", t.TempDir()},
		} {
			expect(t, twin, 1, "holds the books of another game, dice", args...)
		}
	}
}

func TestAFolderThatDoesNotSayGoesByItsSettingsOrModes(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	check(t, os.Remove(filepath.Join(dir, "book-game.toml")))
	expect(t, game, 0, "replayed from the settings", "book", "verify", dir)
	check(t, os.Remove(filepath.Join(dir, book.SettingsName)))
	expect(t, game, 0, "replayed from the default settings", "book", "verify", dir)

	renamed := strings.NewReplacer(`"plain"`, `"one"`, `"fancy"`, `"two"`).Replace(read(t, dir, "index.json"))
	write(t, renamed, dir, "index.json")
	expect(t, game, 0, "one: 40 rounds are sound; checked as files only", "book", "verify", dir)
	expect(t, game, 0, "80 of 80", "audit", dir) // its rounds can still be read
}

func TestAStatementIsReadAsEditorsSaveIt(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	if got, want := read(t, dir, "book-game.toml"), "# Whose books this folder holds.\nversion = 1\ngame = 'dice'\n"; got != want {
		t.Errorf("version 1 is\n%s", got)
	}
	write(t, "\ufeffversion = 1\r\nGame = \"dice\"\r\n", dir, "book-game.toml")
	expect(t, game, 0, "replayed from the settings", "book", "verify", dir)
	for text, message := range map[string]string{
		"version = 2\ngame = 'dice'": "from a later release",
		"version = 1":                "must be 1 to 64 letters",
		"game = dice":                "book-game.toml: line 1",
	} {
		write(t, text, dir, "book-game.toml")
		expect(t, game, 1, message, "book", "verify", dir)
	}
}

func TestAFolderWithThisGamesSettingsIsItsOwnEvenWithASlipInThem(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	check(t, os.Remove(filepath.Join(dir, "book-game.toml")))
	write(t, strings.NewReplacer(`"plain"`, `"one"`, `"fancy"`, `"two"`).Replace(read(t, dir, "index.json")), dir, "index.json")
	expect(t, game, 0, "Wins by face", "book", "stats", dir)
	write(t, "bogus = 1\n"+diceSettings, dir, book.SettingsName)
	expect(t, game, 1, `unknown key "bogus"`, "book", "verify", dir)
	expect(t, game, 0, "80 of 80", "audit", dir) // as a folder of the first release could be
	plainest := game
	plainest.Settings = "version = 1\nseed = 1\nrounds = 40"
	expect(t, plainest, 0, "holds the books of another game", "book", "verify", dir)
	write(t, "bogus = 1", dir, book.SettingsName)
	expect(t, game, 0, "holds the books of another game", "book", "verify", dir)
}

// withModes changes each of a game's modes as it is loaded.
func withModes(game app.Game, change func(*app.Mode)) app.Game {
	game.Load = func(text []byte) (app.Maths, error) {
		maths, err := loadDice(text)
		for i := range maths.Modes {
			change(&maths.Modes[i])
		}
		return maths, err
	}
	return game
}

func TestRoundsThatBreakTheRulesAreNoticedWithNoVerify(t *testing.T) {
	stricter := withModes(dice("dice"), func(mode *app.Mode) { mode.Check = func(book.Round) error { return errors.New("loaded die") } })
	out := filepath.Join(t.TempDir(), "books")
	expect(t, stricter, 1, "x: loaded die", "book", "generate", "--out", out)
	if _, err := os.Stat(out); err == nil {
		t.Error("the books were written")
	}
	messages := serve(t, stricter, "--data", t.TempDir(), "--books", booksOf(t, dice("dice"))).stop()
	if !strings.Contains(messages, "warning: the books do not follow this build's rules") {
		t.Errorf("got %s", messages)
	}
}

func TestSettingsAreReadExactly(t *testing.T) {
	var s struct {
		Pays []app.Multiple `toml:"the_pays"`
		RTP  *big.Rat
	}
	check(t, app.DecodeSettings([]byte("the_pays = [60, 0.1, 1_000]\nrtp = 0.965"), &s, 1))
	if got := fmt.Sprint(s.Pays, s.RTP, uint64(s.Pays[0].Multiple)); got != "[60 0.1 1000] 193/200 6000" {
		t.Errorf("got %s", got)
	}
	for want, err := range map[string]error{
		"whole hundredths": app.DecodeSettings([]byte("the_pays = [0.125]"), &s, 1),
		"use app.Multiple": app.DecodeSettings(nil, &struct {
			Lines []struct{ Pay *book.Multiple }
		}{}, 1),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASlipInADescriptionIsNamed(t *testing.T) {
	game := withModes(dice("dice"), func(mode *app.Mode) { mode.Details = map[string]any{"cost": 1} })
	expect(t, game, 1, `the detail "cost" is the shell's own`, "book", "generate", "--out", t.TempDir())
	game.Kinds.Name = "mode"
	expect(t, game, 1, `its Kinds.Name is "mode"`, "--version")
}
