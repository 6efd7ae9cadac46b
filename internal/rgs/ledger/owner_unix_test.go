//go:build unix

package ledger

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWhatRootRestoresBelongsToTheFoldersOwner(t *testing.T) {
	const owner = 65534
	data := t.TempDir()
	if os.Geteuid() != 0 || os.Chown(data, owner, owner) != nil {
		t.Skip("it needs root")
	}
	path := filepath.Join(data, "ledger.db")
	if _, err := Restore(t.Context(), released(t), path, false, func(*Ledger) error { return nil }); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{path, path + lockEnding} {
		if info, err := os.Stat(file); err != nil || info.Sys().(*syscall.Stat_t).Uid != owner || info.Mode().Perm() != 0o600 {
			t.Errorf("%+v, %v", info, err)
		}
	}
}
