package theme

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
)

func TestWhatWillLookWrongIsPointedOut(t *testing.T) {
	var solid, cutOut bytes.Buffer
	check(t, png.Encode(&solid, image.NewGray(image.Rect(0, 0, 4, 4))))
	check(t, png.Encode(&cutOut, image.NewNRGBA(image.Rect(0, 0, 4, 4))))
	for settings, want := range map[string]string{
		"": "",
		"images = {ownEmblem = 'cut.png', logo = 'solid.png'}":   "",
		"images.ownEmblem = 'a.svg'":                             "",
		"images.ownEmblem = 'solid.png'":                         "images.ownEmblem has no transparency",
		"colours = {background = '#fff1dc', accent = '#b3300e'}": "",
		"colours = {background = '#fff', accent = '#ff0'}":       "accent is hard to read on colours.background: their contrast is 1.0,",
		"colours = {background = '#000', dim = '#666'}":          "dim is hard to read on colours.background: their contrast is 3.6,",
		"colours.text = '#222'":                                  "text is hard to read on colours.background",
		"colours = {accent = '#fc0', onAccent = '#fff'}":         "onAccent is hard to read on colours.accent",
		"colours.background = '#fff'":                            "colours.accent is not given",
	} {
		dir := folderOf(t, head+settings, "solid.png", solid.String(), "cut.png", cutOut.String(), "a.svg", circle)
		theme, err := Load(dir, []Slot{{Key: "images.ownEmblem"}})
		check(t, err)
		if flaws := theme.Flaws(); len(flaws) != min(len(want), 1) || !strings.Contains(strings.Join(flaws, ""), want) {
			t.Errorf("%s: got %q, want %q", settings, flaws, want)
		}
	}
}

func TestASlotIsFilledByItselfOrItsFallback(t *testing.T) {
	own := []Slot{{Key: "images.die"}, {Key: "images.redDie", Fallback: "images.die"}, {Key: "images.blueDie", Fallback: "images.die"}}
	const shell = "colours = {background = '#000', accent = '#fff'}\n[images]\nlogo = 'a.svg'\nbackdrop = 'a.svg'\n"
	left := []string{"fonts.text", "sounds.click", "sounds.win", "tile.foreground"}
	for images, want := range map[string][]string{
		"redDie = 'a.svg'":                    append(slices.Clone(left), "images.die"),
		"die = 'a.svg'":                       left,
		"redDie = 'a.svg'\nblueDie = 'a.svg'": left,
	} {
		theme, err := Load(folderOf(t, head+shell+images, "a.svg", circle), own)
		check(t, err)
		if got := theme.Unfilled(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", images, got, want)
		}
	}
}
