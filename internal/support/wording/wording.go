// Package wording reads, checks and merges the catalogues from which a page
// takes all that it says. docs/languages.md describes their format.
//
// Catalogues come in layers, each later one over the earlier:
//
//	catalogues, err := wording.Merge(
//		wording.Layer{Name: "the shell", Files: shell, AddsKeys: true},
//		wording.Layer{Name: "the game's Site", Files: site, AddsKeys: true},
//		wording.Layer{Name: themeDir, Files: os.DirFS(themeDir)},
//	)
//
// The page gets the result inside its manifest, so no file of [Folder] is
// served or exported.
package wording

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Folder holds a layer's catalogues, such as de.json. A layer need not have it.
const Folder = "wording"

const (
	english = "en"
	// social lies over English in a social casino.
	social = "en-social"
	// A name is the same in every language, unless the layer that gives it says otherwise.
	namePrefix = "name."
	// Settings can add modes, so no catalogue knows them all. See [Catalogues.CheckModes].
	modePrefix = "name.mode."
	legalKey   = "disclaimer.legal"
)

// Layer is one source of catalogues.
type Layer struct {
	// Name tells the reader of an error whose file it is.
	Name string
	// Files has [Folder] at its root. Nil has no catalogues.
	Files fs.FS
	// AddsKeys is for a layer with code of its own. In any other, a key that no earlier layer has is a mistake.
	AddsKeys bool
	// Legal, if given, is the legal notice in every language for which this layer's catalogues have none.
	Legal string
}

// Catalogues maps a lower-case language tag and a key to a string, or to a map of plural forms. A key that a
// language lacks is left out, and the page falls back on English. web/src/shell/text.ts reads them.
type Catalogues map[string]map[string]any

// Merge returns the layers' catalogues as one for each language. An error names the layer, the file and the key.
func Merge(layers ...Layer) (Catalogues, error) {
	m := merger{merged: Catalogues{}, placeholders: map[string][]string{}}
	for _, layer := range layers {
		if err := m.addLayer(layer); err != nil {
			return nil, fmt.Errorf("%s: %w", layer.Name, err)
		}
	}
	return m.merged, nil
}

type merger struct {
	merged Catalogues
	// placeholders are those of each key's first English, which are all that the code gives it.
	placeholders map[string][]string
}

func (m merger) addLayer(layer Layer) error {
	files, err := list(layer)
	if err != nil {
		return err
	}
	if layer.Legal != "" && m.merged[english] != nil {
		m.forget(legalKey)
		m.merged[english][legalKey] = layer.Legal
	}
	// English goes first, since the others are checked against it.
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(tag string) bool { return tag == english })
	for _, tag := range append([]string{english}, others...) {
		file, found := files[tag]
		if !found {
			continue
		}
		entries, err := readCatalogue(layer.Files, file)
		if err == nil {
			err = m.addCatalogue(tag, entries, layer.AddsKeys)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

func (m merger) addCatalogue(tag string, entries []entry, addsKeys bool) error {
	if m.merged[tag] == nil {
		m.merged[tag] = map[string]any{}
	}
	for _, e := range entries {
		_, known := m.placeholders[e.key]
		switch {
		case known, strings.HasPrefix(e.key, modePrefix):
		case addsKeys && tag == english:
			m.placeholders[e.key] = e.placeholders()
		case addsKeys:
			return fmt.Errorf("%.80q is not a key of %s.json", e.key, english)
		default:
			return fmt.Errorf("%.80q is not a key of the game or the shell", e.key)
		}
		if err := e.checkPlaceholders(m.placeholders[e.key]); err != nil {
			return err
		}
		if tag == english && strings.HasPrefix(e.key, namePrefix) {
			m.forget(e.key) // those were translations of the old name
		}
		m.merged[tag][e.key] = e.value()
	}
	return nil
}

// forget takes a key out of every language.
func (m merger) forget(key string) {
	for _, catalogue := range m.merged {
		delete(catalogue, key)
	}
}
