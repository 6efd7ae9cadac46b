package app

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/reweighing"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

// DecodeSettings reads TOML into a struct. A field's key is its toml tag or its
// name, in any letter case. What the text leaves out stays as it was. A key with no
// field is an error, which gives its line, and so is a top-level "version" above newestVersion.
//
// A [Multiple] and a *big.Rat are read exactly, from a decimal. Read a list into
// a slice, as an array would be filled or cut short without a word.
func DecodeSettings(text []byte, into any, newestVersion int) error {
	if tomlfile.Holds(reflect.TypeOf(into), reflect.TypeFor[book.Multiple]()) {
		return fmt.Errorf("%T has a book.Multiple, which would read 60 as 0.6x; use app.Multiple", into)
	}
	return tomlfile.Decode(text, into, newestVersion)
}

// Multiple is a [book.Multiple] in a settings file, where 2.5 means 2.5 times the
// bet. It is a struct because a decoder would put a whole number straight into an integer.
type Multiple struct{ book.Multiple }

// UnmarshalText reads a decimal that is a whole number of hundredths.
func (m *Multiple) UnmarshalText(text []byte) (err error) {
	m.Multiple, err = book.ParseMultiple(strings.ReplaceAll(string(text), "_", ""))
	return err
}

// MarshalJSON writes hundredths, as a [book.Multiple] is written, and as the page has all multiples.
func (m Multiple) MarshalJSON() ([]byte, error) { return json.Marshal(m.Multiple) }

// settings is the text of a settings file, and its name for messages.
type settings struct {
	name string
	text []byte
}

// readSettings returns a file, or the default settings if there is no path.
func (g Game) readSettings(path string) (settings, error) {
	if path == "" && g.Settings == "" && g.Load != nil {
		return settings{}, g.lacks("Settings", "know its default modes")
	} else if path == "" {
		return settings{"the default settings", []byte(g.Settings)}, nil
	}
	text, err := textfile.Read(path, tomlfile.MaxBytes)
	return settings{path, text}, err
}

func (g Game) load(s settings) (Maths, error) {
	if g.Load == nil {
		return Maths{}, g.lacks("Load", "read its settings")
	}
	var maths Maths
	own, reweighings, err := reweighing.Split(s.text)
	if err == nil {
		maths, err = g.Load(own)
	}
	if err == nil {
		err = cmp.Or(maths.finish(), maths.repeat(reweighings), maths.resolve(g.kinds()))
	}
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
