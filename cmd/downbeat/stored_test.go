package main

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
	backup := filepath.Join(t.TempDir(), "backup")
	succeed(t, "ledger", "backup", "--data", data, "--out", backup)
	if got := succeed(t, "ledger", "check", "--data", data); !strings.HasSuffix(got, " 9 rounds.\n") {
		t.Errorf("got %s", got)
	}
	if read(t, data, "ledger.db") != read(t, "testdata/v1/ledger.db") {
		t.Error("a backup or a check changed the ledger")
	}
	if got := succeed(t, "ledger", "restore", backup, "--data", t.TempDir()); !strings.Contains(got, " 9 rounds.") {
		t.Errorf("got %s", got)
	}
	_, stop := serve(t, "--data", data) // which may settle the win that was left open, or erase its demo player
	stop()
	succeed(t, "ledger", "check", "--data", data)
}
