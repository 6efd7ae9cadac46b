// Package replay records any game of package sim, plays it back, and finds
// where two runs part.
//
// A replay holds a world's setup and seed, every tick's inputs with a check of
// its fingerprint, and the whole state every ten seconds. [Record] writes one
// as the world runs, whatever feeds it. [Read] reads it back, and then:
//
//   - [Play] returns a feed for package host, which can seek.
//   - [Verify] runs the inputs again, and holds every tick to the record.
//   - [Diff] names the tick, the fields and the step at which two runs part.
//   - [Check] lets a server run a player's inputs on a world of its own.
package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// MaxBytes is the size of the largest replay that [Read] accepts.
const MaxBytes = 512 << 20

// Errors that callers may want to tell from the rest.
var (
	ErrDamaged = errors.New("the replay is damaged")
	// ErrCutShort is the verdict on a replay that was never closed, as after a crash.
	ErrCutShort = errors.New("the replay is cut short")
)

// Replay is a file whose checksums hold. It can be of any game.
type Replay struct {
	Version int
	Game    string
	Seats   int
	Seed    uint64
	// First is the tick at which recording began, and Last the latest that it holds.
	First, Last int
	// Complete is false for a replay that was cut short. That plays up to Last, and does not verify.
	Complete bool
	// Fingerprint is the world's at the end of a complete replay.
	Fingerprint sim.Fingerprint

	header    header
	setup     []byte
	blocks    []block
	keyframes []keyframe
}

// block is the rows of the ticks that follow one.
type block struct {
	after, count int
	rows         []byte
}

type keyframe struct {
	tick     int
	snapshot []byte
}

// ReadFile is [Read] for a file.
func ReadFile(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	r, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Read reads a replay into memory. One that is cut short after its opening is
// no error, and one with any byte changed is.
func Read(from io.Reader) (*Replay, error) {
	chunks := chunkReader{from: bufio.NewReader(from)}
	if err := chunks.readMagic(); err != nil {
		return nil, err
	}
	r := new(Replay)
	for !r.Complete {
		kind, payload, err := chunks.next()
		switch {
		case errors.Is(err, ErrCutShort) && len(r.keyframes) > 0:
			return r, nil
		case errors.Is(err, ErrCutShort):
			return nil, fmt.Errorf("%w before its first tick", err)
		case err != nil:
			return nil, err
		}
		if err := r.add(kind, payload); err != nil {
			return nil, err
		}
	}
	return r, chunks.readEnd()
}

// add takes the chunks in their order: the header, a keyframe, any blocks and
// further keyframes, and the end, which follows a keyframe.
func (r *Replay) add(kind chunkKind, payload []byte) error {
	if r.Version == 0 && kind == headerChunk {
		return r.addHeader(payload)
	}
	var number uint64
	body, ok := schema.Must[uint64]().Read(&number, payload)
	opened := len(r.keyframes) > 0
	switch {
	case !ok || r.Version == 0:
	case kind == keyframeChunk && number == uint64(r.Last):
		r.keyframes = append(r.keyframes, keyframe{r.Last, body})
		return nil
	case kind == blockChunk && opened && number > 0 && number <= uint64(len(body)/wire.LeastRowBytes):
		r.blocks = append(r.blocks, block{r.Last, int(number), body})
		r.Last += int(number)
		return nil
	case kind == endChunk && opened && r.keyframes[len(r.keyframes)-1].tick == r.Last:
		r.Complete, r.Fingerprint = true, sim.Fingerprint(number)
		return nil
	}
	return fmt.Errorf("%w: its parts are out of order after tick %d", ErrDamaged, r.Last)
}

func (r *Replay) addHeader(payload []byte) error {
	var written uint16
	payload, _ = schema.Must[uint16]().Read(&written, payload)
	if written != version {
		return fmt.Errorf("the replay has version %d, and this build reads version %d", written, version)
	}
	h := &r.header
	setup, ok := schema.Must[header]().Read(h, payload)
	if !ok || h.Seats > sim.MaxSeats || h.First < 0 || h.FromSeed && h.First > 0 {
		return fmt.Errorf("%w: its header makes no sense", ErrDamaged)
	}
	r.Version, r.Game, r.Seats, r.Seed, r.setup = version, h.Label.Game, int(h.Seats), h.Seed, setup
	r.First, r.Last = int(h.First), int(h.First)
	return nil
}

func (r *Replay) cutShort() error { return fmt.Errorf("%w after tick %d", ErrCutShort, r.Last) }
