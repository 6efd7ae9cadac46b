package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestVersion1DataKeepsOpening(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	if got := succeed(t, "book", "verify", filepath.Join(data, "books")); strings.Count(got, "12 rounds are sound; replayed from the settings") != 2 {
		t.Errorf("got %s", got)
	}
	_, stop := serve(t, "--data", data) // which may settle the win that was left open
	stop()
	if got := succeed(t, "ledger", "check", "--data", data); !strings.HasSuffix(got, " 9 rounds.\n") {
		t.Errorf("got %s", got)
	}
}
