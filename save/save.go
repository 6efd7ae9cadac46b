// Package save stores a world of package sim, so that later versions of its game can load it.
//
// A save describes its own types. [Write] makes one, [Read] checks it, and [Load] matches its
// fields by name with today's. A new field is zero. A rename or a conversion is declared in
// the game's Changes, and whatever today's types cannot hold is returned as a [Loss].
package save

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/support/atomicfile"
	"example.com/downbeat/sim"
)

// MaxBytes is the size of the largest save.
const MaxBytes = recording.MaxSaveBytes

// Errors that callers may want to tell from the rest.
var (
	ErrDamaged  = recording.Save.ErrDamaged
	ErrCutShort = recording.Save.ErrCutShort
)

// Save is a file whose checksums hold. It can be of any game.
type Save struct {
	Game        string
	GameVersion int
	Seats       int
	Seed        uint64
	Tick        int

	setup, state dynamic.Value
	rand         uint64
}

// Write writes the world as it is now. It writes nothing of a save that [Read] would refuse, such as one that is too large.
func Write[Setup, State any, Input, Pulse comparable](to io.Writer, world *sim.World[Setup, State, Input, Pulse]) error {
	file, _, err := encode(world)
	if err == nil {
		_, err = to.Write(file)
	}
	return err
}

// WriteFile is [Write] to a file. An earlier one is replaced only once the new one is whole and on the disk.
func WriteFile[Setup, State any, Input, Pulse comparable](path string, world *sim.World[Setup, State, Input, Pulse]) error {
	file, _, err := encode(world)
	if err != nil {
		return err
	}
	return atomicfile.Replace(path, func(to io.Writer) error {
		_, err := to.Write(file)
		return err
	})
}

// encode returns a world's file, and what reading that gives.
func encode[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse]) ([]byte, *Save, error) {
	var file bytes.Buffer
	chunks := recording.Writer{Kind: recording.Save, To: &file}
	facts, _ := anygame.Of(world.Game()).Facts() // the world's start has checked them
	recording.WriteHeader(&chunks, world, facts, false)
	chunks.Write(recording.KeyframeChunk, world.Snapshot(binary.LittleEndian.AppendUint64(nil, uint64(world.Tick()))))
	chunks.Write(recording.EndChunk, binary.LittleEndian.AppendUint64(nil, uint64(world.Fingerprint())))
	if chunks.Err != nil {
		return nil, nil, chunks.Err
	}
	s, err := Read(bytes.NewReader(file.Bytes()))
	if err != nil {
		return nil, nil, fmt.Errorf("the world cannot be saved: %w", err)
	}
	return file.Bytes(), s, nil
}

// Read reads a save into memory. It refuses one that is cut short, or has any byte changed.
func Read(from io.Reader) (*Save, error) { return open(recording.Read(from, recording.Save)) }

// ReadFile is [Read] for a file.
func ReadFile(path string) (*Save, error) { return open(recording.ReadFile(path, recording.Save)) }

func open(f *recording.File, err error) (*Save, error) {
	if err != nil {
		return nil, err
	}
	contents, err := f.Contents()
	if err != nil {
		return nil, err
	}
	s := &Save{Game: f.Label.Game, GameVersion: int(f.GameVersion), Seats: int(f.Seats), Seed: f.Seed, Tick: f.Last}
	if s.setup, err = contents.ReadSetup(); err != nil {
		return nil, err
	}
	if s.state, s.rand, err = contents.ReadState(f.Keyframes[0]); err != nil {
		return nil, err
	}
	return s, nil
}

// FromSnapshot makes a save of what [sim.World.Snapshot] wrote. A snapshot holds only a hash of its
// game's types, its setup and its number of seats, so give all three as they were. The game is one that
// [sim.Game.At] returns, or one of the former types, which needs no steps. The save's Seed is 0.
func FromSnapshot[Setup, State any, Input, Pulse comparable](
	former sim.Game[Setup, State, Input, Pulse], setup Setup, seats int, snapshot []byte,
) (*Save, error) {
	if len(snapshot) > MaxBytes {
		return nil, fmt.Errorf("the snapshot is larger than a save may be, %d MiB", MaxBytes>>20)
	}
	former.Init = nil
	world, err := former.Start(setup, 0, seats)
	if err != nil {
		return nil, err
	}
	if err := world.Restore(snapshot); err != nil {
		return nil, err
	}
	_, s, err := encode(world)
	return s, err
}
