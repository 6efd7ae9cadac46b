package sim

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/zeebo/xxh3"
)

// A snapshot is a version byte, the world's identity, its canonical bytes and
// their fingerprint.
const (
	snapshotVersion = 1
	headerBytes     = 1 + 8
	trailerBytes    = 8
)

// Fingerprint sums up a world: its game, setup, tick, generator and state.
// Equal worlds have equal fingerprints on every machine.
type Fingerprint uint64

// String returns the fingerprint as 16 hex digits.
func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

// Fingerprint returns the world's fingerprint at the present tick.
func (w *World[Setup, State, Input, Pulse]) Fingerprint() Fingerprint {
	w.encoded = append(w.encoded[:0], snapshotVersion)
	w.encoded = binary.LittleEndian.AppendUint64(w.encoded, w.identity)
	w.encoded = w.schema.Append(w.encoded, &w.moment)
	return Fingerprint(xxh3.Hash(w.encoded))
}

// Snapshot appends the world to dst as bytes that [World.Restore] reads on
// any machine. Within one program, [World.CopyFrom] is quicker. Any change to
// the types or the setup ends a snapshot, so for one that must last, use package save.
func (w *World[Setup, State, Input, Pulse]) Snapshot(dst []byte) []byte {
	fingerprint := w.Fingerprint()
	return binary.LittleEndian.AppendUint64(append(dst, w.encoded...), uint64(fingerprint))
}

// Restore returns the world to a snapshot of the same game, setup and number
// of seats. After an error the world is unchanged.
func (w *World[Setup, State, Input, Pulse]) Restore(snapshot []byte) error {
	if len(snapshot) < headerBytes+trailerBytes {
		return errors.New("sim: the snapshot is cut short")
	}
	body, trailer := snapshot[:len(snapshot)-trailerBytes], snapshot[len(snapshot)-trailerBytes:]
	switch {
	case body[0] != snapshotVersion:
		return fmt.Errorf("sim: the snapshot has version %d, and this build reads %d", body[0], snapshotVersion)
	case xxh3.Hash(body) != binary.LittleEndian.Uint64(trailer):
		return errors.New("sim: the snapshot is damaged")
	case binary.LittleEndian.Uint64(body[1:]) != w.identity:
		return errors.New("sim: the snapshot is of another game, setup or number of seats")
	}
	restored, err := w.schema.Decode(body[headerBytes:])
	if err != nil {
		return fmt.Errorf("sim: snapshot: %w", err)
	}
	w.buffers.Copy(&w.moment, restored)
	return nil
}
