package asset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"strings"

	_ "golang.org/x/image/webp" // likewise
)

const (
	// MaxPixels limits each side of a picture. It is the largest texture that every phone can hold.
	MaxPixels = 4096
	// MinTilePixels is the least for each side of tile art.
	MinTilePixels = 1000
)

// decode reads all of a picture, once its header has shown that to be cheap.
func decode(data []byte, wanted string) (image.Image, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is not a %s picture", strings.ToUpper(wanted))
	case format != wanted:
		return nil, fmt.Errorf("it is a %s picture under another name", strings.ToUpper(format))
	case max(size.Width, size.Height) > MaxPixels:
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d a side", size.Width, size.Height, MaxPixels)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return picture, nil
}

func raster(format string) func([]byte) error {
	return func(data []byte) error {
		_, err := decode(data, format)
		return err
	}
}

// IsOpaque reports whether a picture that has been checked has no transparent pixel. An SVG is taken to have some.
func IsOpaque(data []byte) bool {
	picture, _, _ := image.Decode(bytes.NewReader(data))
	solid, known := picture.(interface{ Opaque() bool })
	return known && solid.Opaque()
}

func tile(opaque bool) func([]byte) error {
	return func(data []byte) error {
		picture, err := decode(data, "png")
		if err != nil {
			return err
		}
		size := picture.Bounds().Size()
		solid, _ := picture.(interface{ Opaque() bool }) // as every picture from a PNG is
		switch {
		case min(size.X, size.Y) < MinTilePixels:
			return fmt.Errorf("it is %d by %d pixels, and tile art needs at least %d a side", size.X, size.Y, MinTilePixels)
		case opaque && !solid.Opaque():
			return errors.New("it has transparent pixels, which a background must not")
		case !opaque && solid.Opaque():
			return errors.New("it has no transparent pixels, which a foreground needs")
		}
		return nil
	}
}
