package recording

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
)

// A snapshot is a version byte and the world's identity, its tick and generator, its state, and a fingerprint.
const (
	identityOffset = 1
	tickOffset     = identityOffset + 8
	randOffset     = tickOffset + 8
	stateOffset    = randOffset + 8
)

// SharesIdentity reports whether two files are of one game, types, setup and number of seats. Only then can their fingerprints agree.
func (f *File) SharesIdentity(other *File) bool {
	a, b := f.Keyframes[0].Snapshot, other.Keyframes[0].Snapshot
	return min(len(a), len(b)) >= tickOffset && bytes.Equal(a[identityOffset:tickOffset], b[identityOffset:tickOffset])
}

// Moment returns the bytes of a keyframe's generator and state.
func (k Keyframe) Moment() []byte {
	if len(k.Snapshot) < stateOffset+sumBytes {
		return nil
	}
	return k.Snapshot[randOffset : len(k.Snapshot)-sumBytes]
}

// Contents reads the values in a file by its own description of them.
type Contents struct {
	*File
	Parsed [4]*dynamic.Type
}

// Contents fails for a file that does not describe itself.
func (f *File) Contents() (*Contents, error) {
	if !f.IsDescribed() {
		return nil, fmt.Errorf("a %s of format %d does not describe its types", f.Kind.Noun, f.Version)
	}
	c := &Contents{File: f}
	for i, description := range f.Types {
		var err error
		if c.Parsed[i], err = dynamic.Parse(description); err != nil {
			return nil, c.unreadable(anygame.TypeNames[i], err)
		}
	}
	return c, nil
}

// ReadSetup returns the setup.
func (c *Contents) ReadSetup() (dynamic.Value, error) {
	setup, err := c.Parsed[anygame.Setup].Read(c.Setup)
	return setup, c.unreadable("setup", err)
}

// ReadState returns the state and the generator in a keyframe.
func (c *Contents) ReadState(k Keyframe) (state dynamic.Value, rand uint64, err error) {
	if len(k.Snapshot) < stateOffset+sumBytes || binary.LittleEndian.Uint64(k.Snapshot[tickOffset:]) != uint64(k.Tick) {
		return state, 0, fmt.Errorf("%w: it has no state for tick %d", c.Kind.ErrDamaged, k.Tick)
	}
	state, err = c.Parsed[anygame.State].Read(k.Snapshot[stateOffset : len(k.Snapshot)-sumBytes])
	return state, binary.LittleEndian.Uint64(k.Snapshot[randOffset:]), c.unreadable("state", err)
}

// ReadInput returns one of a row's inputs.
func (c *Contents) ReadInput(trimmed []byte) (dynamic.Value, error) {
	input, err := c.Parsed[anygame.Input].ReadTrimmed(trimmed)
	return input, c.unreadable("inputs", err)
}

func (c *Contents) unreadable(part string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the %s's %s cannot be read: %w", c.Kind.Noun, part, err)
}
