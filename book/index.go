package book

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"unicode"

	"example.com/downbeat/internal/support/textfile"
)

const (
	indexName     = "index.json"
	maxIndexBytes = 1 << 20
)

// Mode is one way to play a game, with rounds of its own.
type Mode struct {
	Name string
	// Cost is what a round costs, as a multiple of the bet.
	Cost Multiple
	// EventsPath and TablePath are the mode's two files, the folder included.
	EventsPath, TablePath string
}

// Index lists the modes of a folder.
type Index []Mode

// Find returns the mode of that name, in any letter case.
func (index Index) Find(name string) (Mode, error) {
	var names []string
	for _, mode := range index {
		if strings.EqualFold(mode.Name, name) {
			return mode, nil
		}
		names = append(names, mode.Name)
	}
	return Mode{}, fmt.Errorf("there is no mode %q: the modes are %s", name, strings.Join(names, ", "))
}

type indexFile struct {
	Modes []indexEntry `json:"modes"`
}

type indexEntry struct {
	Name    string      `json:"name"`
	Cost    json.Number `json:"cost"`
	Events  string      `json:"events"`
	Weights string      `json:"weights"`
}

// ReadIndex reads the index of a folder. If there is none, the error matches
// [fs.ErrNotExist].
func ReadIndex(dir string) (Index, error) {
	path := filepath.Join(dir, indexName)
	text, err := textfile.Read(path, maxIndexBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a book folder: %w", dir, err)
	} else if err != nil {
		return nil, err
	}
	var file indexFile
	if err := json.Unmarshal(text, &file); err != nil {
		const form = `{"modes": [{"name", "cost", "events", "weights"}]}`
		return nil, fmt.Errorf("%s is not JSON of the form %s: %w", path, form, misshapen(text, err))
	}
	index, err := file.resolve(dir)
	if err == nil {
		err = file.confine(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return index, nil
}

// misshapen says where an index departs from its form, without the decoder's talk of Go types.
func misshapen(text []byte, err error) error {
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:bad.Offset], []byte("\n")), err)
	}
	bad, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return errors.New("a cost must be a number") // no other value is parsed beyond its type
	}
	found := map[string]string{"array": "a list", "object": "an object", "string": "text", "bool": "true or false"}[bad.Value]
	found = cmp.Or(found, "a number")
	key := bad.Field[strings.LastIndex(bad.Field, ".")+1:]
	switch bad.Type {
	case reflect.TypeFor[indexFile]():
		return fmt.Errorf("the whole file is %s, and must be an object", found)
	case reflect.TypeFor[[]indexEntry]():
		return fmt.Errorf("modes is %s, and must be a list", found)
	case reflect.TypeFor[indexEntry]():
		return fmt.Errorf("a mode is %s, and must be an object", found)
	case reflect.TypeFor[json.Number]():
		return fmt.Errorf("a mode's cost is %s, and must be a number", found)
	}
	return fmt.Errorf("a mode's %s is %s, and must be text in quotes", key, found)
}

// confine refuses a name that leaves the folder through a link, or that is a
// pipe or a device. A missing file is left for its reader to report.
func (file indexFile) confine(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range file.names() {
		if info, err := root.Stat(name); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.Mode().IsRegular()) {
			return fmt.Errorf("%q must be a plain file inside the folder", name)
		}
	}
	return nil
}

func (file indexFile) names() (names []string) {
	for _, entry := range file.Modes {
		names = append(names, entry.Events, entry.Weights)
	}
	return names
}

func (file indexFile) resolve(dir string) (Index, error) {
	if len(file.Modes) == 0 {
		return nil, errors.New(`there are no modes: it needs a list of them under the key "modes"`)
	}
	var index Index
	taken := map[string]bool{}
	for _, entry := range file.Modes {
		cost, err := ParseMultiple(entry.Cost.String())
		switch {
		case entry.Name == "":
			return nil, fmt.Errorf("mode %d has no name", len(index)+1)
		case entry.Name != strings.TrimSpace(entry.Name) ||
			strings.ContainsFunc(entry.Name+entry.Events+entry.Weights, unicode.IsControl):
			return nil, fmt.Errorf("mode %.60q: its name has spaces around it, or a name has a control character", entry.Name)
		case taken[fold(entry.Name)]:
			return nil, fmt.Errorf("two modes are named %q", entry.Name)
		case err != nil || cost == 0:
			return nil, fmt.Errorf("mode %q: the cost %q is not a positive number of hundredths", entry.Name, entry.Cost)
		case !filepath.IsLocal(entry.Events) || !filepath.IsLocal(entry.Weights):
			return nil, fmt.Errorf("mode %q: events and weights must name files inside the folder", entry.Name)
		}
		taken[fold(entry.Name)] = true
		index = append(index, Mode{entry.Name, cost, filepath.Join(dir, entry.Events), filepath.Join(dir, entry.Weights)})
	}
	return index, nil
}

// fold returns the same text for names that [strings.EqualFold] holds equal, and for no others.
func fold(name string) string {
	return strings.Map(func(letter rune) rune {
		least := letter
		for other := unicode.SimpleFold(letter); other != letter; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, name)
}
