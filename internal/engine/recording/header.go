package recording

import (
	"encoding/binary"
	"fmt"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// Header opens every file.
type Header struct {
	Label wire.Label
	Seats uint8
	Seed  uint64
	First int32
	// FromSeed says that the first keyframe follows from the setup and the seed.
	FromSeed bool
}

// Description follows the header, except in a replay of version 1.
type Description struct {
	GameVersion int64
	// Types are as [anygame.Facts.Descriptions] gives them.
	Types [4]string
}

// WriteHeader begins a file of a world as it is now.
func WriteHeader[Setup, State any, Input, Pulse comparable](
	w *Writer, world *sim.World[Setup, State, Input, Pulse], facts anygame.Facts, fromSeed bool,
) {
	header := Header{
		Label: wire.Label{Game: facts.Name, Schemas: facts.Schemas},
		Seats: uint8(world.Seats()), Seed: world.Seed(), First: int32(world.Tick()), FromSeed: fromSeed,
	}
	payload := binary.LittleEndian.AppendUint16(nil, w.Kind.newest)
	payload = schema.Must[Header]().Append(payload, &header)
	payload = schema.Must[Description]().Append(payload, &Description{int64(facts.Version), facts.Descriptions()})
	w.Write(HeaderChunk, schema.Must[Setup]().In(facts.View).Append(payload, world.Setup()))
}

func (f *File) addHeader(payload []byte) error {
	var version uint16
	payload, _ = schema.Must[uint16]().Read(&version, payload)
	if version == 0 || version > f.Kind.newest {
		return fmt.Errorf("the %s has version %d, and this build reads up to version %d", f.Kind.Noun, version, f.Kind.newest)
	}
	f.Version = int(version)
	payload, ok := schema.Must[Header]().Read(&f.Header, payload)
	if ok && f.IsDescribed() {
		payload, ok = schema.Must[Description]().Read(&f.Description, payload)
	}
	if !ok || f.Seats > sim.MaxSeats || f.First < 0 || f.FromSeed && f.First > 0 {
		return fmt.Errorf("%w: its header makes no sense", f.Kind.ErrDamaged)
	}
	f.Setup, f.Last = payload, int(f.First)
	return nil
}

// IsDescribed reports whether the file has a [Description].
func (f *File) IsDescribed() bool { return f.Kind != Replay || f.Version > 1 }
