package tomlfile_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"example.com/downbeat/internal/support/tomlfile"
)

type Shared struct{ Note string }

type table struct {
	Shared
	Step   *float64
	Levels []float64
	Bands  []struct{ Min, Max int }
}

type file struct {
	Version            int
	SettleAfterSeconds int
	Formats            []table
	Currencies         map[string]table
}

// numbered repeats a format, with a count in place of its verb.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestAHugeFileIsRefusedCheaply(t *testing.T) {
	const mostBytes = 200 << 20 // to quote the file for each fault would take gigabytes
	const tooMany = "more than the limit of 15000 keys"
	blanks := strings.Repeat("\n", 500_000)
	for name, c := range map[string]struct{ text, want string }{
		"keys":                {numbered("k%d=1\n", 20_000), `line 1: unknown key "k0"`},
		"keys among blanks":   {blanks + numbered("k%d=1\n", 100), `line 500001: unknown key "k0"`},
		"tables":              {blanks + numbered("[k%d]\n", 100), `unknown key "k0"`},
		"array tables":        {blanks + numbered("[[formats]]\nk%d=1\n", 100), `unknown key "k0"`},
		"an inline table":     {"formats=[{" + numbered("k%d=1,", 20_000) + "}]", `unknown key "k0"`},
		"a dotted key":        {strings.Repeat("k.", 400_000) + "k=1", `unknown key "k"`},
		"keys of a number":    {blanks + numbered("version.k%d=1\n", 100), "line 500001"},
		"keys of a list":      {blanks + numbered("currencies.USD.levels.k%d=1\n", 100), "line 500001"},
		"keys of a map":       {numbered("[currencies.C%d]\n", 20_000), "line 7501: there are " + tooMany},
		"dotted known keys":   {numbered("currencies.C%d.step=1\n", 20_000), tooMany},
		"known array tables":  {strings.Repeat("[[formats]]\n", 80_000), tooMany},
		"known inline tables": {"formats=[" + strings.Repeat("{},", 300_000) + "]", tooMany},
		"lists in a list":     {"formats=[" + strings.Repeat("[],", 300_000) + "]", tooMany},
		"nesting":             {"formats=" + strings.Repeat("[", 1_000_000), "nested more than"},
		"duplicates":          {strings.Repeat("version=1\n", 10_000), "line 2"},
		"a later version":     {numbered("k%d=1\n", 30_000) + "version=0x2", "version 2, from a later release"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := tomlfile.Decode([]byte(c.text), new(file), 1)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.200v, want %s", name, err, c.want)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostBytes {
			t.Errorf("%s: allocated %d MiB", name, allocated>>20)
		}
	}
}

func TestALargeFileIsRead(t *testing.T) {
	text := numbered("[currencies.C%d]\nSTEP = 1\nnote = 'a.b = {[c]}'\n", 3000) +
		"[[formats]]\nlevels = [" + strings.Repeat("1,", 100_000) + "]\n[[formats.bands]]\n'max' = 7"
	var got file
	if err := tomlfile.Decode([]byte(text), &got, 1); err != nil {
		t.Fatal(err)
	}
	if len(got.Currencies) != 3000 || len(got.Formats[0].Levels) != 100_000 || got.Formats[0].Bands[0].Max != 7 {
		t.Errorf("got %d currencies and %d levels", len(got.Currencies), len(got.Formats[0].Levels))
	}
}

func TestAnUnknownKeyComesWithThoseOfItsTable(t *testing.T) {
	for text, want := range map[string]string{
		"[currencies.USD]\nshared = {}":                   `line 2: unknown key "shared"; the keys there are note, step, levels, bands`,
		"formats = [{bands = [\n{min = 1},\n{mix = 2}]}]": `line 3: unknown key "mix"; the keys there are min, max`,
		"[formats.band]":                                  `line 1: unknown key "band"; the keys there are note, step, levels, bands`,
	} {
		if err := tomlfile.Decode([]byte(text), new(file), 1); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestATopLevelKeyBelowATableIsSentUp(t *testing.T) {
	for _, text := range []string{"[[formats]]\nversion = 1", "[currencies.USD]\nsettleAfterSeconds = 5"} {
		err := tomlfile.Decode([]byte(text), new(file), 1)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2") || !strings.Contains(err.Error(), "move it above the first table") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestASlipOfTypingIsExplained(t *testing.T) {
	const backslash, curly = "write a path with /", "curly quotes"
	for line, want := range map[string]string{
		`note = "Polices\DejaVu.TTF"`: backslash,
		`note = "C:\Users\me"`:        backslash,
		`note = "fonts\"`:             backslash,
		`note = “Maple”`:              curly,
		`note = "Maple”`:              curly,
		`note = ‘Maple’`:              curly,
		`note = « Érable »`:           curly,
		"note =\u00a0'a'":             "U+00A0 outside quotes",
		`step = "l’été \\ \n" # “a”`:  "the value must be a number",
		`step = 'a\D'`:                "the value must be a number",
	} {
		err := tomlfile.Decode([]byte("[[formats]]\r\n"+line+"\r\n"), new(file), 1)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
