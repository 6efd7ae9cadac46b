package app

import (
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

// Maths is what a settings file means.
type Maths struct {
	// Seed and the designs fix every byte of the books.
	Seed  uint64
	Modes []Mode
	// Rules is what the page must know of the settings. It gets them as JSON, in shell.rules.
	Rules any
	// Restate, if set, returns the settings that a folder of these modes keeps in
	// place of the text that was loaded, as when Load fills in defaults that may change.
	Restate func(modes []string) []byte
}

// Mode is one way to play.
type Mode struct {
	Design book.Design
	// Check holds a round to the game's rules, for "book verify": above all, that
	// its events earn its payout. It is called from several goroutines.
	Check func(book.Round) error
	// Details are added to the mode's name, cost and odds, as the page gets them.
	Details map[string]any
}

// DecodeSettings reads TOML into a struct, whose field names are the keys in any
// letter case. What the text leaves out stays as it was. Errors give the line. A
// key with no field is one, and so is a top-level "version" above newestVersion.
func DecodeSettings(text []byte, into any, newestVersion int) error {
	return tomlfile.Decode(text, into, newestVersion)
}

func (m Maths) find(name string) (Mode, bool) {
	i := slices.IndexFunc(m.Modes, func(mode Mode) bool { return strings.EqualFold(mode.Design.Name, name) })
	if i < 0 {
		return Mode{}, false
	}
	return m.Modes[i], true
}

// settings is the text of a settings file, and its name for messages.
type settings struct {
	name string
	text []byte
}

// readSettings returns a file, or the default settings if there is no path.
func (g Game) readSettings(path string) (settings, error) {
	if path == "" {
		return settings{"the default settings", []byte(g.Settings)}, nil
	}
	text, err := textfile.Read(path, tomlfile.MaxBytes)
	return settings{path, text}, err
}

func (g Game) load(s settings) (Maths, error) {
	if g.Load == nil {
		return Maths{}, g.lacks("Load", "read its settings")
	}
	maths, err := g.Load(s.text)
	if err != nil {
		return Maths{}, fmt.Errorf("%s: %w", s.name, err)
	}
	return maths, nil
}

func (g Game) loadFile(path string) (Maths, error) {
	s, err := g.readSettings(path)
	if err != nil {
		return Maths{}, err
	}
	return g.load(s)
}
