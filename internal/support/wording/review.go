package wording

import (
	"bytes"
	_ "embed" // for the gambling words
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// gamblingPatterns has a pattern on each line, for the words that a social casino forbids.
// web/test/unit/catalogues.test.js reads it too.
//
//go:embed gambling-words.txt
var gamblingPatterns string

var gamblingWord = regexp.MustCompile(
	`(?i)\b(re)?(` + strings.Join(strings.FieldsFunc(gamblingPatterns, func(r rune) bool { return r == '\r' || r == '\n' }), "|") + `)\b`)

// Gaps returns a line for each sort of thing that a theme's wording leaves undone. It was merged over the game's.
func (c Catalogues) Gaps(game Catalogues) (gaps []string) {
	var untranslated, staleTags []string
	stale := map[string]bool{}
	for _, tag := range slices.Sorted(maps.Keys(c)) {
		if lacking := c.lacking(tag); game[tag] == nil && tag != social && lacking > 0 {
			untranslated = append(untranslated, fmt.Sprintf("%d in %s", lacking, tag))
		}
		for _, key := range c.stale(game, tag) {
			stale[key], staleTags = true, append(staleTags, tag)
		}
	}
	if len(untranslated) > 0 {
		gaps = append(gaps, fmt.Sprintf("of %d keys, some fall back on English: %s", len(c[english]), strings.Join(untranslated, ", ")))
	}
	if len(stale) > 0 {
		gaps = append(gaps, fmt.Sprintf("reworded in English, and still said the old way in %s: %s",
			strings.Join(slices.Compact(staleTags), ", "), some(slices.Sorted(maps.Keys(stale)))))
	}
	if found := c.gambling(); len(found) > 0 {
		gaps = append(gaps, fmt.Sprintf("a social casino forbids these words; reword them in %s/%s.json: %s", Folder, social, some(found)))
	}
	return gaps
}

// lacking counts the keys that a language takes from English. A region takes them from its language first.
func (c Catalogues) lacking(tag string) (count int) {
	language, _, _ := strings.Cut(tag, "-")
	for key := range c[english] {
		if c[tag][key] == nil && c[language][key] == nil {
			count++
		}
	}
	return count
}

// stale returns the keys whose English is no longer the game's, while their translation is.
func (c Catalogues) stale(game Catalogues, tag string) (keys []string) {
	for key, old := range game[tag] {
		if reflect.DeepEqual(c[tag][key], old) && !reflect.DeepEqual(c[english][key], game[english][key]) {
			keys = append(keys, key)
		}
	}
	return keys
}

// gambling returns the keys whose social wording has a forbidden word, each with the word.
func (c Catalogues) gambling() (found []string) {
	shown := map[string]any{}
	maps.Copy(shown, c[english])
	maps.Copy(shown, c[social])
	for _, key := range slices.Sorted(maps.Keys(shown)) {
		var e entry
		e.text, _ = shown[key].(string)
		e.forms, _ = shown[key].(map[string]string)
		text := strings.Join(slices.Sorted(slices.Values(e.texts())), "\n")
		if word := gamblingWord.FindString(placeholder.ReplaceAllString(text, "")); word != "" {
			found = append(found, fmt.Sprintf("%s (%s)", key, word))
		}
	}
	return found
}

// some keeps a list to a few lines.
func some(items []string) string {
	const most = 12
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}

// NamesMode reports whether the English has a name for a mode.
func (c Catalogues) NamesMode(mode string) bool { return c[english][modePrefix+mode] != nil }

// CheckModes refuses a theme's name for a mode that is neither among those given nor named by the game.
func (c Catalogues) CheckModes(game Catalogues, modes []string) error {
	for _, tag := range slices.Sorted(maps.Keys(c)) {
		for _, key := range slices.Sorted(maps.Keys(c[tag])) {
			mode, isMode := strings.CutPrefix(key, modePrefix)
			if isMode && game[tag][key] == nil && !game.NamesMode(mode) && !slices.Contains(modes, mode) {
				return fmt.Errorf("%s/%s.json: %.80q names no mode; those of the books are %s", Folder, tag, key, some(modes))
			}
		}
	}
	return nil
}

// English returns all of the English as one catalogue's file, for a translator to start from.
func (c Catalogues) English() ([]byte, error) {
	text := bytes.NewBufferString("{\n  \"version\": " + version)
	for _, key := range slices.Sorted(maps.Keys(c[english])) {
		var member bytes.Buffer
		encoder := json.NewEncoder(&member)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(c[english][key]); err != nil {
			return nil, err
		}
		name, _ := json.Marshal(key) // any string can be written
		fmt.Fprintf(text, ",\n  %s: %s", name, bytes.TrimSpace(member.Bytes()))
	}
	text.WriteString("\n}\n")
	return text.Bytes(), nil
}
