package secret_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/internal/rgs/server/secret"
)

func TestCommentsAndQuotesAreNoValues(t *testing.T) {
	path, anything := filepath.Join(t.TempDir(), "tokens"), func(string) error { return nil }
	for text, want := range map[string]string{
		"\ufeff####################\r\nnew\r\n": "[new]",
		"#old\n#older\n  # a note\nnew":         "[new]",
		"new # since May, was old\nnext\t#x":    "[new next]",
		"new,#old":                              "[new]",
		"ne#w it's":                             "[ne#w it's]",
		"# nothing\n":                           "has 0 values",
		"new\n\"next\"":                         "value 2 of the file " + path + " is in quotes",
		"'new next'":                            "is in quotes",
		"“new”":                                 "is in quotes",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		list, err := secret.FromFile(path, anything)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(list.Values())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAVariableIsNamedUnlessItMayBeTheValue(t *testing.T) {
	for name, shown := range map[string]bool{
		"token": true, "ACME_OPERATOR_TOKEN_2": true,
		"f3a9c07be1d24856f3a9c07be1d24856": false, "F3A9C07BE1D24856": false, "whsec_MDEyMzQ1Njc4OWFiY2RlZmdo": false,
	} {
		_, err := secret.FromVariable(name, "", nil)
		if err == nil || strings.Contains(err.Error(), "variable "+name) != shown || !shown && strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
