package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

type statsSummary struct {
	Modes []struct {
		Name                                          string
		Cost, RTP, HitRate, MaxWin, MaxWinProbability float64
		Ranges, Finishers                             []struct{ Probability, RTP float64 }
	}
	Approval struct {
		Source string
		Rules  []struct {
			Name, Mode string
			Passes     bool
		}
	}
}

func statsOf(t *testing.T, args ...string) statsSummary {
	t.Helper()
	return decode[statsSummary](t, succeed(t, append([]string{"book", "stats", "--json"}, args...)...))
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestTheDefaultGamePassesEveryApprovalRule(t *testing.T) {
	dir, page := t.TempDir(), filepath.Join(t.TempDir(), "stats.html")
	succeed(t, "book", "generate", "--out", dir, "--rounds", "200")
	got := statsOf(t, dir, "--html", page)
	for _, rule := range got.Approval.Rules {
		if !rule.Passes {
			t.Errorf("%s fails %s", rule.Mode, rule.Name)
		}
	}
	for _, mode := range got.Modes {
		var ranges, rtp, finishers float64
		for _, part := range mode.Ranges {
			ranges, rtp = ranges+part.Probability, rtp+part.RTP
		}
		for _, part := range mode.Finishers {
			finishers += part.Probability
		}
		if !near(ranges, 1) || !near(rtp, 0.965) || len(mode.Finishers) != 3 || !near(finishers, mode.HitRate) {
			t.Errorf("the parts do not add up: %+v", mode)
		}
	}
	if pictures := strings.Count(read(t, page), "<svg"); len(got.Approval.Rules) != 29*12+6 || pictures != 5*12 {
		t.Errorf("%d verdicts and %d pictures", len(got.Approval.Rules), pictures)
	}

	theirs := write(t, "rules.toml", strings.NewReplacer("least = 0.96,", "least = 0.966,", `"Stake Engine"`, `"Ours"`).Replace(succeed(t, "book", "approval")))
	if got := statsOf(t, dir, "--approval", theirs, "--mode", "duel_attack").Approval; got.Source != "Ours" || got.Rules[0].Passes {
		t.Errorf("with other rules: %+v", got)
	}
	fail(t, 1, `rule 1, "": the measure "fun" is not one of`, "book", "stats", dir, "--approval", write(t, "rules.toml", `rules = [{measure = "fun"}]`))
}

func TestChangedSettingsMakeAFolderThatCanBeMadeAgain(t *testing.T) {
	text := strings.NewReplacer("rtp = 0.965", "rtp = 0.962", "strikeRPM = 360", "strikeRPM = 330", "cost = 1\nhitRate = 0.3", "cost = 2\nhitRate = 0.4").Replace(succeed(t, "book", "settings"))
	dir, again := t.TempDir(), t.TempDir()
	succeed(t, "book", "generate", "--config", write(t, "game.toml", "\ufeff"+text), "--out", dir, "--rounds", "300", "--seed", "18446744073709551615", "--mode", "duel_attack")
	if got := statsOf(t, dir).Modes; len(got) != 1 || got[0].Cost != 2 || !near(got[0].RTP, 0.962) || !near(got[0].HitRate, 0.4) || !near(got[0].MaxWinProbability, 1e-4) {
		t.Errorf("got %+v", got)
	}
	succeed(t, "book", "verify", dir)

	kept := filepath.Join(dir, "book-settings.toml")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(7))
	succeed(t, "book", "generate", "--config", kept, "--out", again)
	for _, name := range []string{"index.json", "book-settings.toml", "books_duel_attack.jsonl.zst", "lookUpTable_duel_attack_0.csv"} {
		if read(t, dir, name) != read(t, again, name) {
			t.Errorf("%s differs", name)
		}
	}

	if err := os.Remove(filepath.Join(again, "book-settings.toml")); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, "the rules give", "book", "verify", again)
	succeed(t, "book", "verify", again, "--config", kept)
	succeed(t, "book", "verify", again, "--files-only")
}

