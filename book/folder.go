package book

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"example.com/downbeat/internal/support/atomicfile"
)

// SettingsName is the file in which a folder keeps [Options.Settings].
const SettingsName = "book-settings.toml"

// stagingName is the hidden folder in which files wait until all are whole.
const stagingName = ".unfinished"

// ErrExists is the refusal to overwrite books without [Options.Replace].
var ErrExists = errors.New("the folder already holds books")

// Options adjusts the writing of a folder.
type Options struct {
	// Seed and the designs fix every byte that [Generate] writes.
	Seed uint64
	// Replace allows the folder to hold books already. They are kept until the
	// new ones are complete.
	Replace bool
	// Settings, if any, is the game's own record of what made the books.
	Settings []byte
	// Progress, if set, is told of each batch of rounds done, from several goroutines.
	Progress func(rounds int)
	// Game, if set, states whose books these are. [ReadGame] returns it.
	Game string
}

// writeFolder has fill write the files of an index out of sight, and then moves them into dir.
func writeFolder(ctx context.Context, dir string, file indexFile, options Options, fill func(staged Index) error) (err error) {
	staging := filepath.Join(dir, stagingName)
	staged, err := file.resolve(staging)
	if err != nil {
		return err
	}
	game, err := gameText(options.Game)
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
	lock := flock.New(filepath.Join(staging, ".lock"))
	if locked, err := lock.TryLock(); err == nil && !locked {
		return fmt.Errorf("%s is being written by another program", dir)
	} else if err != nil && !errors.Is(err, errors.ErrUnsupported) { // not every file system has locks
		return err
	}
	defer func() {
		lock.Close() // the lock ends with the program in any case
		err = errors.Join(err, os.RemoveAll(staging))
	}()

	for _, name := range append(file.names(), indexName, SettingsName, gameName) {
		if _, missing := os.Lstat(filepath.Join(dir, name)); missing == nil && !options.Replace {
			return fmt.Errorf("%s: %w", dir, ErrExists)
		}
	}
	if err := fill(staged); err != nil {
		return err
	}
	names, err := writeCover(staging, file, options.Settings, game)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	return publish(staging, dir, append(file.names(), names...))
}

// writeCover writes the settings, the game and the index, and returns their names in that order.
func writeCover(dir string, file indexFile, settings, game []byte) (names []string, err error) {
	write := func(name string, text []byte) {
		names = append(names, name)
		err = cmp.Or(err, atomicfile.Write(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := w.Write(text)
			return err
		}))
	}
	index, err := json.MarshalIndent(file, "", "  ")
	if settings != nil {
		write(SettingsName, settings)
	}
	if game != nil {
		write(gameName, game)
	}
	write(indexName, append(index, '\n'))
	return names, err
}

// publish removes the old books, index first, before it moves in the new ones,
// index last. So wherever it is stopped, no index names a missing file, and no
// table lies beside another book's rounds.
func publish(staging, dir string, names []string) error {
	old, _ := ReadIndex(dir) // an index that cannot be read names nothing to remove
	doomed := []string{filepath.Join(dir, indexName), filepath.Join(dir, SettingsName), filepath.Join(dir, gameName)}
	for _, mode := range old {
		doomed = append(doomed, mode.TablePath, mode.EventsPath)
	}
	for _, name := range names {
		doomed = append(doomed, filepath.Join(dir, name))
	}
	for _, path := range doomed {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}
