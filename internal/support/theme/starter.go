package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/downbeat/internal/support/theme/asset"
)

// EnglishName is where a new theme has all of the game's English. It does not end in .json, so it is never read.
const EnglishName = "wording/all-english.txt"

const starterHead = `# A theme. Only the version and the title are needed: take the "#" from before any other key to use it.
# Files are named by their paths from this folder, and must be inside it.
# Names and other wording go in wording/en.json, and in a file like it for each other language.
# ` + EnglishName + ` has every key, to copy from.
version = 1
title = "My Game"

# The copyright and trademark notice, at the end of the rules. The key disclaimer.legal translates it.
# legal = "My Game is a trademark of My Studio. Copyright My Studio. All rights reserved."

# A text file of credits and licences, such as a font's. It is exported with the game.
# notices = "NOTICES.txt"
`

// starterTables are in the order of the file. An example is a value, with NAME for the slot's name.
var starterTables = []struct{ name, about, example string }{
	{"colours", `Each is "#rrggbb" or "#rgb".`, "#808080"},
	{"fonts", limits(asset.Font) + ".", "fonts/NAME.woff2"},
	{"images", fmt.Sprintf("%s and %d pixels a side.", limits(asset.Image), asset.MaxPixels), "images/NAME.png"},
	{"sounds", limits(asset.Sound) + ".", "sounds/NAME.mp3"},
	{"models", fmt.Sprintf("%s and %d triangles.", limits(asset.Model), asset.MaxTriangles), "models/NAME.glb"},
	{
		"tile",
		fmt.Sprintf("A submission's tile art, with no words or figures. The export draws what is not given.\n# %s, and from %d to %d pixels a side.",
			limits(asset.TileBackground), asset.MinTilePixels, asset.MaxPixels),
		"tile/NAME.png",
	},
}

func limits(kind asset.Kind) string {
	return fmt.Sprintf("Files (%s) of up to %d MiB", kind.Extensions(), kind.MaxBytes>>20)
}

// Init starts a theme in a folder that is new or empty. Its file lists the shell's slots and the game's own.
func Init(dir string, own []Slot, english []byte) error {
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	englishFile := filepath.Join(dir, filepath.FromSlash(EnglishName))
	if err := os.MkdirAll(filepath.Dir(englishFile), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(englishFile, english, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, FileName), starter(slices.Concat(shellSlots, own)), 0o644)
}

func starter(all []Slot) []byte {
	text := []byte(starterHead)
	for _, table := range starterTables {
		slots := inTable(all, table.name)
		if len(slots) == 0 {
			continue
		}
		text = fmt.Appendf(text, "\n# %s\n[%s]\n", table.about, table.name)
		lines, width := make([]string, len(slots)), 0
		for i, slot := range slots {
			_, name := slot.split()
			lines[i] = fmt.Sprintf("# %s = %q", name, strings.ReplaceAll(table.example, "NAME", name))
			width = max(width, len(lines[i]))
		}
		for i, slot := range slots {
			text = fmt.Appendf(text, "%-*s  # %s\n", width, lines[i], strings.Join(strings.Fields(slot.About), " "))
		}
	}
	return text
}
