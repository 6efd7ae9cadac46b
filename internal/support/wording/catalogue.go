package wording

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/downbeat/internal/support/rawjson"
	"example.com/downbeat/internal/support/textfile"
)

const (
	version = "1"
	// mostBytes is over five times the shell's and the top game's wording together.
	mostBytes = 128 << 10
	// count is the placeholder that chooses a plural form.
	count = "{count}"
)

// pluralCategories are those of the Unicode CLDR.
var pluralCategories = []string{"zero", "one", "two", "few", "many", "other"}

// placeholder matches misspelt ones too, so that they are refused and not shown.
var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

// entry is one key of a catalogue. It has either a text or plural forms.
type entry struct {
	key   string
	text  string
	forms map[string]string
}

func readCatalogue(layer fs.FS, file string) ([]entry, error) {
	text, err := readText(layer, file)
	if err != nil {
		return nil, err
	}
	var members map[string]json.RawMessage
	err = json.Unmarshal(text, &members)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return nil, fmt.Errorf("line %d is not JSON: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	switch {
	case err != nil || members["version"] == nil:
		return nil, fmt.Errorf(`it must be a JSON object with "version": %s`, version)
	case string(members["version"]) != version:
		return nil, fmt.Errorf("it has version %.20s, and this program reads %s", members["version"], version)
	}
	if key := repeatedKey(text); key != "" {
		return nil, fmt.Errorf("%.80q is given twice", key)
	}
	delete(members, "version")
	delete(members, "translator")

	var entries []entry
	for _, key := range slices.Sorted(maps.Keys(members)) {
		e, err := parseEntry(key, members[key])
		if err != nil {
			return nil, fmt.Errorf("%.80q %w", key, err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func readText(layer fs.FS, file string) ([]byte, error) {
	info, err := fs.Stat(layer, file)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	opened, err := layer.Open(file)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(opened), mostBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > mostBytes:
		return nil, fmt.Errorf("it is larger than the limit of %d KiB", mostBytes>>10)
	case !utf8.Valid(text) || bytes.Contains(text, []byte{0}):
		return nil, errors.New("it is not UTF-8; save it again in that encoding")
	}
	return text, nil
}

// repeatedKey finds what encoding/json would pass over, keeping only the last.
func repeatedKey(object []byte) (repeated string) {
	seen := map[string]bool{}
	_ = rawjson.Members(object, func(key []byte, _ rawjson.Value) { // it has been parsed once already
		if seen[string(key)] {
			repeated = string(key)
		}
		seen[string(key)] = true
	})
	return repeated
}

func parseEntry(key string, value json.RawMessage) (entry, error) {
	e := entry{key: key}
	if json.Unmarshal(value, &e.text) != nil && json.Unmarshal(value, &e.forms) != nil {
		return e, errors.New(`must be text, or plural forms such as {"one": "…", "other": "…"}`)
	}
	for _, category := range slices.Sorted(maps.Keys(e.forms)) {
		if !slices.Contains(pluralCategories, category) {
			return e, fmt.Errorf("has the plural form %.20q, and the forms are %s", category, strings.Join(pluralCategories, ", "))
		}
	}
	if e.forms != nil && e.forms["other"] == "" {
		return e, errors.New(`lacks the plural form "other"`)
	}
	if slices.ContainsFunc(e.texts(), func(text string) bool { return strings.TrimSpace(text) == "" }) {
		return e, errors.New("is empty; leave it out to keep the wording that it has")
	}
	return e, nil
}

func (e entry) value() any {
	if e.forms != nil {
		return e.forms
	}
	return e.text
}

func (e entry) texts() []string {
	if e.forms != nil {
		return slices.Collect(maps.Values(e.forms))
	}
	return []string{e.text}
}

// placeholders returns them in order, with their braces. Plural forms need a count even if they do not show it.
func (e entry) placeholders() []string {
	found := placeholder.FindAllString(strings.Join(e.texts(), " "), -1)
	if e.forms != nil {
		found = append(found, count)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (e entry) checkPlaceholders(given []string) error {
	if e.forms != nil && !slices.Contains(given, count) {
		return fmt.Errorf("%.80q has plural forms, and its English has no %s to choose among them", e.key, count)
	}
	for _, used := range e.placeholders() {
		switch {
		case len(given) == 0:
			return fmt.Errorf("%.80q has %.40s, and its English has no placeholders", e.key, used)
		case !slices.Contains(given, used):
			return fmt.Errorf("%.80q has %.40s, and its English has only %s", e.key, used, strings.Join(given, ", "))
		}
	}
	return nil
}
