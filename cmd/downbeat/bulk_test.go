package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// allocated returns the bytes that a command allocates, and how it ends.
func allocated(t *testing.T, args ...string) (int, outcome) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := run(t.Context(), args...)
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc), got
}

// swell replaces the first of some text in a book's first round, and returns that round.
func swell(t *testing.T, path, old, swollen string) string {
	t.Helper()
	text, err := zstd.DecodeTo(nil, []byte(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	first, rest, _ := strings.Cut(string(text), "\n")
	first = strings.Replace(first, old, swollen, 1)
	if err := os.WriteFile(path, zstd.EncodeTo(nil, []byte(first+"\n"+rest)), 0o600); err != nil {
		t.Fatal(err)
	}
	return first
}

func TestNoCommandMultipliesTheBulkOfARound(t *testing.T) {
	const bulkBytes = 3 << 20
	const mostBytes = 20 * bulkBytes // the decompressor's window, the exported files and a few copies
	bulk := func(unit string) string { return strings.Repeat(unit, bulkBytes/len(unit)) }
	for name, c := range map[string]struct {
		old, swollen string
		sound        bool
	}{
		"an unknown key of the round": {`"events":`, `"x":[` + bulk("0,") + `0],"events":`, true},
		"an unknown key of an event":  {`"index":0,`, `"x":[` + bulk("{},") + `0],"index":0,`, true},
		"many keys":                   {`"index":1,`, bulk(`"":0,`) + `"index":1,`, true},
		"many events":                 {`"events":[`, `"events":[` + bulk("0,"), false},
		"many tops":                   {`"tops":[`, `"tops":[` + bulk("0,"), false},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			succeed(t, "book", "generate", "--out", dir, "--rounds", "10", "--mode", "duel_attack")
			file := write(t, "round.json", swell(t, filepath.Join(dir, "books_duel_attack.jsonl.zst"), c.old, c.swollen))
			for _, args := range [][]string{
				{"perform", file},
				{"perform", file, "--id", "1"},
				{"perform", dir, "--mode", "duel_attack", "--id", "1"},
				{"book", "verify", dir},
				{"export", "--books", dir, "--out", t.TempDir()},
			} {
				bytes, got := allocated(t, args...)
				if bytes > mostBytes || c.sound != (got.status == 0) {
					t.Errorf("%v allocated %d MiB, and ended with %d: %s", args, bytes>>20, got.status, got.stderr)
				}
			}
			for _, args := range [][]string{
				{"audit", dir, "--shard", "1/10"},
				{"book", "stats", dir},
				{"book", "find", dir, "--finisher", "burst"},
				{"book", "weigh", dir, "--rtp", "0.9", "--out", t.TempDir()},
			} {
				if bytes, _ := allocated(t, args...); bytes > mostBytes {
					t.Errorf("%v allocated %d MiB", args, bytes>>20)
				}
			}
		})
	}
}
