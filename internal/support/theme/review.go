package theme

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/downbeat/internal/support/theme/asset"
	"example.com/downbeat/internal/support/theme/colour"
)

// readings are the colours that are read on one another, with the contrast that WCAG asks of small or large text.
var readings = []struct {
	ink, ground string
	least       float64
}{
	{"text", "background", 4.5},
	{"text", "panel", 4.5},
	{"text", "control", 4.5},
	{"dim", "background", 4.5},
	{"dim", "panel", 4.5},
	{"accent", "background", 3},
	{"accent", "panel", 3},
	{"onAccent", "accent", 3},
}

// Flaws returns a line for each thing that is allowed, and will look wrong.
func (t *Theme) Flaws() []string {
	flaws := t.faintColours()
	for _, key := range slices.Sorted(maps.Keys(t.files)) {
		if strings.HasPrefix(key, "images.") && strings.HasSuffix(key, "Emblem") && asset.IsOpaque(t.files[key].data) {
			flaws = append(flaws, key+" has no transparency, and only its outline is used, so it will be a solid block")
		}
	}
	return append(flaws, t.modelsOutOfRound()...)
}

// leastRoundness is of a model's shorter side to its longer, seen from above. Three lobes have 0.87, and a dish on its edge under 0.5.
const leastRoundness = 0.7

func (t *Theme) modelsOutOfRound() (flaws []string) {
	for _, slot := range t.slots {
		if table, _ := slot.split(); table != "models" || !slot.Round || !t.fills(slot.Key) {
			continue
		}
		x, y, z := asset.ModelSize(t.files[slot.Key].data)
		if roundish(x, z) {
			continue
		}
		cause := "it may be tilted or stretched, or hold a stray mesh"
		switch {
		case roundish(x, y):
			cause = "it seems to have Z up, so export it with Y up"
		case roundish(y, z):
			cause = "it seems to have X up, so export it with Y up"
		}
		const outOfRound = "%s is far from round seen from above, at %.4g wide (X), %.4g deep (Z) and %.4g tall (Y): %s"
		flaws = append(flaws, fmt.Sprintf(outOfRound, slot.Key, x, z, y, cause))
	}
	return flaws
}

func roundish(side, other float64) bool { return min(side, other) >= leastRoundness*max(side, other) }

// faintColours has at most a line for each colour. A ground that the theme leaves out is taken to be dark, as the shell's is.
func (t *Theme) faintColours() (faint []string) {
	told := map[string]bool{}
	for _, r := range readings {
		ink, inkGiven := t.colours["colours."+r.ink]
		ground, groundGiven := t.colours["colours."+r.ground]
		if r.ground == "accent" {
			ground = cmp.Or(ground, plainAccent)
		}
		ground = cmp.Or(ground, plainBackground)
		contrast := colour.Contrast(ink, ground)
		switch {
		case told[r.ink]:
			continue
		case inkGiven && contrast < r.least:
			const tooFaint = "colours.%s is hard to read on colours.%s: their contrast is %.1f, and should be at least %g"
			faint = append(faint, fmt.Sprintf(tooFaint, r.ink, r.ground, math.Floor(10*contrast)/10, r.least))
		case !inkGiven && groundGiven && colour.Ink(ground) == colour.Black:
			const madeForDark = "colours.%s is not given, and the game's own may be hard to read on a light colours.%s"
			faint = append(faint, fmt.Sprintf(madeForDark, r.ink, r.ground))
		default:
			continue
		}
		told[r.ink] = true
	}
	return faint
}

// Unfilled returns the slots that are left as the game has them. Those that fall back on another count as that one.
func (t *Theme) Unfilled() (keys []string) {
	for i, slot := range t.slots {
		// A game's slot that others fall back on is needed only by them.
		shared := i >= len(shellSlots) && slices.ContainsFunc(t.slots, func(other Slot) bool { return other.Fallback == slot.Key })
		key := cmp.Or(slot.Fallback, slot.Key)
		if !shared && !t.fills(slot.Key) && !t.fills(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (t *Theme) fills(key string) bool {
	_, isColour := t.colours[key]
	_, isFile := t.files[key]
	return isColour || isFile
}
