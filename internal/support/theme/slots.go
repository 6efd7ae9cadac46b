package theme

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/downbeat/internal/support/theme/asset"
)

// Slot is one thing that a theme may set.
type Slot struct {
	// Key is its table and its name there, as in "models.bowl".
	Key string
	// About explains it, in the file that "theme init" writes.
	About string
	// Fallback is the key of the slot that serves if this one is left out, or "".
	Fallback string
	// Round marks a model that should be about as deep as it is wide, seen from above. One that is not gets a warning.
	Round bool
}

func (s Slot) split() (table, name string) {
	table, name, _ = strings.Cut(s.Key, ".")
	return table, name
}

// shellSlots are those of every game.
var shellSlots = []Slot{
	{Key: "colours.background", About: "The page. The next five follow from it, unless they are given"},
	{Key: "colours.panel", About: "Dialogs and the bet bar", Fallback: "colours.background"},
	{Key: "colours.control", About: "Buttons and fields", Fallback: "colours.background"},
	{Key: "colours.line", About: "Borders", Fallback: "colours.background"},
	{Key: "colours.text", About: "Text", Fallback: "colours.background"},
	{Key: "colours.dim", About: "Labels", Fallback: "colours.background"},
	{Key: "colours.accent", About: "Wins, choices and the main button"},
	{Key: "colours.onAccent", About: "Text on the accent. It is black or white unless given", Fallback: "colours.accent"},
	{Key: "fonts.text", About: "All text"},
	{Key: "fonts.heading", About: "Headings and figures, if not in the text's font", Fallback: "fonts.text"},
	{Key: "images.logo", About: "Shown in place of the title"},
	{Key: "images.icon", About: "The browser tab's icon, if not the logo", Fallback: "images.logo"},
	{Key: "images.backdrop", About: "Behind the game. It is cropped to fill the screen"},
	{Key: "sounds.click", About: "A button"},
	{Key: "sounds.win", About: "A win"},
	{Key: "tile.background", About: "Bright and opaque", Fallback: "colours.accent"},
	{Key: "tile.foreground", About: "The subject, with transparency around it"},
}

// kindOf returns what sort of file a slot takes. A colour takes none.
func kindOf(key string) asset.Kind {
	table, _, _ := strings.Cut(key, ".")
	switch key {
	case "tile.background":
		return asset.TileBackground
	case "tile.foreground":
		return asset.TileForeground
	}
	return map[string]asset.Kind{"fonts": asset.Font, "images": asset.Image, "sounds": asset.Sound, "models": asset.Model}[table]
}

var gameKey = regexp.MustCompile(`^(colours|images|sounds|models)\.[a-z][a-zA-Z0-9]{0,39}$`)

// CheckSlots reports what is wrong with a game's own slots.
func CheckSlots(own []Slot) error {
	all := slices.Concat(shellSlots, own)
	for i, slot := range own {
		if !gameKey.MatchString(slot.Key) {
			return fmt.Errorf("its theme slot %q must be colours, images, sounds or models, a dot, and a name such as ballTrail", slot.Key)
		}
		if _, taken := find(all[:len(shellSlots)+i], slot.Key); taken {
			return fmt.Errorf("its theme slot %q is taken", slot.Key)
		}
		if other, _ := find(all, slot.Fallback); other.Key != slot.Fallback || other.Fallback != "" {
			return fmt.Errorf("its theme slot %q falls back on %q, which must be a slot with no fallback", slot.Key, slot.Fallback)
		}
	}
	return nil
}

// find ignores letter case, as the reading of any other key does.
func find(slots []Slot, key string) (Slot, bool) {
	for _, slot := range slots {
		if strings.EqualFold(slot.Key, key) {
			return slot, true
		}
	}
	return Slot{}, false
}

func inTable(slots []Slot, wanted string) []Slot {
	return slices.DeleteFunc(slices.Clone(slots), func(slot Slot) bool {
		table, _ := slot.split()
		return table != wanted
	})
}
