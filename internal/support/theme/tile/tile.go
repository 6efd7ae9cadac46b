// Package tile draws the two pictures from which a casino's lobby makes a game's tile.
// They have no words or figures, since the lobby adds the title itself.
package tile

import (
	"crypto/sha256"
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"git.sr.ht/~sbinet/gg"

	"example.com/downbeat/internal/support/theme/colour"
)

const width, height = 1200, 1600 // pixels

// The subject is above the middle, which leaves the foot of the tile to the title.
const centreX, centreY = width / 2, 0.42 * height

// Art is what the pictures are made from.
type Art struct {
	// Seed varies the shapes, so that two games do not get the same.
	Seed               string
	Accent, Background color.RGBA
}

func (a Art) random() *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(a.Seed)))) }

// DrawBackground returns an opaque burst of rays, which is bright however dark the theme.
func (a Art) DrawBackground() image.Image {
	random, pen := a.random(), gg.NewContext(width, height)
	edge := brighten(colour.Mix(vivid(a.Background), vivid(a.Accent), 0.45), 0.36)
	glow := gg.NewRadialGradient(centreX, centreY, 0, centreX, centreY, 0.7*height)
	glow.AddColorStop(0, colour.Mix(edge, colour.White, 0.92))
	glow.AddColorStop(0.45, colour.Mix(edge, colour.White, 0.4))
	glow.AddColorStop(1, edge)
	pen.SetFillStyle(glow)
	pen.DrawRectangle(0, 0, width, height)
	pen.Fill()

	rays, swirl := 9+random.IntN(8), random.Float64()-0.5
	pen.SetRGBA(1, 1, 1, 0.2)
	for ray := range rays {
		from, to := 2*math.Pi*float64(ray)/float64(rays), 2*math.Pi*(float64(ray)+0.5)/float64(rays)
		at := func(angle, radius float64) (x, y float64) {
			return centreX + radius*math.Cos(angle), centreY + radius*math.Sin(angle)
		}
		bendX, bendY := at(from, height/2)
		endX, endY := at(from+swirl, height)
		pen.MoveTo(centreX, centreY)
		pen.QuadraticTo(bendX, bendY, endX, endY)
		pen.LineTo(at(to+swirl, height))
		bendX, bendY = at(to, height/2)
		pen.QuadraticTo(bendX, bendY, centreX, centreY)
	}
	pen.Fill()
	for range 46 {
		pen.SetRGBA(1, 1, 1, 0.1+0.3*random.Float64())
		pen.DrawCircle(width*random.Float64(), height*random.Float64(), 6+50*math.Pow(random.Float64(), 3))
		pen.Fill()
	}
	return pen.Image()
}

// DrawForeground returns a spinning jewel in the accent, with transparency all around it.
func (a Art) DrawForeground() image.Image {
	random, pen := a.random(), gg.NewContext(width, height)
	lean := math.Copysign(0.16+0.14*random.Float64(), random.Float64()-0.5)
	ink := colour.Mix(a.Accent, colour.Black, 0.72)
	pen.Translate(centreX, centreY)
	pen.Rotate(lean)
	drawOrbits(pen, ink, math.Pi)
	drawJewel(pen, a.Accent, ink, 7+random.IntN(4), random.Float64())
	drawOrbits(pen, ink, 0)
	pen.Rotate(-lean)
	for _, place := range [][3]float64{{-400, -400, 80}, {380, -450, 56}, {250, -200, 96}, {-380, 430, 50}, {390, 420, 70}} {
		drawSparkle(pen, ink, place[0]+60*random.Float64()-30, place[1]+60*random.Float64()-30, place[2])
	}
	return pen.Image()
}

// vivid raises a colour until one of its parts is full, which keeps its hue.
func vivid(c color.RGBA) color.RGBA {
	most := int(max(c.R, c.G, c.B))
	if most == 0 {
		return colour.White
	}
	raise := func(part uint8) uint8 { return uint8(int(part) * 255 / most) }
	return color.RGBA{raise(c.R), raise(c.G), raise(c.B), 255}
}

func brighten(c color.RGBA, luminance float64) color.RGBA {
	for colour.Luminance(c) < luminance {
		c = colour.Mix(c, colour.White, 0.05)
	}
	return c
}
