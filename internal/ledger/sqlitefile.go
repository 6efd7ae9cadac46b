package ledger

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// sidecars end the names of the files that SQLite keeps beside a database.
var sidecars = []string{"-wal", "-shm", "-journal"}

// These end the names of what we keep there.
const (
	lockEnding        = ".lock"
	unfinishedRestore = ".unfinished-restore" // a folder, while a restore works
	replacedMark      = ".replaced"           // on a ledger that a restore has set aside, whose seeds its successor reveals
)

// useLock is shared by the programs that have a ledger open. A restore takes it alone.
func useLock(path string) *flock.Flock {
	return flock.New(path+lockEnding, flock.SetPermissions(0o644)) // a backup may run as another user
}

// share readies a ledger's file for opening, and keeps it from being replaced until it is released.
func share(ctx context.Context, path string, may access) (release func() error, err error) {
	if may < mayMigrate && !exists(path) {
		return nil, fmt.Errorf("there is no ledger to read at %s", path)
	}
	lock := useLock(path)
	// Closing a file drops all of a program's SQLite locks on it, so only a first user may look at it.
	first, err := lock.TryLock()
	if first {
		err = errors.Join(prepare(path), lock.Unlock())
	}
	if err == nil {
		_, err = lock.TryRLockContext(ctx, 10*time.Millisecond)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock.Close, nil
}

// prepare makes a new file private from the start, as it will hold live seeds.
// It refuses a log beside a file that has never had one: SQLite would apply it all the same.
func prepare(path string) error {
	if !exists(path) && (holdsBytes(path+"-wal") || exists(path+unfinishedRestore)) {
		return fmt.Errorf("%s is missing, and what lies beside it shows that there was one. Use 'ledger restore'", path)
	}
	file, err := os.OpenFile(path, os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	const formatOffset, withLog = 18, 2 // in SQLite's header
	var format [1]byte
	if _, err := file.ReadAt(format[:], formatOffset); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if format[0] != withLog && holdsBytes(path+"-wal") {
		return fmt.Errorf("%s-wal is the log of another ledger, and would damage %[1]s. To put a backup in place, use 'ledger restore'", path)
	}
	return nil
}

// exists is true too of what cannot be looked at, so that using it gives the reason.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func holdsBytes(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// filesOf returns those of a database's files that exist, its own first.
func filesOf(path string) (found []string) {
	for _, ending := range append([]string{""}, sidecars...) {
		if exists(path + ending) {
			found = append(found, path+ending)
		}
	}
	return found
}

// pinned is some open files, by their paths.
type pinned map[string]fs.FileInfo

// pin passes over a file that does not exist.
func pin(paths ...string) pinned {
	files := pinned{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			files[path] = info
		}
	}
	return files
}

// inPlace fails once a file is deleted or replaced. Writing to it would still succeed, and be lost.
func (p pinned) inPlace() error {
	for path, opened := range p {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%s has been deleted or replaced since it was opened", path)
		}
	}
	return nil
}

// openElsewhere asks SQLite, which also knows of programs that do not take our
// lock. A file that is missing or too damaged to say counts as closed.
func openElsewhere(ctx context.Context, path string) bool {
	db, err := connect(path, "locking_mode(EXCLUSIVE)")
	if err != nil {
		return false
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, "BEGIN EXCLUSIVE; ROLLBACK")
	return isLocked(err)
}
