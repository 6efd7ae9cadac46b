package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/tomlfile"
)

// folder is a book folder, as this game sees it.
type folder struct {
	dir   string
	modes book.Index
	// game is whose the books are, or "" if that is not known.
	game string
	// foreign says why they are not this game's. If they are, it is nil.
	foreign error
	// maths is from the folder's own settings if kept is set, and from the default ones if not.
	maths Maths
	kept  bool
}

// open finds out whose books a folder holds, and never from its rounds. One that
// does not state its game is this game's if it has this game's settings or mode names.
func (g Game) open(dir string) (f folder, err error) {
	f.dir = dir
	if f.modes, err = book.ReadIndex(dir); err != nil {
		return f, err
	}
	if f.game, err = book.ReadGame(dir); err != nil {
		return f, err
	}
	if f.game != "" && f.game != g.Name {
		f.foreign = fmt.Errorf("%s holds the books of another game, %s", dir, f.game)
		return f, nil
	}
	if g.Load == nil {
		return f, nil
	}

	own, keptErr := g.readSettings(filepath.Join(dir, book.SettingsName))
	if keptErr == nil {
		f.maths, keptErr = g.load(own)
	}
	f.kept = keptErr == nil
	if !f.kept {
		if f.maths, err = g.loadFile(""); err != nil {
			return f, err
		}
	}
	if errors.Is(keptErr, fs.ErrNotExist) {
		keptErr = nil
	}
	if f.game == g.Name || g.hasEveryKey(own) || slices.ContainsFunc(f.modes, f.knows) {
		f.game = g.Name
		return f, keptErr
	}
	const unknown = "%s holds the books of another game: it has no settings or mode of %s, " +
		`and no book-game.toml that says game = "%[2]s"`
	return folder{dir: dir, modes: f.modes, foreign: errors.Join(fmt.Errorf(unknown, dir, g.Name), keptErr)}, nil
}

// hasEveryKey knows this game's settings even with a slip in them, as a folder keeps them in full.
func (g Game) hasEveryKey(s settings) bool {
	theirs, ours := tomlfile.TopKeys(s.text), tomlfile.TopKeys([]byte(g.Settings))
	return len(ours) > 0 && !slices.ContainsFunc(ours, func(key string) bool { return !slices.Contains(theirs, key) })
}

func (f folder) knows(mode book.Mode) bool {
	_, found := f.maths.find(mode.Name)
	return found
}

// openToPerform refuses only a folder that states another game. With any other, a round that cannot be read will say so.
func (g Game) openToPerform(dir string) (folder, error) {
	f, err := g.open(dir)
	if err == nil && f.game != "" {
		err = f.foreign
	}
	return f, err
}
