package book

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// stagingName is the hidden folder in which files wait until all are whole.
const stagingName = ".unfinished"

// ErrExists is the refusal to overwrite books without [Options.Replace].
var ErrExists = errors.New("the folder already holds books")

// writeFolder has fill write the files of an index out of sight, then moves
// them into dir. The index goes last, and an old one first, so that no index
// ever names a file that is half written or belongs to other books.
func writeFolder(dir string, file indexFile, replace bool, fill func(staged Index) error) (err error) {
	staging := filepath.Join(dir, stagingName)
	staged, err := file.resolve(staging)
	if err != nil {
		return err
	}
	if _, missing := os.Stat(dir); missing != nil {
		defer os.Remove(dir) // succeeds only if a failure left it empty
	}
	if err := os.MkdirAll(staging, 0o755); err != nil {
		return err
	}
	// The lock tells another run's files from those that a killed run left.
	lock := flock.New(filepath.Join(staging, "lock"))
	if locked, err := lock.TryLock(); err == nil && !locked {
		return fmt.Errorf("%s is being written by another program", dir)
	} else if err != nil && !errors.Is(err, errors.ErrUnsupported) { // not every file system has locks
		return err
	}
	defer func() {
		lock.Close() // the lock ends with the program in any case
		err = errors.Join(err, os.RemoveAll(staging))
	}()

	if _, missing := os.Stat(filepath.Join(dir, indexName)); missing == nil && !replace {
		return fmt.Errorf("%s: %w", dir, ErrExists)
	}
	if err := fill(staged); err != nil {
		return err
	}
	err = writeFile(filepath.Join(staging, indexName), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(file)
	})
	if err != nil {
		return err
	}
	return publish(staging, dir, file)
}

func publish(staging, dir string, file indexFile) error {
	old, _ := ReadIndex(dir) // an index that cannot be read names nothing to remove
	doomed := []string{filepath.Join(dir, indexName)}
	for _, mode := range old {
		doomed = append(doomed, mode.TablePath, mode.EventsPath)
	}
	for _, path := range doomed {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	var names []string
	for _, entry := range file.Modes {
		names = append(names, entry.Events, entry.Weights)
	}
	for _, name := range append(names, indexName) {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// writeFile creates a file, and returns once its bytes are on the disk.
func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
