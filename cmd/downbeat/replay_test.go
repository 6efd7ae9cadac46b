package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestATakeIsRecordedVerifiedAndCompared(t *testing.T) {
	books, dir := smallBooks(t), t.TempDir()
	record := func(name, take string) string {
		path := filepath.Join(dir, name)
		succeed(t, "perform", books, "--mode", "melee_defense", "--id", "3", "--take", take, "--record", path, "--trace", path+".trace")
		return path
	}
	a, same, other := record("a", "1"), record("same", "1"), record("other", "2")
	fingerprint := regexp.MustCompile(`"fingerprint":"(\w+)"`).FindStringSubmatch(read(t, a+".trace"))[1]
	for _, args := range [][]string{{"info", a}, {"info", "--json", a}, {"verify", a}} {
		if got := succeed(t, append([]string{"replay"}, args...)...); !strings.Contains(got, fingerprint) {
			t.Errorf("%v does not give the trace's fingerprint, %s:\n%s", args, fingerprint, got)
		}
	}
	succeed(t, "replay", "diff", a, same)
	if got := run(t.Context(), "replay", "diff", a, other); got.status != 1 || !strings.HasPrefix(got.stdout, "tick 0: sim.rand") {
		t.Errorf("two takes: %+v", got)
	}

	whole := read(t, a)
	cut := write(t, "cut", whole[:len(whole)*3/4])
	if got := run(t.Context(), "replay", "info", cut); got.status != 0 || !strings.Contains(got.stdout, "cut short") {
		t.Errorf("a replay that is cut short: %+v", got)
	}
	fail(t, 1, "downbeat: the replay is cut short after tick", "replay", "verify", cut)
	fail(t, 1, "damaged", "replay", "verify", write(t, "changed", whole[:5000]+string([]byte{^whole[5000]})+whole[5001:]))
	fail(t, 1, "not a replay", "replay", "info", a+".trace")
}

func TestReplaysOfVersion1StillVerify(t *testing.T) {
	paths, _ := filepath.Glob("testdata/v1/*.replay")
	if len(paths) == 0 {
		t.Fatal("there are none")
	}
	for _, path := range paths {
		succeed(t, "replay", "verify", path)
	}
}
