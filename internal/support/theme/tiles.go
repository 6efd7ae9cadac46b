package theme

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"testing/fstest"

	"example.com/downbeat/internal/support/theme/tile"
)

// TileFolder is where an export has its tile art. The page never asks for it.
const TileFolder = "tile-art"

// These are the shell's own, for a theme that sets no colours.
var (
	plainAccent     = color.RGBA{0x5a, 0xd1, 0xb3, 255}
	plainBackground = color.RGBA{0x12, 0x15, 0x1b, 255}
)

// AddTileArt adds the theme's own tile art to an export, and draws whichever half it lacks.
func (t *Theme) AddTileArt(export fstest.MapFS) error {
	art := tile.Art{
		Seed:       t.title,
		Accent:     cmp.Or(t.colours["colours.accent"], plainAccent),
		Background: cmp.Or(t.colours["colours.background"], plainBackground),
	}
	for name, draw := range map[string]func() image.Image{"background": art.DrawBackground, "foreground": art.DrawForeground} {
		picture := bytes.NewBuffer(t.files["tile."+name].data)
		if picture.Len() == 0 {
			if err := png.Encode(picture, draw()); err != nil {
				return err
			}
		}
		export[TileFolder+"/"+name+".png"] = &fstest.MapFile{Data: picture.Bytes()}
	}
	return nil
}
