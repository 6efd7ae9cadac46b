package ledger

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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

// replacedPrefix starts the name of the folder that a restore moves a ledger to.
const replacedPrefix = "replaced-"

// followLink returns the file that SQLite would open, and keep its own files beside.
// A link to nothing is an error, since its volume may only be unmounted.
func followLink(path string) (string, error) {
	if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return path, nil //nolint:nilerr // using it gives the reason
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", fmt.Errorf("%s is a link that leads nowhere: %w", path, err)
	}
	return target, nil
}

// tryAlone returns the lock that the programs which have a ledger open share, and takes it if there are none.
func tryAlone(path string) (lock *flock.Flock, alone bool, err error) {
	lock = flock.New(path + lockEnding)
	alone, err = lock.TryLock()
	if err == nil {
		err = handOver(lock.Path(), filepath.Dir(path))
	}
	return lock, alone && err == nil, err
}

// share readies a ledger's file for opening, and keeps it from being replaced until it is released.
func share(ctx context.Context, path string, may access) (release func() error, err error) {
	if may < mayMigrate && !exists(path) {
		return nil, fmt.Errorf("there is no ledger to read at %s", path)
	}
	// Closing a file drops all of a program's SQLite locks on it, so only a first user may look at it.
	lock, first, err := tryAlone(path)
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
	if !exists(path) && (holdsBytes(path+"-wal") || hasReplaced(filepath.Dir(path))) {
		return fmt.Errorf("%s is missing, and what lies beside it shows that there was one. "+
			"Use 'ledger restore', or an empty folder", path)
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
		return fmt.Errorf("%s-wal is the log of another ledger, and would damage %[1]s. "+
			"To put a backup in place, use 'ledger restore'", path)
	}
	return nil
}

func hasReplaced(folder string) bool {
	found, _ := fs.Glob(os.DirFS(folder), replacedPrefix+"*") // fails only on a malformed pattern
	return len(found) > 0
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

// pin notes the files of a database that is open.
func pin(database string) pinned {
	files := pinned{}
	for _, path := range []string{database, database + "-wal", database + "-shm"} {
		if info, err := os.Stat(path); err == nil {
			files[path] = info
		}
	}
	return files
}

// inPlace fails once a file is deleted or moved. Writing to it would still succeed, and be lost.
func (p pinned) inPlace() error {
	for path, opened := range p {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%s has been deleted or moved since it was opened", path)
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
