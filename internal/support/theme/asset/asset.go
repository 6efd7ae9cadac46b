// Package asset checks that a theme's pictures, fonts, sounds and models are what their
// names say, and that none runs a script or makes a browser ask another host for anything.
package asset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// Kind is a sort of file, with the formats that it may have.
type Kind struct {
	MaxBytes int
	formats  map[string]prepare // by extension
}

// Neighbour reads a file that another refers to, by its path from that one's folder.
type Neighbour func(name string) ([]byte, error)

// prepare checks a file, and returns it as a browser should get it.
type prepare func(data []byte, beside Neighbour) ([]byte, error)

// The kinds of file.
var (
	Image = Kind{4 << 20, map[string]prepare{
		".png": asIs(raster("png")), ".jpg": asIs(raster("jpeg")), ".jpeg": asIs(raster("jpeg")),
		".webp": asIs(raster("webp")), ".svg": prepareSVG,
	}}
	Font = Kind{2 << 20, map[string]prepare{
		".woff2": asIs(woff("wOF2")), ".woff": asIs(woff("wOFF")), ".ttf": asIs(checkSFNT), ".otf": asIs(checkSFNT),
	}}
	Sound = Kind{2 << 20, map[string]prepare{
		".wav": asIs(checkWAV), ".mp3": asIs(checkMP3), ".ogg": asIs(checkOgg), ".m4a": asIs(checkM4A),
	}}
	Model          = Kind{maxModelBytes, map[string]prepare{".glb": prepareGLB, ".gltf": prepareGLTF}}
	TileBackground = Kind{8 << 20, map[string]prepare{".png": asIs(tile(true))}}
	TileForeground = Kind{8 << 20, map[string]prepare{".png": asIs(tile(false))}}
	Text           = Kind{1 << 20, map[string]prepare{".txt": prepareText, ".md": prepareText, "": prepareText}}
)

// Extension returns that of a file's name, in lower case.
func Extension(name string) string { return strings.ToLower(path.Ext(name)) }

// Extensions lists the kind's formats for a reader.
func (k Kind) Extensions() string {
	return strings.TrimPrefix(strings.Join(slices.Sorted(maps.Keys(k.formats)), ", "), ", ")
}

// Prepare checks a file, and returns it as a browser should get it.
func (k Kind) Prepare(name string, data []byte, beside Neighbour) ([]byte, error) {
	prepare := k.formats[Extension(name)]
	switch {
	case prepare == nil:
		return nil, fmt.Errorf("its name must end in one of %s", k.Extensions())
	case len(data) == 0:
		return nil, errors.New("it is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return nil, errors.New("it is a Git LFS pointer; run 'git lfs pull'")
	}
	return prepare(data, beside)
}

func asIs(check func([]byte) error) prepare {
	return func(data []byte, _ Neighbour) ([]byte, error) { return data, check(data) }
}

var errCutShort = errors.New("it is cut short")

func hasAt(data []byte, offset int, mark string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(mark))
}

func woff(mark string) func([]byte) error {
	const headerBytes = 44
	return func(data []byte) error {
		switch {
		case !hasAt(data, 0, mark):
			return errors.New("it is not a font of the format that its name says")
		case len(data) < headerBytes || int64(binary.BigEndian.Uint32(data[8:])) > int64(len(data)):
			return errCutShort
		}
		return nil
	}
}

func checkSFNT(data []byte) error {
	if _, err := sfnt.Parse(data); err != nil {
		return fmt.Errorf("it is not a TrueType or OpenType font: %w", err)
	}
	return nil
}
