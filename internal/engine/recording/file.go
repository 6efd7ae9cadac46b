// Package recording is the file format of replays and saves. A save is laid out
// as a replay of no ticks. Reading either needs nothing of its game.
package recording

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sort"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// The sizes of the largest files.
const (
	MaxReplayBytes = 512 << 20
	MaxSaveBytes   = 64 << 20
)

// Kind is a kind of file.
type Kind struct {
	Noun                    string
	ErrDamaged, ErrCutShort error

	magic    string
	newest   uint16 // version of its format
	maxBytes int64
}

// The two kinds.
var (
	Replay = newKind("replay", "DOWNBEAT REPLAY\n", 2, MaxReplayBytes)
	Save   = newKind("save", "DOWNBEAT SAVE\n", 1, MaxSaveBytes)
)

func newKind(noun, magic string, newest uint16, maxBytes int64) *Kind {
	return &Kind{
		Noun: noun, ErrDamaged: errors.New("the " + noun + " is damaged"), ErrCutShort: errors.New("the " + noun + " is cut short"),
		magic: magic, newest: newest, maxBytes: maxBytes,
	}
}

func (k *Kind) errTooLarge() error {
	return fmt.Errorf("a %s may be at most %d MiB", k.Noun, k.maxBytes>>20)
}

// errNoState is the error of a file that ends too soon to be of any use.
func (k *Kind) errNoState() error {
	if k == Save {
		return k.ErrCutShort
	}
	return fmt.Errorf("%w before its first tick", k.ErrCutShort)
}

// File is one whose checksums hold. It has at least one keyframe.
type File struct {
	Kind *Kind
	// Version is that of the format.
	Version int
	Header
	Description
	Setup     []byte
	Keyframes []Keyframe
	Last      int
	// A file that was not cut short is Complete, and has the Fingerprint of its last whole tick.
	Complete    bool
	Fingerprint sim.Fingerprint
	// Panic is set if the tick Last ended in one.
	Panic *Panic

	blocks []block
}

// Keyframe is the world at one tick.
type Keyframe struct {
	Tick     int
	Snapshot []byte
}

// Panic is a [sim.Panic] as text.
type Panic struct{ Step, Value, Stack string }

// block is the rows of the ticks that follow one.
type block struct {
	after, count int
	rows         []byte
}

// ReadFile is [Read] for a file. The kind that may be largest comes first.
func ReadFile(path string, kinds ...*Kind) (*File, error) { return TeeFile(path, io.Discard, kinds...) }

// TeeFile is [ReadFile], and writes a copy of what it reads, since a pipe cannot be read twice.
func TeeFile(path string, copyTo io.Writer, kinds ...*Kind) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > kinds[0].maxBytes {
		return nil, fmt.Errorf("%s: %w", path, kinds[0].errTooLarge())
	}
	f, err := Read(io.TeeReader(file, copyTo), kinds...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Read reads a file of one of these kinds. A replay that is cut short after its opening is no error.
func Read(from io.Reader, kinds ...*Kind) (*File, error) {
	chunks := chunkReader{from: bufio.NewReader(from)}
	var err error
	if chunks.kind, err = kindOf(chunks.from, kinds); err != nil {
		return nil, err
	}
	if err := chunks.readMagic(); err != nil {
		return nil, err
	}
	f := &File{Kind: chunks.kind}
	for !f.Complete {
		chunk, payload, err := chunks.next()
		switch {
		case errors.Is(err, Replay.ErrCutShort) && len(f.Keyframes) > 0:
			return f, nil
		case errors.Is(err, f.Kind.ErrCutShort):
			return nil, f.Kind.errNoState()
		case err != nil:
			return nil, err
		}
		if err := f.add(chunk, payload); err != nil {
			return nil, err
		}
	}
	return f, chunks.readEnd()
}

// kindOf takes a file with no known magic for the first kind that is wanted, whose reader will say what is wrong.
func kindOf(from *bufio.Reader, wanted []*Kind) (*Kind, error) {
	for _, kind := range []*Kind{Replay, Save} {
		if start, _ := from.Peek(len(kind.magic)); string(start) != kind.magic {
			continue
		}
		if !slices.Contains(wanted, kind) {
			return nil, fmt.Errorf("this is a %s, and not a %s", kind.Noun, wanted[0].Noun)
		}
		return kind, nil
	}
	return wanted[0], nil
}

// add takes the chunks in their order: the header, a keyframe, any blocks and
// further keyframes, and then an end after a keyframe, or a panic after a block.
func (f *File) add(chunk Chunk, payload []byte) error {
	if f.Version == 0 && chunk == HeaderChunk {
		return f.addHeader(payload)
	}
	var number uint64
	body, ok := schema.Must[uint64]().Read(&number, payload)
	opened := len(f.Keyframes) > 0
	atKeyframe := opened && f.Keyframes[len(f.Keyframes)-1].Tick == f.Last
	switch {
	case !ok || f.Version == 0:
	case chunk == KeyframeChunk && number == uint64(f.Last):
		f.Keyframes = append(f.Keyframes, Keyframe{f.Last, body})
		return nil
	case chunk == BlockChunk && f.Kind == Replay && opened && number > 0 && number <= uint64(len(body)/wire.LeastRowBytes):
		f.blocks = append(f.blocks, block{f.Last, int(number), body})
		f.Last += int(number)
		return nil
	case chunk == EndChunk && atKeyframe:
		f.Complete, f.Fingerprint = true, sim.Fingerprint(number)
		return nil
	case chunk == PanicChunk && f.IsDescribed() && opened && !atKeyframe:
		f.Complete, f.Fingerprint, f.Panic = true, sim.Fingerprint(number), new(Panic)
		if _, ok := schema.Must[Panic]().Read(f.Panic, body); ok {
			return nil
		}
	}
	return fmt.Errorf("%w: its parts are out of order after tick %d", f.Kind.ErrDamaged, f.Last)
}

// KeyframeBy returns the last keyframe that is no later than a tick, or else the first.
func (f *File) KeyframeBy(tick int) Keyframe {
	later := sort.Search(len(f.Keyframes), func(i int) bool { return f.Keyframes[i].Tick > tick })
	return f.Keyframes[max(later-1, 0)]
}

// LastWhole returns the last tick that ran to its end.
func (f *File) LastWhole() int {
	if f.Panic != nil {
		return f.Last - 1
	}
	return f.Last
}
