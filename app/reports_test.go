package app_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/app"
	"example.com/downbeat/app/command"
	"example.com/downbeat/book"
)

// theirBooks is a folder as the platform's SDK writes one.
func theirBooks(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	write(t, `{"modes":[{"name":"base","cost":1,"events":"base.zst","weights":"base.csv"}]}`, dir, "index.json")
	write(t, "0,70,0\n1,20,150\n2,8,400\n3,2,1700\n4,0,1700\n", dir, "base.csv")
	write(t, string(zstd.EncodeTo(nil, []byte(`{"id":0,"payoutMultiplier":0,"events":[{"type":"reveal"}],"criteria":"0"}
{"id":1,"payoutMultiplier":150,"events":[{"type":"reveal"}],"criteria":"basegame","level":0}
{"id":2,"payoutMultiplier":400,"events":[{"type":"reveal"},{"type":"spins"}],"criteria":"freegame"}
{"id":3,"payoutMultiplier":1700,"events":[{"type":"spins"},{"type":"retrigger"}],"criteria":"freegame"}
{"id":4,"payoutMultiplier":1700,"events":[{"type":"retrigger"}],"criteria":"wincap"}
`))), dir, "base.zst")
	return dir
}

const theirTargets = `version = 1
[modes.BASE]
rtp = 0.96
hitRate = 0.3000009
riskStars = 3
[[modes.BASE.groups]]
name = "free games"
key = { criteria = "freegame" }
chance = "1/10"
rtp = { max = 0.7 }
`

// says compares lines with any run of spaces as one.
func says(t *testing.T, text string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), line) {
			t.Errorf("there is no %q in\n%s", line, text)
		}
	}
}

func TestStatsSetsFiguresBesideTheirTargets(t *testing.T) {
	game, dir, targets := dice("dice"), theirBooks(t), write(t, theirTargets, t.TempDir(), "targets.toml")
	says(t, expect(t, game, 0, "", "book", "stats", dir, "--targets", targets, "--strict"),
		"Targets: 4 of 5 are met", "base RTP 96% 96% met", "base Hit rate 30% 30.00009% MISSED", "at 3 stars 0 0 met",
		"base free games 2 10% 1 in 10 1 in 10 66% at most 70% met",
		"never drawn: 1 round", "Pays Rounds (unweighted)", "All 4 100% 1 in 1 96%")
	expect(t, game, 0, `"targetsMet": false`, "book", "stats", dir, "--targets", targets, "--json")
	misnamed := write(t, "[modes.bonus]\nrtp = 1", dir, "t.toml")
	expect(t, game, 1, `there is no mode "bonus"`, "book", "stats", dir, "--targets", misnamed)

	check(t, os.Remove(filepath.Join(dir, "base.zst")))
	if got := expect(t, game, 0, "Blocked", "book", "stats", dir, "--targets", targets); strings.Contains(got, "are met") {
		t.Errorf("broken books meet targets:\n%s", got)
	}
}

func TestStatsShowsWhatTheSettingsDesignedInOnePass(t *testing.T) {
	var checked atomic.Int64
	game := withModes(dice("dice"), func(mode *app.Mode) {
		sixes := book.Group{Name: "sixes", Payout: book.Range{Min: "1"}, Chance: book.Exactly("0.32")}
		mode.Design.Targets = []book.Targets{{Groups: []book.Group{sixes}}}
		mode.Check = func(book.Round) error { checked.Add(1); return nil }
	})
	game.Built = func(events []byte) book.Multiple { return book.Multiple(100 * pipsOf(events)) }
	dir, page := booksOf(t, game), filepath.Join(t.TempDir(), "stats.html")
	checked.Store(0)
	says(t, expect(t, game, 0, "", "book", "stats", dir, "--html", page),
		"plain sixes 20 32% 1 in 3.125 1 in 3.125 96% met", "3x 16.667% 32% +92.0% 96%", "Six 20 32% 1 in 3.125 96% All wins",
		"never falls as the built multiplier rises, in 2 modes")
	if checked.Load() != 80 {
		t.Errorf("%d rounds were read, of 80", checked.Load())
	}
	// Each mode names its range in one table and two histograms.
	if got := strings.Count(read(t, page), ">2x and up<"); got != 2*3 {
		t.Errorf("the range is named %d times", got)
	}
	expect(t, game, 0, "Rounds found: 40,", "book", "find", dir, "--group", "Sixes", "--limit", "0")
}

func TestFindByKeyEventAndGroup(t *testing.T) {
	game, dir, targets := dice("dice"), theirBooks(t), write(t, theirTargets, t.TempDir(), "targets.toml")
	for want, filters := range map[string][][]string{
		"[{0}]":     {{"--key", "criteria=0"}},
		"[{1}]":     {{"--key", "level=0"}, {"--key", "level=0.0"}},
		"[{2} {3}]": {{"--key", "criteria=freegame"}, {"--event", "spins"}, {"--targets", targets, "--group", "Free Games"}},
		"[{3}]":     {{"--event", "spins", "--event", "retrigger"}, {"--key", "criteria=freegame", "--min", "5"}},
		"[]":        {{"--event", "freegame"}, {"--key", "type=spins"}},
	} {
		for _, flags := range filters {
			var found struct{ Rounds []struct{ ID int } }
			printed := expect(t, game, 0, "", append([]string{"book", "find", dir, "--json"}, flags...)...)
			check(t, json.Unmarshal([]byte(printed), &found))
			if got := fmt.Sprint(found.Rounds); got != want {
				t.Errorf("%q found %s, want %s", flags, got, want)
			}
		}
	}
	expect(t, game, 1, `the groups are "free games"`, "book", "find", dir, "--targets", targets, "--group", "free")
	expect(t, game, 1, "with --targets", "book", "find", dir, "--group", "free")
	expect(t, game, 2, "needs --group", "book", "find", dir, "--targets", targets)
	expect(t, game, 2, "such as criteria=freegame", "book", "find", dir, "--key", "criteria")
}

