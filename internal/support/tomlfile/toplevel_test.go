package tomlfile_test

import (
	"testing"

	"example.com/downbeat/internal/support/tomlfile"
)

func TestSetChangesOneValueAlone(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "seed = -7\n",
		"# seed = 1\nSeed=0x1_F # why\r\n":  "# seed = 1\nSeed=-7 # why\r\n",
		"note = '''\nseed = 1'''\n'seed'=2": "note = '''\nseed = 1'''\n'seed'=-7",
		"a.seed = 1\n[b]\nseed = 2":         "seed = -7\na.seed = 1\n[b]\nseed = 2",
	} {
		if got := string(tomlfile.Set([]byte(text), "seed", -7)); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
