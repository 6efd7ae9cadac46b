package main

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/downbeat/book"
)

type auditSummary struct {
	Rounds, CleanRounds int
	Passes              bool
	Worst               []struct{ Command string }
	Baseline, Unplanned *auditSummary
}

func decode[T any](t *testing.T, text string) (result T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &result); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return result
}

func TestAuditComparesWithItsBaselines(t *testing.T) {
	page := filepath.Join(t.TempDir(), "audit.html")
	got := decode[auditSummary](t, succeed(t, "audit", smallBooks(t), "--json", "--baseline", "--html", page))
	if got.Rounds != 120 || got.CleanRounds != 120 || !got.Passes {
		t.Errorf("got %+v", got)
	}
	if got.Baseline.Rounds != 120 || got.Baseline.CleanRounds >= 120 || got.Unplanned.CleanRounds >= got.Baseline.CleanRounds {
		t.Errorf("the baselines are %+v and %+v", got.Baseline, got.Unplanned)
	}
	if pictures := strings.Count(read(t, page), "<svg"); pictures != 6+5 {
		t.Errorf("the page has %d pictures, want six histograms and five rounds", pictures)
	}
}

func TestAuditIsTheSameOnAnyNumberOfCores(t *testing.T) {
	dir := smallBooks(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := succeed(t, "audit", dir, "--json")
	if runtime.GOMAXPROCS(5); succeed(t, "audit", dir, "--json") != alone {
		t.Error("the results differ")
	}
}

func TestShardsCoverEachRoundOnce(t *testing.T) {
	dir := smallBooks(t)
	for _, indexes := range []string{"0123456", "1234567"} {
		rounds := 0
		for _, index := range indexes {
			rounds += decode[auditSummary](t, run(t.Context(), "audit", dir, "--json", "--shard", string(index)+"/7").stdout).Rounds
		}
		if rounds != 120 {
			t.Errorf("shards %s hold %d rounds", indexes, rounds)
		}
	}
	for _, bad := range []string{"8/7", "1/0", "3", "-1/2", "a/b"} {
		fail(t, 2, "a shard is i/n", "audit", dir, "--shard", bad)
	}
}

// bookOf writes a book whose every round is a list of events that pays 1.2x.
func bookOf(t *testing.T, mode, events string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "their books")
	err := book.Generate(t.Context(), dir, []book.Design{{
		Name: mode, Cost: 100, Rounds: 3, Bands: []book.Band{{Min: 120, Max: 120, Share: 1, Chance: 1}}, Target: book.Target{RTP: big.NewRat(12, 10)},
		Build: func(dst []byte, _ book.Band, _ *rand.Rand) ([]byte, book.Multiple, error) {
			return append(dst, strings.ReplaceAll(events, "\n", "")...), 120, nil
		},
	}}, book.Options{Settings: []byte("theirs = true")})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAuditFailsABookThatCannotBePerformed(t *testing.T) {
	_, events, _ := strings.Cut(strings.TrimSuffix(shortRound, "}\n"), `"events":`)
	dir := bookOf(t, "tight", strings.NewReplacer(`"time":0.6`, `"time":0`, `"time":1.8`, `"time":0`, `"time":2.3`, `"time":0.5`).Replace(events))
	got := run(t.Context(), "audit", dir)
	if got.status != 1 || !strings.Contains(got.stdout, "Audit FAILS in tight: faults in 3 of 3 rounds") || !strings.Contains(got.stdout, "downbeat perform '"+dir+"' --mode tight --id 1 --take 1") {
		t.Fatalf("got %+v", got)
	}
	for line := range strings.Lines(succeed(t, "perform", dir, "--mode", "tight", "--id", "1", "--take", "1")) {
		if strings.HasPrefix(line, "Not clean") && strings.Contains(got.stdout, line) {
			return
		}
	}
	t.Error("the command does not show what the audit saw")
}

func TestAnotherGamesBookVerifiesWithItsOwnSettings(t *testing.T) {
	if got := succeed(t, "book", "verify", bookOf(t, "base", `[{"type":"reveal"}]`)); !strings.HasSuffix(got, "base: 3 rounds are sound; checked as files only\n") {
		t.Errorf("got %s", got)
	}
}

func TestAuditNamesARoundOfAnotherGame(t *testing.T) {
	fail(t, 1, `books_base.jsonl.zst line 1: event 0: type is "reveal", and must be Launch`, "audit", bookOf(t, "base", `[{"type":"reveal"}]`))
}