func TestALinkForThePlatformTakesItsVersion(t *testing.T) {
	game, dir := dice("dice"), theirBooks(t)
	expect(t, game, 0, "&version=2\n", "book", "find", dir, "--version", "2")
	expect(t, game, 0, "&version=1\n", "book", "find", dir, "--rgs-url", "rgs.stake-engine.com")
	expect(t, game, 2, "1, 2 and so on", "book", "find", dir, "--version", "0")
	ours := expect(t, game, 0, "digest", "book", "find", dir, "--rgs-url", "rgs.example.com", "--payout", "4")
	if _, digest, _ := strings.Cut(strings.TrimSpace(ours), "&version="); len(digest) != 64 {
		t.Errorf("got %s", ours)
	}
}

func TestSessionsCompareAndPAR(t *testing.T) {
	game := dice("dice")
	dir, weighed, out := booksOf(t, game), t.TempDir(), t.TempDir()
	expect(t, game, 0, "", "book", "weigh", dir, "--rtp", "0.9", "--mode", "fancy", "--out", weighed)
	page := filepath.Join(out, "page.html")
	says(t, expect(t, game, 0, "", "book", "compare", dir, weighed, "--html", page),
		"The rounds are the same, and the odds differ in 1 of 2 modes", "2% of the chance has moved", "96% → 90%")
	expect(t, game, 0, `"same": true`, "book", "compare", dir, weighed, "--mode", "plain", "--json")
	expect(t, game, 0, "In the chosen modes only, the books are the same", "book", "compare", dir, weighed, "--mode", "plain")
	reseeded := booksOf(t, game, "--seed", "2", "--mode", "plain")
	expect(t, game, 0, "other rounds in 1 mode; one folder lacks 1", "book", "compare", reseeded, dir)

	// With one bet and one round, ruin is a loss.
	says(t, expect(t, game, 0, "±0.9", "book", "sessions", dir, "--bankroll", "1", "--rounds", "1", "--html", page), "plain 1 68.")
	expect(t, game, 2, "cannot pay for one round of plain (1x)", "book", "sessions", dir, "--bankroll", "0.5")
	expect(t, game, 2, "the limit is 2,000,000,000", "book", "sessions", dir, "--rounds", "1000000")
	expect(t, game, 2, "--players must be from 1", "book", "sessions", dir, "--players", "0")

	expect(t, game, 0, "2 of 2 modes", "book", "par", dir, "--out", filepath.Join(out, "par.csv"))
	says(t, read(t, out, "par.csv"), "fancy,figure,RTP,0.96,")
	expect(t, game, 1, "is the table of mode plain", "book", "par", dir, "--out", filepath.Join(dir, "lookUpTable_plain_0.csv"))
}

func TestNoReportIsMadeOfBrokenBooks(t *testing.T) {
	game := dice("dice")
	dir := booksOf(t, game)
	write(t, read(t, dir, "books_fancy.jsonl.zst"), dir, "books_plain.jsonl.zst")
	for _, args := range [][]string{{"sessions", dir}, {"par", dir}, {"compare", dir, dir}, {"find", dir, "--min", "1"}} {
		if got := expect(t, game, 1, "not sound", append([]string{"book"}, args...)...); got != "" {
			t.Errorf("%v printed %s", args, got)
		}
	}
	write(t, "", dir, "books_plain.jsonl.zst")
	expect(t, game, 1, "ends before round", "book", "find", dir)
}

func TestAGameKeepsNamesThatTheReportsWouldTake(t *testing.T) {
	game := dice("dice")
	game.Kinds.Name = "event"
	game.Commands = []command.Command{{Name: "book compare", Define: func(*flag.FlagSet) command.Action {
		return func(_ context.Context, _ []string, stdout, _ io.Writer) error {
			_, err := io.WriteString(stdout, "the game's own")
			return err
		}
	}}}
	expect(t, game, 0, "the game's own", "book", "compare")
	expect(t, game, 0, "Rounds found: 20,", "book", "find", booksOf(t, game), "--event", "six")
}

func TestTheTextForManyModesIsShortAndHidesNoMiss(t *testing.T) {
	game := dice("dice")
	game.Load = func(text []byte) (app.Maths, error) {
		maths, err := loadDice(text)
		mode := maths.Modes[0]
		maths.Modes = nil
		for i := range 12 {
			mode.Design.Name, mode.Design.Targets = fmt.Sprint("mode", i), []book.Targets{{RTP: book.Exactly("0.96")}}
			for _, name := range []string{"a", "b", "c", "d"} {
				wins := book.Group{Name: name, Payout: book.Range{Min: "1"}, Chance: book.Exactly("0.32")}
				mode.Design.Targets[0].Groups = append(mode.Design.Targets[0].Groups, wins)
			}
			maths.Modes = append(maths.Modes, mode)
		}
		return maths, err
	}
	dir := booksOf(t, game)
	const table = "lookUpTable_mode7_0.csv"
	write(t, strings.Replace(read(t, dir, table), "0,300\n", "00,300\n", 1), dir, table)
	short, full := expect(t, game, 0, "left out", "book", "stats", dir), expect(t, game, 0, "", "book", "stats", dir, "--full")
	says(t, short, "Targets: 55 of 60 are met", "mode7 RTP", "mode7 d 20", "mode0 d 20")
	if strings.Count(short, "\n") > 125 || strings.Contains(short, "Rounds by payout") || strings.Count(full, "Rounds by payout") != 12 {
		t.Errorf("the text is\n%s", short)
	}
}
