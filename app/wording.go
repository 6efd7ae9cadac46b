package app

import (
	"io/fs"

	"example.com/downbeat/internal/support/wording"
)

// catalogues returns the shell's wording, under the game's, under any further layers, such as a theme's.
func (g Game) catalogues(further ...wording.Layer) (wording.Catalogues, error) {
	shell, _ := fs.Sub(shellFiles, "shell") // fails only on a malformed name
	own := []wording.Layer{
		{Name: "the shell", Files: shell, AddsKeys: true},
		{Name: "the game's Site", Files: g.Site, AddsKeys: true},
	}
	return wording.Merge(append(own, further...)...)
}
