package tops_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops"
	"example.com/downbeat/internal/games/tops/math/script"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := tops.Game().Run(t.Context(), args, &stdout, &stderr); status != 0 {
		t.Fatalf("%q ends with status %d:\n%s%s", args, status, &stdout, &stderr)
	}
	return stdout.String()
}

func generate(t *testing.T, flags ...string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	run(t, append([]string{"book", "generate", "--out", dir}, flags...)...)
	return dir
}

func saved(t *testing.T, settings string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "game.toml")
	check(t, os.WriteFile(path, []byte(settings), 0o600))
	return path
}

// hashOf covers every file that the first release wrote, the restated settings among them.
func hashOf(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	hash := sha256.New()
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		check(t, err)
		if entry.Name() != "book-game.toml" {
			hash.Write(text)
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// The hashes for version 1 are of what the first release wrote.
func TestSettingsKeepGivingTheSameBooks(t *testing.T) {
	for want, flags := range map[string][]string{
		"005692e2c753f59b": {"--config", "testdata/no-version.toml"},
		"4d0cc8ae749eff84": {"--config", "testdata/version1.toml"},
		"2295e41545ba5b70": {"--config", saved(t, ""), "--rounds", "300", "--seed", "5", "--mode", "duel_attack,melee_balance"},
		"1c4ebe1188484975": {"--config", "testdata/version2.toml"},
		"f35e17ce9f346652": {"--config", saved(t, "version = 2"), "--rounds", "400", "--mode", "duel_attack,royale_defense"},
	} {
		dir := generate(t, flags...)
		again := generate(t, "--config", filepath.Join(dir, book.SettingsName))
		if got, gotAgain := hashOf(t, dir), hashOf(t, again); got != want || gotAgain != want {
			t.Errorf("%v gave %s, and the folder's own settings %s; want %s", flags, got, gotAgain, want)
		}
	}
}

func TestAVersion1FolderVerifiesWithoutItsSettings(t *testing.T) {
	dir := generate(t, "--config", "testdata/no-version.toml")
	check(t, os.Remove(filepath.Join(dir, book.SettingsName)))
	if got := run(t, "book", "verify", dir); strings.Count(got, "replayed from the default settings") != 12 {
		t.Error(got)
	}
}

// weighedRound is a round as the full parser reads it, so that tests do not lean on package measure.
type weighedRound struct {
	*script.Round
	weight uint64
}

func roundsOf(t *testing.T, dir string) map[string][]weighedRound {
	t.Helper()
	index, err := book.ReadIndex(dir)
	check(t, err)
	rounds := map[string][]weighedRound{}
	for _, mode := range index {
		rows, err := mode.ReadTable()
		check(t, err)
		check(t, mode.Match(t.Context(), rows, func(row book.Row, events []byte) bool {
			round, err := script.ParseEvents(events)
			check(t, err)
			rounds[mode.Name] = append(rounds[mode.Name], weighedRound{round, row.Weight})
			return true
		}))
	}
	return rounds
}

func (r weighedRound) built() (highest script.Hundredths) {
	for _, beat := range r.Beats[:len(r.Beats)-1] {
		highest = max(highest, beat.Multiplier)
	}
	return highest
}

// findFall returns a multiplier past which the chance of a win falls, in exact arithmetic.
func findFall(rounds []weighedRound) (at script.Hundredths, falls bool) {
	won, all := map[script.Hundredths]int64{}, map[script.Hundredths]int64{}
	for _, round := range rounds {
		all[round.built()] += int64(round.weight)
		won[round.built()] += int64(round.weight) * min(int64(round.Payout()), 1)
	}
	var wonFromHere, allFromHere int64
	above := big.NewRat(1, 1)
	for _, built := range slices.Backward(slices.Sorted(maps.Keys(all))) {
		wonFromHere, allFromHere = wonFromHere+won[built], allFromHere+all[built]
		chance := big.NewRat(wonFromHere, allFromHere)
		if chance.Cmp(above) > 0 {
			return built, true
		}
		above = chance
	}
	return 0, false
}

func checkHonest(t *testing.T, dir string) {
	t.Helper()
	for mode, rounds := range roundsOf(t, dir) {
		if at, falls := findFall(rounds); falls {
			t.Errorf("%s of %d rounds: the chance of a win falls past %vx", mode, len(rounds), at)
		}
		for i, round := range rounds {
			if round.weight == 0 || len(rounds) >= 200 && round.weight >= 1e13 {
				t.Errorf("%s of %d rounds: round %d has the weight %d", mode, len(rounds), i+1, round.weight)
			}
		}
	}
}

func TestTheChanceOfAWinNeverFallsInABookOfAnySize(t *testing.T) {
	for seed, rounds := range []int{10, 13, 60, 200, 230} {
		const modes = "duel_attack,melee_balance,royale_defense" // each format's losses have their own room under the limit
		checkHonest(t, generate(t, "--rounds", strconv.Itoa(rounds), "--seed", strconv.Itoa(seed), "--mode", modes))
	}
	// The wins here build less than a fair loss often does.
	low := saved(t, "version = 2\n[[formats]]\nname = 'low'\ntops = 2\nhitRate = 0.5\nmaxWin = 4")
	checkHonest(t, generate(t, "--config", low, "--rounds", "500", "--mode", "low_attack"))
}

func TestLossesStillBuildUp(t *testing.T) {
	flags := []string{"--rounds", "2000", "--mode", "duel_attack"}
	before := roundsOf(t, generate(t, append(flags, "--config", saved(t, "version = 1"))...))["duel_attack"]
	if _, falls := findFall(before); !falls {
		t.Error("the odds of version 1 do not fall, so this check may be blind")
	}
	dir := generate(t, flags...)
	checkHonest(t, dir)
	rounds := roundsOf(t, dir)["duel_attack"]
	for built, least := range map[script.Hundredths]float64{100: 0.3, 200: 0.1, 400: 0.005} {
		chance, _ := figuresOf(rounds, func(r weighedRound) bool { return r.Payout() == 0 && r.built() >= built })
		if chance < least {
			t.Errorf("a round builds %vx and is lost with a chance of only %v", built, chance)
		}
	}
}

// figuresOf returns the chance of some rounds, and their part of the RTP.
func figuresOf(rounds []weighedRound, selects func(weighedRound) bool) (chance, rtp float64) {
	for _, round := range rounds {
		if selects(round) {
			chance += float64(round.weight) / 1e15
			rtp += float64(round.weight) / 1e15 * float64(round.Payout()) / 100
		}
	}
	return chance, rtp
}

func TestAFormatHoldsItsBandsAndItsFinishers(t *testing.T) {
	dir := generate(t, "--config", "testdata/version2.toml", "--mode", "trio_stamina")
	checkHonest(t, dir)
	rounds := roundsOf(t, dir)["trio_stamina"]
	winsBy := func(finisher script.Finisher, least script.Hundredths) func(weighedRound) bool {
		return func(r weighedRound) bool { return r.Payout() >= least && r.Beats[len(r.Beats)-1].Finisher == finisher }
	}
	band, _ := figuresOf(rounds, func(r weighedRound) bool { return r.Payout() >= 400 && r.Payout() < 2000 })
	bursts, _ := figuresOf(rounds, winsBy(script.Burst, 1))
	_, bigOvers := figuresOf(rounds, winsBy(script.Over, 1000))
	for want, got := range map[float64]float64{0.04: band, 0.02: bursts, 0.1: bigOvers} {
		if math.Abs(got/want-1) > 1e-6 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
