package theme

import (
	"bytes"
	"fmt"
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

func TestAModelThatIsFarFromRoundIsPointedOut(t *testing.T) {
	const (
		model = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{%s"children":[1]},{"mesh":0}],
			"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"accessors":[{%s"count":3}]}`
		flat, onEdge = `"min":[-10,0,-9],"max":[10,3,9],`, `"min":[-10,-9,0],"max":[10,9,3],`
		quarterTurn  = `"rotation":[-0.70710678,0,0,0.70710678],`
	)
	for _, c := range []struct{ node, bounds, want string }{
		{"", flat, ""},
		{"", "", ""},
		{"", onEdge, "models.dish is far from round seen from above, at 20 wide (X), 3 deep (Z) and 18 tall (Y): it seems to have Z up"},
		{quarterTurn, onEdge, ""},
		{quarterTurn, flat, "Z up"},
		{`"matrix":[0,1,0,0, -1,0,0,0, 0,0,1,0, 5,5,5,1],`, flat, "3 wide (X), 18 deep (Z) and 20 tall (Y): it seems to have X up"},
		{`"scale":[3,1,1],`, flat, "60 wide (X), 18 deep (Z) and 3 tall (Y): it may be tilted or stretched"},
		{"", `"normalized":true,"componentType":5121,"min":[0,0,0],"max":[255,255,51],`, "1 wide (X), 0.2 deep"},
	} {
		dir := folderOf(t, head+"models = {dish = 'a.gltf', spoon = 'a.gltf'}", "a.gltf", fmt.Sprintf(model, c.node, c.bounds))
		theme, err := Load(dir, []Slot{{Key: "models.dish", Round: true}, {Key: "models.spoon"}, {Key: "models.cup", Round: true}})
		check(t, err)
		if flaws := theme.Flaws(); len(flaws) != min(len(c.want), 1) || !strings.Contains(strings.Join(flaws, ""), c.want) {
			t.Errorf("%s %s: got %q, want %q", c.node, c.bounds, flaws, c.want)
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
