// Package theme reads a theme's folder, checks all that is in it, and dresses a game's site in it.
// docs/themes.md describes the format.
package theme

import (
	"errors"
	"fmt"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/downbeat/internal/support/theme/asset"
	"example.com/downbeat/internal/support/theme/colour"
	"example.com/downbeat/internal/support/tomlfile"
)

// FileName is that of a theme's settings.
const FileName = "theme.toml"

const (
	version = 1
	// In characters.
	maxTitle, maxLegal = 100, 2000
)

// Theme is a folder that has passed every check.
type Theme struct {
	title, legal string
	notices      []byte
	// slots are the shell's, and then the game's.
	slots []Slot
	// These two are by their slots' keys.
	colours map[string]color.RGBA
	files   map[string]file
}

type file struct {
	extension string
	data      []byte
}

// settings is theme.toml.
type settings struct {
	Version                                      int
	Title, Legal, Notices                        string
	Colours, Fonts, Images, Sounds, Models, Tile map[string]string
}

// Load reads a folder for a game that has its own slots beside the shell's. It reports every file that is at fault.
func Load(dir string, own []Slot) (*Theme, error) {
	if filepath.Base(dir) == FileName {
		return nil, fmt.Errorf("%s is a theme's settings; give its folder", dir)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the theme cannot be read: %w", err)
	}
	defer root.Close()
	from := &folder{root: root}
	s, err := readSettings(from)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", from.shown(FileName), err)
	}

	t := &Theme{title: s.Title, legal: s.Legal, colours: map[string]color.RGBA{}, files: map[string]file{}}
	t.slots = slices.Concat(shellSlots, own)
	values := s.values()
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(values)) {
		faults = append(faults, t.fill(from, key, values[key]))
	}
	if s.Notices != "" {
		notices, err := from.load("notices", s.Notices, asset.Text)
		t.notices, faults = notices.data, append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	t.deriveColours()
	return t, nil
}

// Legal returns the theme's legal notice, or "". The page gets it with the rest of its wording.
func (t *Theme) Legal() string { return t.legal }

func readSettings(from *folder) (s settings, err error) {
	text, err := from.read(FileName, tomlfile.MaxBytes)
	if err != nil {
		return s, err
	}
	if text, err = asset.ToUTF8(text); err != nil {
		return s, err
	}
	if err := tomlfile.Decode(text, &s, version); err != nil {
		return s, err
	}
	s.Title, s.Legal = strings.TrimSpace(s.Title), strings.TrimSpace(strings.ReplaceAll(s.Legal, "\r\n", "\n"))
	switch {
	case s.Version != version:
		return s, fmt.Errorf("it needs the line: version = %d", version)
	case s.Title == "":
		return s, errors.New(`it needs a title, as in: title = "My Game"`)
	case strings.ContainsFunc(s.Title, unicode.IsControl):
		return s, errors.New("the title must be one line, with no control characters")
	case utf8.RuneCountInString(s.Title) > maxTitle:
		return s, fmt.Errorf("the title is longer than the limit of %d characters", maxTitle)
	case utf8.RuneCountInString(s.Legal) > maxLegal:
		return s, fmt.Errorf("the legal text is longer than the limit of %d characters", maxLegal)
	}
	return s, nil
}

// values returns all that the tables hold, by keys such as "models.bowl".
func (s settings) values() map[string]string {
	values := map[string]string{}
	tables := map[string]map[string]string{
		"colours": s.Colours, "fonts": s.Fonts, "images": s.Images, "sounds": s.Sounds, "models": s.Models, "tile": s.Tile,
	}
	for table, entries := range tables {
		for name, value := range entries {
			values[table+"."+name] = value
		}
	}
	return values
}

func (t *Theme) fill(from *folder, key, value string) (err error) {
	slot, known := find(t.slots, key)
	table, _, _ := strings.Cut(key, ".")
	switch {
	case !known:
		return fmt.Errorf("%s: unknown key %.60q; %s", from.shown(FileName), key, listKeys(inTable(t.slots, table)))
	case value == "":
		return fmt.Errorf("%s: %s is empty; give it a value, or take the line out", from.shown(FileName), key)
	case table == "colours":
		if t.colours[slot.Key], err = colour.Parse(value); err != nil {
			return fmt.Errorf("%s: %s: %w", from.shown(FileName), key, err)
		}
		return nil
	}
	t.files[slot.Key], err = from.load(slot.Key, value, kindOf(slot.Key))
	return err
}

func listKeys(slots []Slot) string {
	if len(slots) == 0 {
		return "this game has no keys there"
	}
	names := make([]string, len(slots))
	for i, slot := range slots {
		_, names[i] = slot.split()
	}
	return "the keys there are " + strings.Join(names, ", ")
}
