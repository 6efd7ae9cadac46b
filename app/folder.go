package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"example.com/downbeat/book"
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

// open finds out whose books a folder holds, and never from its rounds. One
// that does not state its game is this game's if it keeps settings of this game
// for one of its modes, or if one of its modes has the name of a default one.
func (g Game) open(dir string) (folder, error) {
	f := folder{dir: dir}
	var err error
	if f.modes, err = book.ReadIndex(dir); err != nil {
		return f, err
	}
	if f.game, err = book.ReadGame(dir); err != nil {
		return f, err
	}
	f.foreign = g.disown(dir, f.game)
	if f.foreign != nil || g.Load == nil {
		return f, nil
	}

	var keptErr error
	f.maths, keptErr = g.loadFile(filepath.Join(dir, book.SettingsName))
	f.kept = keptErr == nil
	if !f.kept {
		if f.maths, err = g.loadFile(""); err != nil {
			return f, err
		}
	}
	if f.game == "" && !slices.ContainsFunc(f.modes, f.knows) {
		f.foreign = fmt.Errorf("%s holds the books of another game: it names none, and has no settings or mode of %s", dir, g.Name)
		return f, nil
	}
	f.game = g.Name
	if errors.Is(keptErr, fs.ErrNotExist) {
		return f, nil
	}
	return f, keptErr
}

// disown returns an error for a folder that states another game.
func (g Game) disown(dir, stated string) error {
	if stated == "" || stated == g.Name {
		return nil
	}
	return fmt.Errorf("%s holds the books of another game, %s", dir, stated)
}

// mayOwn is for commands that read rounds, and will say so if they cannot: only a statement stops them.
func (g Game) mayOwn(dir string) error {
	stated, err := book.ReadGame(dir)
	if err != nil {
		return err
	}
	return g.disown(dir, stated)
}

// owns returns why a folder is not known to be this game's, or nil.
func (g Game) owns(dir string) error {
	f, err := g.open(dir)
	if err != nil {
		return err
	}
	return f.foreign
}

func (f folder) knows(mode book.Mode) bool {
	_, found := f.maths.find(mode.Name)
	return found
}
