package app

import (
	"cmp"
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
	// game is whose the books are, or "" if that is not known. With stated, the folder itself says so.
	game   string
	stated bool
	// foreign says why they are not this game's. If they are, it is nil.
	foreign error
	// maths is from the folder's own settings if kept is set, and from the default ones if not.
	maths Maths
	kept  bool
	// slip says why this game's folder has settings that cannot be read.
	slip error
}

func (g Game) open(dir string) (folder, error) {
	f, err := g.inspect(dir)
	return f, cmp.Or(err, f.slip)
}

// openToPerform goes by a statement alone. In any other folder, a round that cannot be read will say so.
func (g Game) openToPerform(dir string) (folder, error) {
	f, err := g.inspect(dir)
	if f.stated {
		err = cmp.Or(err, f.foreign, f.slip)
	}
	return f, err
}

// inspect finds out whose books a folder holds, and never from its rounds. One that
// does not state its game is this game's if it has this game's settings or mode names.
func (g Game) inspect(dir string) (f folder, err error) {
	f.dir = dir
	if f.modes, err = book.ReadIndex(dir); err != nil {
		return f, err
	}
	stated, err := book.ReadGame(dir)
	f.game, f.stated = cmp.Or(stated, g.Name), stated != ""
	if f.game != g.Name {
		f.foreign = fmt.Errorf("%s holds the books of another game, %s, by its book-game.toml", dir, f.game)
	}
	if err != nil || f.game != g.Name || g.Load == nil {
		return f, err
	}

	own, slip := g.readSettings(filepath.Join(dir, book.SettingsName))
	if slip == nil {
		f.maths, slip = g.load(own)
	}
	f.kept = slip == nil
	if !errors.Is(slip, fs.ErrNotExist) {
		f.slip = slip
	}
	if !f.kept {
		if f.maths, err = g.loadFile(""); err != nil {
			return f, err
		}
	}
	if f.stated || g.hasEveryKey(own) || slices.ContainsFunc(f.modes, f.knows) {
		return f, nil
	}
	const unknown = "%s holds the books of another game: it has no settings or mode of %s, " +
		`and no book-game.toml that says game = "%[2]s"`
	return folder{dir: dir, modes: f.modes, foreign: errors.Join(fmt.Errorf(unknown, dir, g.Name), f.slip)}, nil
}

// hasEveryKey knows this game's settings even with a slip in them, as a folder keeps them in full.
func (g Game) hasEveryKey(s settings) bool {
	theirs, telling := tomlfile.TopKeys(s.text), false
	for _, key := range tomlfile.TopKeys([]byte(g.Settings)) {
		if !slices.Contains(theirs, key) {
			return false
		}
		telling = telling || key != "version" && key != "seed" && key != "rounds" // which any game has
	}
	return telling
}

func (f folder) knows(mode book.Mode) bool {
	_, found := f.maths.find(mode.Name)
	return found
}
