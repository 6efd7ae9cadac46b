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

// useLock is shared by the programs that have a ledger open. A restore takes it alone.
func useLock(path string) *flock.Flock {
	return flock.New(path+".lock", flock.SetPermissions(0o644)) // a backup may run as another user
}

// share readies a ledger's file for opening, and keeps it from being replaced until it is released.
func share(ctx context.Context, path string, may access) (release func() error, err error) {
	if _, err := os.Stat(path); err != nil && may < mayCreate {
		return nil, fmt.Errorf("there is no ledger to read: %w", err)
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

func holdsBytes(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// filesOf returns those of a database's files that exist, its own first.
func filesOf(path string) (found []string) {
	for _, ending := range append([]string{""}, sidecars...) {
		if _, err := os.Lstat(path + ending); !errors.Is(err, fs.ErrNotExist) {
			found = append(found, path+ending)
		}
	}
	return found
}

// takeAlone keeps every other program from a ledger, or fails if one has it open.
func takeAlone(ctx context.Context, path string) (release func() error, err error) {
	lock := useLock(path)
	alone, err := lock.TryLock()
	if err == nil && (!alone || openElsewhere(ctx, path)) {
		err = fmt.Errorf("%s is in use: stop its servers first", path)
	}
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock.Close, nil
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
