package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/downbeat/internal/support/atomicfile"
)

// Restore makes a backup the SQLite ledger at a path, with its seeds retired,
// if vet passes it. With replace, a ledger that is there is moved to a folder, which it returns.
func Restore(ctx context.Context, backup, path string, replace bool, vet func(*Ledger) error) (setAside string, err error) {
	name := filepath.Base(path)
	path, pathErr := followLink(path)
	backup, backupErr := followLink(backup)
	if err := cmp.Or(pathErr, backupErr, wholeBackup(backup)); err != nil {
		return "", err
	}
	inUse := fmt.Errorf("%s is in use: stop its servers first", path)
	lock, alone, err := tryAlone(path)
	if !alone {
		return "", errors.Join(cmp.Or(err, inUse), lock.Close())
	}
	defer lock.Close()
	if there := filesOf(path); len(there) > 0 && !replace {
		return "", fmt.Errorf("%s %w", there[0], ErrInTheWay)
	}

	scratch := path + unfinishedRestore
	if err := errors.Join(os.RemoveAll(scratch), os.Mkdir(scratch, 0o700)); err != nil {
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
	// Asking may write the old ledger's log back, so it waits until all else has gone well.
	if openElsewhere(ctx, path) {
		return "", inUse
	}
	if err := handOver(copied, filepath.Dir(path)); err != nil {
		return "", err
	}
	if setAside, err = moveAside(path, name); err != nil {
		return setAside, err
	}
	return setAside, atomicfile.Move(copied, path)
}

func wholeBackup(backup string) error {
	for _, log := range []string{backup + "-wal", backup + "-journal"} {
		if holdsBytes(log) {
			return fmt.Errorf("%s is not a whole backup, as %s lies beside it. "+
				"If the two belong together, copy them with 'ledger backup'", backup, log)
		}
	}
	return plainFile(backup)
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
	return atomicfile.Write(to, func(w io.Writer) error {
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
	err = vet(l)
	if err == nil {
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

// moveAside makes a data folder of a ledger's files, under a name. The database
// goes before its log, so that a crash cannot leave it in service without that.
func moveAside(path, name string) (folder string, err error) {
	files := filesOf(path)
	if len(files) == 0 {
		return "", nil
	}
	home := filepath.Dir(path)
	folder = filepath.Join(home, replacedPrefix+time.Now().UTC().Format("20060102T150405.000Z"))
	if err := os.Mkdir(folder, 0o700); err != nil {
		return "", err
	}
	err = errors.Join(handOver(folder, home), os.WriteFile(filepath.Join(folder, name+replacedMark), nil, 0o600))
	for _, file := range files {
		if err == nil {
			err = atomicfile.Move(file, filepath.Join(folder, name+strings.TrimPrefix(file, path)))
		}
	}
	return folder, err
}
