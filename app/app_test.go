package app_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/adrg/xdg"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
)

func TestACommandNamesThePartThatItLacks(t *testing.T) {
	bare, dir, out := app.Game{Name: "dice"}, booksOf(t, dice("dice")), filepath.Join(t.TempDir(), "out")
	round := []string{"perform", dir, "--mode", "plain", "--id", "1"}
	expect(t, bare, 1, "has no Settings", "book", "settings")
	expect(t, bare, 1, "has no Load", "book", "generate", "--out", out)
	expect(t, bare, 1, "has no Load", "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	expect(t, bare, 1, "has no Perform", round...)
	expect(t, bare, 1, "has no Perform", "audit", dir)
	expect(t, bare, 1, "has no Site", "export", "--books", dir, "--out", out)
	expect(t, bare, 0, "checked as files only", "book", "verify", dir)
	expect(t, dice("dice"), 1, "has no Performance.Plot", append(round, "--plot", out+".svg")...)
	expect(t, app.Game{Name: "My Game"}, 1, "must be 1 to 64 lower-case", "--help")
}

func TestAGameAddsCommands(t *testing.T) {
	game := dice("dice")
	game.Commands = []command.Command{{
		Name: "book greet", Args: []string{"NAME"},
		Define: func(flags *flag.FlagSet) command.Action {
			times := flags.Int("times", 1, "how often")
			return func(_ context.Context, args []string, stdout, _ io.Writer) error {
				if *times < 0 {
					return command.Misuse(errors.New("--times is negative"))
				}
				_, err := fmt.Fprint(stdout, strings.Repeat(args[0], *times))
				return err
			}
		},
	}}
	game.Commands = append(game.Commands, command.Command{Name: "book", Summary: "Books, and greetings"})
	expect(t, game, 0, "Books, and greetings", "--help")
	expect(t, game, 0, "hoho", "book", "greet", "ho", "--times", "2")
	expect(t, game, 2, "negative\nRun 'dice book greet --help'", "book", "greet", "ho", "--times", "-1")
	expect(t, game, 2, "accepts 1 arg", "book", "greet")
	expect(t, game, 0, "dice version v", "--version")
}

func TestTwoGamesShareNothing(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	for _, name := range []string{"dice", "twin"} {
		running := serve(t, dice(name))
		if running.greeting != "Play at" || running.gameID(t) != name || running.call(t, "/", "") != "the page of "+name {
			t.Errorf("%s is served as %q", name, running.gameID(t))
		}
		if manifest := running.call(t, "/guide.json", ""); !strings.Contains(manifest, `"game":"`+name+`"`) {
			t.Errorf("the manifest is %s", manifest)
		}
		running.stop()
		expect(t, dice(name), 0, "1 players", "ledger", "check")
	}
	theirs := []string{"serve", "--addr", "127.0.0.1:0", "--data", filepath.Join(xdg.DataHome, "dice")}
	expect(t, dice("twin"), 1, "each game needs a data folder of its own", theirs...)
	twinBooks := booksOf(t, dice("twin"))
	expect(t, dice("twin"), 1, "--take-over", append(theirs, "--books", twinBooks)...)
	expect(t, dice("dice"), 1, "needs this game's own books", append(theirs, "--books", twinBooks, "--take-over")...)
	damaged := booksOf(t, dice("twin"))
	write(t, "damage", damaged, "books_plain.jsonl.zst")
	expect(t, dice("twin"), 1, "books_plain", append(theirs, "--books", damaged, "--take-over")...)
	serve(t, dice("dice"), theirs[3:]...).stop() // neither of those has taken it
	serve(t, dice("twin"), append(theirs[3:], "--books", twinBooks, "--take-over")...).stop()

	unstated := booksOf(t, dice("dice"))
	check(t, os.Remove(filepath.Join(unstated, "book-game.toml")))
	fresh := []string{"--data", t.TempDir(), "--books", unstated}
	serve(t, app.Game{Name: "one"}, fresh...).stop()
	expect(t, app.Game{Name: "two"}, 1, `belongs to the game "one"`, append(theirs[:3], fresh...)...)
}

func TestAnotherGamesBooksAreServedWithNoPromiseOfAPage(t *testing.T) {
	data := t.TempDir()
	running := serve(t, dice("twin"), "--data", data, "--books", booksOf(t, dice("dice")))
	if running.greeting != "Serving the routes alone at" || running.gameID(t) != "dice" {
		t.Errorf("%q, as %q", running.greeting, running.gameID(t))
	}
	if manifest := running.call(t, "/guide.json", ""); !strings.Contains(manifest, `"modes":[],"rules":null`) {
		t.Errorf("the manifest is %s", manifest)
	}
	running.stop()
	serve(t, dice("twin"), "--data", data) // the guest has not locked it out
}

func TestANewBuildKeepsTheBooksInServiceAndSaysSo(t *testing.T) {
	game, data := dice("dice"), t.TempDir()
	serve(t, game, "--data", data).stop()
	if messages := serve(t, game, "--data", data).stop(); strings.Contains(messages, "warning") {
		t.Errorf("got %s", messages)
	}
	game.Settings = strings.Replace(game.Settings, "prize = 3", "prize = 4", 1)
	running := serve(t, game, "--data", data)
	manifest := running.call(t, "/guide.json", "")
	digest := regexp.MustCompile(`"digest":"\w{64}"`).FindString(manifest)
	if !strings.Contains(manifest, `"prize":300`) || digest == "" || !strings.Contains(running.call(t, "/fair/books", ""), digest) {
		t.Errorf("the manifest is %s", manifest)
	}
	if messages := running.stop(); !strings.Contains(messages, "not from this build's default settings") {
		t.Errorf("got %s", messages)
	}
}

func TestAnExportIsTheSiteAndTheShellLessTheStudio(t *testing.T) {
	game, out := dice("dice"), filepath.Join(t.TempDir(), "my site")
	expect(t, game, 0, "Wrote", "export", "--out", out)
	var names []string
	check(t, fs.WalkDir(os.DirFS(out), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	want := []string{".", "art", "art/die.svg", "guide.json", "index.html", "rehearsal.js", "shell.css", "shell.js", "studio-logo.png"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
	if manifest := read(t, out, "guide.json"); !strings.Contains(manifest, `"colour":"red"`) || !strings.Contains(manifest, `"rtp":0.96`) {
		t.Errorf("the manifest is %s", manifest)
	}
	lighter, notes := dice("dice"), write(t, "mine", out, "notes.txt")
	delete(lighter.Site.(fstest.MapFS), "studio-logo.png")
	expect(t, lighter, 0, "Wrote", "export", "--out", out)
	if _, err := os.Stat(filepath.Join(out, "studio-logo.png")); err == nil || read(t, notes) != "mine" {
		t.Error("a file that the game has dropped is still there")
	}
	site := lighter.Site.(fstest.MapFS)
	delete(site, "art/die.svg")
	site["art"], site["notes.txt"] = &fstest.MapFile{}, &fstest.MapFile{}
	expect(t, lighter, 1, "notes.txt is not from an export", "export", "--out", out)
	expect(t, lighter, 0, "Wrote", "export", "--out", out, "--force")
	expect(t, dice("twin"), 1, "is not from an export of this game", "export", "--out", out)

	running := serve(t, game, "--data", t.TempDir())
	if running.call(t, "/studio.html", "") != "the page of dice" || running.call(t, "/art/die.svg", "") != "<svg/>" {
		t.Error("the studio or a file in a folder is not served")
	}
	game.Site = fstest.MapFS{"site/index.html": {}}
	expect(t, game, 1, "no index.html at its root", "export", "--out", out)
}

func TestAProgramLinksOnlyWhatItUses(t *testing.T) {
	for from, barred := range map[string][]string{
		"app":         {"/web\n", "/internal/games/"},
		"app/command": {"/internal/rgs/", "/book\n"},
		"stage":       {"/internal/rgs/", "/book\n", "/internal/cli"},
	} {
		linked, err := exec.Command("go", "list", "-deps", "example.com/downbeat/"+from).Output()
		check(t, err)
		for _, path := range barred {
			if strings.Contains(string(linked), "example.com/downbeat"+path) {
				t.Errorf("%s links %s", from, path)
			}
		}
	}
}