func TestVerifyFindsOneRPMOffByOne(t *testing.T) {
	dir := smallBooks(t)
	path := filepath.Join(dir, "books_melee_defense.jsonl.zst")
	text, err := zstd.DecodeTo(nil, []byte(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	lines, want := strings.Split(string(text), "\n"), ""
	for _, number := range []int{7, 42} {
		before, after, _ := strings.Cut(lines[number-1], `"rpm":[`)
		digits, after, _ := strings.Cut(after, ",")
		rpm, err := strconv.Atoi(digits)
		if err != nil {
			t.Fatal(err)
		}
		lines[number-1] = fmt.Sprintf(`%s"rpm":[%d,%s`, before, rpm+1, after)
		want += fmt.Sprintf("%s line %d: event 1: rpm[0] is %d, and the rules give %d\n", path, number, rpm+1, rpm)
	}
	if err := os.WriteFile(path, zstd.EncodeTo(nil, []byte(strings.Join(lines, "\n"))), 0o600); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, want, "book", "verify", dir)
}

func TestWeighHoldsOnlyWhatItIsAsked(t *testing.T) {
	dir, out := smallBooks(t), filepath.Join(t.TempDir(), "new books")
	got := run(t.Context(), "book", "weigh", dir, "--rtp", "90%", "--out", out, "--mode", "duel_attack")
	if got.status != 0 || !strings.Contains(got.stderr, "warning: in duel_attack one round is dominant") {
		t.Fatalf("got %+v", got)
	}
	if modes := statsOf(t, out).Modes; !near(modes[0].RTP, 0.9) || modes[0].HitRate >= 0.3 || !near(modes[1].RTP, 0.965) {
		t.Errorf("got %+v", modes)
	}
	if verdict := succeed(t, "book", "verify", out); strings.Count(verdict, "replayed from the settings") != 2 {
		t.Errorf("got %s", verdict)
	}

	again := []string{"book", "weigh", out, "--out", out, "--rtp", "0.95", "--hit-rate", "1/4", "--max-win-chance", "2e-4"}
	fail(t, 1, "--force", again...)
	succeed(t, append(again, "--force")...)
	if mode := statsOf(t, out).Modes[1]; !near(mode.RTP, 0.95) || mode.HitRate != 0.25 || mode.MaxWinProbability != 2e-4 {
		t.Errorf("got %+v", mode)
	}
	fail(t, 2, "96.5%", "book", "weigh", dir, "--rtp", "96.5", "--out", t.TempDir())
	fail(t, 1, "out of reach", "book", "weigh", dir, "--rtp", "0.965", "--hit-rate", "0.001", "--out", t.TempDir())
}

func TestFind(t *testing.T) {
	type found struct {
		Rounds []struct {
			ID               int
			PayoutMultiplier float64
			Role, Link       string
		}
	}
	dir := smallBooks(t)
	review := decode[found](t, succeed(t, "book", "find", dir, "--mode", "duel_attack", "--json", "--url", "https://example.com/game/")).Rounds
	for i, role := range []string{"loss", "normal win", "big win", "maximum"} {
		if len(review) != 4 || review[i].Role != role || i > 0 && review[i].PayoutMultiplier <= review[i-1].PayoutMultiplier ||
			!strings.HasPrefix(review[i].Link, fmt.Sprintf("https://example.com/game/?event=%d&game=downbeat&mode=duel_attack&replay=true&rgs_url=example.com&version=", review[i].ID)) {
			t.Fatalf("got %+v", review)
		}
	}
	overs := decode[found](t, succeed(t, "book", "find", dir, "--mode", "melee_defense", "--json", "--min", "2x", "--max", "50", "--finisher", "over", "--limit", "3")).Rounds
	for i := range 3 {
		story := succeed(t, "perform", dir, "--mode", "melee_defense", "--id", fmt.Sprint(overs[i].ID))
		if pays := overs[i].PayoutMultiplier; len(overs) != 3 || pays < 2 || pays > 50 || !strings.HasSuffix(story[:strings.LastIndex(story, " finish")], "Over") {
			t.Errorf("%+v is\n%s", overs[i], story)
		}
	}
}
