// Package replay records any game of package sim, plays it back, and finds
// where two runs part.
//
// A replay holds a description of its game's types, a world's setup and seed, every
// tick's inputs with a check of its fingerprint, and the whole state every ten seconds.
// [Record] writes one as the world runs, whatever feeds it. [Read] reads it back, and then:
//
//   - [Play] returns a feed for package host, which can seek.
//   - [Verify] runs the inputs again, and holds every tick to the record.
//   - [Diff] names the tick, the fields and the step at which two runs part.
//   - [Check] lets a server run a player's inputs on a world of its own.
//
// An old replay is run by the version that made it, if the game keeps that among its Former.
package replay

import (
	"errors"
	"io"

	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/sim"
)

// MaxBytes is the size of the largest replay that [Read] accepts.
const MaxBytes = recording.MaxReplayBytes

// Errors that callers may want to tell from the rest.
var (
	ErrDamaged = recording.Replay.ErrDamaged
	// ErrCutShort is the verdict on a replay that was never closed, as after a crash.
	ErrCutShort = recording.Replay.ErrCutShort
	// ErrNoPanic is the verdict on a replay that ends in a panic, from a build that runs it to its end.
	ErrNoPanic = errors.New("it no longer panics")
)

// Replay is a file whose checksums hold. It can be of any game.
type Replay struct {
	// Version is that of the file's format. GameVersion is the game's, which version 1 does not hold.
	Version, GameVersion int
	Game                 string
	Seats                int
	Seed                 uint64
	// First is the tick at which recording began, and Last the latest that it holds.
	First, Last int
	// Complete is false for a replay that was cut short. That plays up to Last, and does not verify.
	Complete bool
	// Fingerprint is the world's at the end of a complete replay, or before the tick that panicked.
	Fingerprint sim.Fingerprint
	// Panic is set if a step panicked on the tick Last. Its Value is the original's text.
	Panic *sim.Panic

	file *recording.File
}

// ReadFile is [Read] for a file.
func ReadFile(path string) (*Replay, error) { return open(recording.ReadFile(path, recording.Replay)) }

// Read reads a replay into memory. One that is cut short after its opening is
// no error, and one with any byte changed is.
func Read(from io.Reader) (*Replay, error) { return open(recording.Read(from, recording.Replay)) }

func open(f *recording.File, err error) (*Replay, error) {
	if err != nil {
		return nil, err
	}
	r := &Replay{
		Version: f.Version, GameVersion: int(f.GameVersion), Game: f.Label.Game, Seats: int(f.Seats), Seed: f.Seed,
		First: int(f.First), Last: f.Last, Complete: f.Complete, Fingerprint: f.Fingerprint, file: f,
	}
	if p := f.Panic; p != nil {
		r.Panic = &sim.Panic{Tick: f.Last, Step: p.Step, Value: p.Value, Stack: p.Stack}
	}
	return r, nil
}
