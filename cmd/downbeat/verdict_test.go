package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func overwrite(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestStatsLeadsWithItsVerdict(t *testing.T) {
	dir := smallBooks(t) // in which a round dominates, as reviewers would note
	got := succeed(t, "book", "stats", dir, "--strict")
	if !strings.HasPrefix(got, "Can be submitted. The largest bet is $1,000 at two stars and $1,000 at three stars.\n\nCovers 2 of 2 modes") ||
		!strings.Contains(got, "worth a look in duel_attack") || strings.Contains(got, "FAIL") || strings.Contains(got, "BLOCK") {
		t.Errorf("got %s", got)
	}

	// As files these are sound. Only the game's rules can tell.
	for _, name := range []string{"books_%.jsonl.zst", "lookUpTable_%_0.csv"} {
		overwrite(t, dir, strings.Replace(name, "%", "melee_defense", 1), read(t, dir, strings.Replace(name, "%", "duel_attack", 1)))
	}
	if got := succeed(t, "book", "stats", dir); !strings.HasPrefix(got, "Blocked from submission: The files are not sound.") {
		t.Errorf("got %s", got)
	}
	fail(t, 1, "is blocked from submission", "book", "stats", dir, "--strict")
	if got := succeed(t, "book", "stats", dir, "--strict", "--mode", "duel_attack"); !strings.Contains(got, "their costs: melee_defense.") {
		t.Errorf("got %s", got)
	}
}
