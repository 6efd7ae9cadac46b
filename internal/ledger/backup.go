package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/downbeat/internal/wholefile"
)

// ErrInTheWay is the answer of a backup or a restore that would replace a file, and was not told to.
var ErrInTheWay = errors.New("exists already")

// Backup copies an SQLite ledger as it stands at one moment, so servers may go
// on running. The copy is private, and appears whole or not at all.
func Backup(ctx context.Context, path, out string, replace bool) error {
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
	return wholefile.Move(copied, out)
}

func mayHoldBackup(path, out string, replace bool) error {
	there := filesOf(out)
	if len(there) == 0 {
		return nil
	}
	target, _ := os.Stat(out)
	isTarget := func(own string) bool {
		info, err := os.Stat(own)
		return err == nil && os.SameFile(info, target)
	}
	switch last := there[len(there)-1]; {
	case slices.ContainsFunc(append(filesOf(path), useLock(path).Path()), isTarget):
		return fmt.Errorf("%s is one of the ledger's own files", out)
	case last != out:
		return fmt.Errorf("%s is part of another database, and would damage a backup beside it", last)
	case target == nil || !target.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file", out)
	case !replace:
		return fmt.Errorf("%s %w", out, ErrInTheWay)
	}
	return nil
}

// Restore makes a backup the SQLite ledger at a path, with its seeds retired,
// if vet passes it. With replace, a ledger that is there is moved to a folder, which it returns.
func Restore(ctx context.Context, backup, path string, replace bool, vet func(*Ledger) error) (setAside string, err error) {
	if len(filesOf(path)) > 0 && !replace {
		return "", fmt.Errorf("%s %w", filesOf(path)[0], ErrInTheWay)
	}
	for _, log := range []string{backup + "-wal", backup + "-journal"} {
		if holdsBytes(log) {
			return "", fmt.Errorf("%s is not a whole backup, as %s lies beside it. If the two belong together, copy them with 'ledger backup'", backup, log)
		}
	}
	release, err := takeAlone(ctx, path)
	if err != nil {
		return "", err
	}
	defer release() //nolint:errcheck // the lock goes with the program
	scratch, err := os.MkdirTemp(filepath.Dir(path), "unfinished-restore-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	copied := filepath.Join(scratch, "ledger.db")
	if err := copyPrivately(backup, copied); err != nil {
		return "", err
	}
	if err := revive(ctx, copied, vet); err != nil {
		return "", fmt.Errorf("%s was not restored: %w", backup, err)
	}
	if setAside, err = moveAside(path); err != nil {
		return "", err
	}
	return setAside, wholefile.Move(copied, path)
}

func copyPrivately(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := prepare(to); err != nil {
		return err
	}
	return wholefile.Write(to, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
}

// revive readies a copy for service, and leaves it as one file.
func revive(ctx context.Context, path string, vet func(*Ledger) error) error {
	l, err := OpenExisting(ctx, path)
	if err != nil {
		return err
	}
	if err = vet(l); err == nil {
		err = l.RetireSeeds(ctx)
	}
	if err := errors.Join(err, l.Close()); err != nil {
		return err
	}
	if holdsBytes(path + "-wal") {
		return errors.New("its log could not be written back; the disk may be full")
	}
	return nil
}

// moveAside moves the database before its log, so that a crash cannot leave it in service without that.
func moveAside(path string) (folder string, err error) {
	files := filesOf(path)
	if len(files) == 0 {
		return "", nil
	}
	folder, err = os.MkdirTemp(filepath.Dir(path), "replaced-"+time.Now().UTC().Format("20060102T150405Z")+"-")
	for _, file := range files {
		if err == nil {
			err = wholefile.Move(file, filepath.Join(folder, filepath.Base(file)))
		}
	}
	return folder, err
}
