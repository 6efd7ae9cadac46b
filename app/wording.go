package app

import (
	"fmt"
	"maps"
	"slices"

	"example.com/downbeat/internal/support/wording"
)

// catalogues returns the shell's wording, under the game's, under any further layers, such as a theme's.
func (g Game) catalogues(further ...wording.Layer) (wording.Catalogues, error) {
	own := []wording.Layer{
		{Name: "the shell", Files: shellFolder, AddsKeys: true},
		{Name: "the game's Site", Files: g.Site, AddsKeys: true},
	}
	return wording.Merge(append(own, further...)...)
}

// checkModeNames refuses a theme that names a mode which the page will never show.
func (l look) checkModeNames(m manifest) error {
	if l.theme == nil || len(m.Modes) == 0 {
		return nil
	}
	if err := l.wording.CheckModes(l.ownWording, modeNames(m, l.ownWording)); err != nil {
		return fmt.Errorf("%s: %w", l.themeDir, err)
	}
	return nil
}

// modeNames returns what may follow "name.mode." in a key. A game names its modes by their own names, or
// by one of their details, as the top game does by their format. Its wording shows which; if not, any will do.
func modeNames(m manifest, own wording.Catalogues) []string {
	byDetail := map[string][]string{}
	for _, mode := range m.Modes {
		for detail, value := range mode {
			if name, isText := value.(string); isText && detail != "digest" {
				byDetail[detail] = append(byDetail[detail], name)
			}
		}
	}
	all := slices.Collect(maps.Values(byDetail))
	worded := slices.DeleteFunc(slices.Clone(all), func(names []string) bool { return !slices.ContainsFunc(names, own.NamesMode) })
	if len(worded) == 0 {
		worded = all
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(worded...))))
}
