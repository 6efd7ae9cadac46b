// Package colour reads, writes and mixes opaque sRGB colours.
package colour

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
)

// The ends of the scale.
var (
	Black = color.RGBA{0, 0, 0, 255}
	White = color.RGBA{255, 255, 255, 255}
)

// Parse reads #rrggbb or #rgb.
func Parse(text string) (color.RGBA, error) {
	digits, marked := strings.CutPrefix(strings.TrimSpace(text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	parts, err := hex.DecodeString(digits)
	if !marked || err != nil || len(parts) != 3 {
		return color.RGBA{}, fmt.Errorf(`%.40q is not a colour such as "#ff8a5c" or "#f85"`, text)
	}
	return color.RGBA{parts[0], parts[1], parts[2], 255}, nil
}

// Hex returns #rrggbb.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Mix goes a share of the way from one colour to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

// Luminance is WCAG's, from 0 for black to 1 for white.
func Luminance(c color.RGBA) float64 {
	linear := func(part uint8) float64 {
		share := float64(part) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Contrast is WCAG's ratio, from 1 to 21.
func Contrast(one, other color.RGBA) float64 {
	a, b := Luminance(one)+0.05, Luminance(other)+0.05
	return max(a/b, b/a)
}

// Ink returns black or white, whichever has more contrast with a colour.
func Ink(on color.RGBA) color.RGBA {
	const even = 0.179 // the luminance at which both have the same
	if Luminance(on) > even {
		return Black
	}
	return White
}
