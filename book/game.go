package book

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

// gameName is the file in which a folder states whose books it holds. The
// platform allows no other keys in the index.
const gameName = "book-game.toml"

const gameVersion = 1

type gameFile struct {
	Version int    `toml:"version" comment:"Whose books this folder holds."`
	Game    string `toml:"game"`
}

// ReadGame returns the [Options.Game] that a folder was written with, or "" if it states none.
func ReadGame(dir string) (string, error) {
	path := filepath.Join(dir, gameName)
	text, err := textfile.Read(path, tomlfile.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	var file gameFile
	if err := tomlfile.Decode(text, &file, gameVersion); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if err := checkGame(file.Game); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return file.Game, nil
}

func checkGame(game string) error {
	if !modeName.MatchString(game) {
		return fmt.Errorf("the game is %.70q, and must be 1 to 64 letters, digits, hyphens and underscores", game)
	}
	return nil
}

// gameText is nil for no game.
func gameText(game string) ([]byte, error) {
	if game == "" {
		return nil, nil
	}
	if err := checkGame(game); err != nil {
		return nil, err
	}
	return toml.Marshal(gameFile{gameVersion, game})
}
