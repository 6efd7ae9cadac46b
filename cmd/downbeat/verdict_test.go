package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The files of smallBooks.
const (
	duelEvents, duelTable   = "books_duel_attack.jsonl.zst", "lookUpTable_duel_attack_0.csv"
	meleeEvents, meleeTable = "books_melee_defense.jsonl.zst", "lookUpTable_melee_defense_0.csv"
)

func edit(t *testing.T, dir, name, old, with string) {
	t.Helper()
	text := read(t, dir, name)
	if !strings.Contains(text, old) {
		t.Fatalf("%s has no %q", name, old)
	}
	overwrite(t, dir, name, strings.Replace(text, old, with, 1))
}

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
	overwrite(t, dir, meleeEvents, read(t, dir, duelEvents))
	overwrite(t, dir, meleeTable, read(t, dir, duelTable))
	if got := succeed(t, "book", "stats", dir); !strings.HasPrefix(got, "Blocked from submission: The files are not sound.") {
		t.Errorf("got %s", got)
	}
	fail(t, 1, "is blocked from submission", "book", "stats", dir, "--strict")
	if got := succeed(t, "book", "stats", dir, "--strict", "--mode", "duel_attack"); !strings.Contains(got, "their costs: melee_defense.") {
		t.Errorf("got %s", got)
	}
}

func TestNoCommandCallsBrokenBooksGood(t *testing.T) {
	for name, damage := range map[string]func(dir string){
		"another mode's events": func(dir string) { overwrite(t, dir, meleeEvents, read(t, dir, duelEvents)) },
		"events cut short":      func(dir string) { overwrite(t, dir, meleeEvents, read(t, dir, meleeEvents)[:100]) },
		"a payout in the table": func(dir string) { edit(t, dir, meleeTable, "\n", "1\n") },
	} {
		t.Run(name, func(t *testing.T) {
			dir, page := smallBooks(t), write(t, "audit.html", "<h1>Audit passes")
			damage(dir)
			for lead, args := range map[string][]string{
				"NOT SOUND":               {"book", "verify", dir},
				"Blocked from submission": {"book", "stats", dir, "--strict"},
				"Audit FAILS":             {"audit", dir, "--shard", "2/60", "--html", page},
			} {
				if got := run(t.Context(), args...); got.status != 1 || !strings.HasPrefix(got.stdout, lead) {
					t.Errorf("%v: got %+v", args, got)
				}
			}
			if got := read(t, page); !strings.Contains(got, "<h1>Audit FAILS") || !strings.Contains(got, meleeEvents) {
				t.Errorf("the page is %s", got)
			}
			fail(t, 1, meleeEvents, "export", "--books", dir, "--out", t.TempDir())
			fail(t, 1, meleeEvents, "perform", dir, "--mode", "melee_defense", "--id", "60")
			fail(t, 1, meleeEvents, "fair", "verify", "--books", dir, "--mode", "melee_defense", "--server-seed", "a", "--client-seed", "b", "--nonce", "0")
		})
	}
}

func TestAnExportNeedsBooksThatFollowTheirSettings(t *testing.T) {
	const settings = "book-settings.toml"
	for message, change := range map[string]func(dir string){
		"the rules give":                    func(dir string) { edit(t, dir, settings, "over = 2", "over = 3") },
		"costs 2x, and the settings say 1x": func(dir string) { edit(t, dir, "index.json", `"cost": 1`, `"cost": 2`) },
		"they have no mode base": func(dir string) {
			edit(t, dir, "index.json", `"duel_attack"`, `"base"`)
			melees := t.TempDir()
			succeed(t, "book", "generate", "--out", melees, "--rounds", "60", "--mode", "melee_defense")
			overwrite(t, dir, settings, read(t, melees, settings))
		},
	} {
		dir := smallBooks(t)
		change(dir)
		fail(t, 1, message, "export", "--books", dir, "--out", t.TempDir())
	}
}

func TestReweighedBooksStillFollowTheirSettings(t *testing.T) {
	const settings = "book-settings.toml"
	dir, out := smallBooks(t), t.TempDir()
	succeed(t, "book", "weigh", dir, "--rtp", "0.96", "--mode", "duel_attack", "--out", out)
	exportsQuietly := func() {
		t.Helper()
		if got := run(t.Context(), "export", "--books", out, "--out", t.TempDir()); got.status != 0 || strings.Contains(got.stderr, "its target") {
			t.Errorf("got %+v", got)
		}
	}
	exportsQuietly()

	// The first release recorded a weighing only in a comment.
	overwrite(t, out, settings, read(t, dir, settings)+"\n# The weights were then moved by: downbeat book weigh --rtp 0.96 --mode duel_attack\n")
	exportsQuietly()

	overwrite(t, out, settings, read(t, dir, settings))
	if got := run(t.Context(), "book", "verify", out); got.status != 0 || !strings.Contains(got.stderr, "in duel_attack rtp is 0.96, and") {
		t.Errorf("got %+v", got)
	}
}

func TestASampleSaysThatItIsOne(t *testing.T) {
	dir := smallBooks(t)
	got := run(t.Context(), "audit", dir, "--shard", "1/20", "--mode", "duel_attack").stdout
	if !strings.HasPrefix(got, "Audit of a sample ") || !strings.Contains(got, ": 1 of 2 modes; shard 1/20, with 3 of 60 rounds.") {
		t.Errorf("got %s", got)
	}
	if got := run(t.Context(), "audit", dir, "--shard", "1/60", "--json").stdout; !decode[struct{ Sample bool }](t, got).Sample {
		t.Errorf("got %s", got)
	}
	fail(t, 1, "shard 70/100 holds none of the 120 rounds", "audit", dir, "--shard", "70/100")
	if got := succeed(t, "book", "verify", dir, "--mode", "duel_attack"); !strings.HasPrefix(got, "Sound in part: read only 1 of the 2 modes") {
		t.Errorf("got %s", got)
	}
}
