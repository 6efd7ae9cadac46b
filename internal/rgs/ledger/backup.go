package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/downbeat/internal/support/atomicfile"
)

// ErrInTheWay is the answer of a backup or a restore that would replace a file, and was not told to.
var ErrInTheWay = errors.New("exists already")

// Backup copies an SQLite ledger as it stands at one moment, so servers may go
// on running. The copy is private, and appears whole or not at all.
func Backup(ctx context.Context, path, out string, replace bool) error {
	path, err := followLink(path)
	if err != nil {
		return err
	}
	source, err := Inspect(ctx, path)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := mayHoldBackup(path, out, replace); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(out), "unfinished-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	copied := filepath.Join(scratch, "ledger.db")
	if err := prepare(copied); err != nil {
		return err
	}
	db, err := connect(path, "busy_timeout(5000)")
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite's own backup starts over after every write, and never ends on a busy server.
	if _, err := db.ExecContext(ctx, `VACUUM INTO $1`, copied); err != nil {
		return fmt.Errorf("the ledger %s: %w", path, cmp.Or(ctx.Err(), err))
	}
	return atomicfile.Move(copied, out)
}

func mayHoldBackup(path, out string, replace bool) error {
	home, _ := os.Stat(filepath.Dir(path))
	folder, err := os.Stat(filepath.Dir(out))
	if err != nil {
		return err
	}
	ending, named := strings.CutPrefix(filepath.Base(out), filepath.Base(path))
	if named && os.SameFile(home, folder) &&
		slices.Contains(slices.Concat(sidecars, []string{"", lockEnding, replacedMark}), ending) {
		return fmt.Errorf("%s is one of the ledger's own files", out)
	}
	there := filesOf(out)
	if len(there) == 0 {
		return nil
	}
	if last := there[len(there)-1]; last != out {
		return fmt.Errorf("%s is part of another database, and would damage a backup beside it", last)
	}
	if err := plainFile(out); err != nil || replace {
		return err
	}
	return fmt.Errorf("%s %w", out, ErrInTheWay)
}

func plainFile(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	return err
}
