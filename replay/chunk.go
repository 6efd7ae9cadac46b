package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/zeebo/xxh3"

	"example.com/downbeat/internal/engine/wire"
)

// A file is the magic and then chunks. A chunk is its kind, its length, a sum of
// those two, its payload, and a sum of that. Each sum is seeded with the one
// before, so chunks cannot be dropped or swapped. The length has a sum of its
// own, or a damaged one would pass for a file that was cut short.
const (
	magic     = "DOWNBEAT REPLAY\n"
	version   = 1
	headBytes = 1 + 4
	sumBytes  = 8
)

type chunkKind uint8

// Each payload but the header's starts with a 64-bit number.
const (
	headerChunk   chunkKind = iota + 1 // the version, a header, and the setup
	keyframeChunk                      // a tick, and its snapshot
	blockChunk                         // a count, and as many rows
	endChunk                           // the last fingerprint
)

type header struct {
	Label wire.Label
	Seats uint8
	Seed  uint64
	First int32
	// FromSeed says that the first keyframe follows from the setup and the seed.
	FromSeed bool
}

var errTooLarge = fmt.Errorf("a replay may be at most %d MiB", MaxBytes>>20)

// chunkWriter stops at its first error.
type chunkWriter struct {
	to      io.Writer
	sum     uint64
	written int
	buffer  []byte
	err     error
}

// write makes one call of Write, so that a crash seldom splits a chunk.
func (w *chunkWriter) write(kind chunkKind, payload []byte) {
	w.buffer = w.buffer[:0]
	if w.written == 0 {
		w.buffer = append(w.buffer, magic...)
	}
	start := len(w.buffer)
	w.buffer = binary.LittleEndian.AppendUint32(append(w.buffer, byte(kind)), uint32(len(payload)))
	w.appendSum(w.buffer[start:])
	w.buffer = append(w.buffer, payload...)
	w.appendSum(payload)
	w.written += len(w.buffer)
	if w.written > MaxBytes && w.err == nil {
		w.err = errTooLarge
	}
	if w.err == nil {
		_, w.err = w.to.Write(w.buffer)
	}
}

func (w *chunkWriter) appendSum(of []byte) {
	w.sum = xxh3.HashSeed(of, w.sum)
	w.buffer = binary.LittleEndian.AppendUint64(w.buffer, w.sum)
}

type chunkReader struct {
	from   *bufio.Reader
	sum    uint64
	offset int64
}

func (r *chunkReader) readMagic() error {
	start, err := r.read(int64(len(magic)))
	switch {
	case errors.Is(err, ErrCutShort) && bytes.HasPrefix([]byte(magic), start):
		return fmt.Errorf("%w before its first tick", err)
	case err != nil && !errors.Is(err, ErrCutShort):
		return err
	case string(start) != magic:
		return errors.New("this is not a replay, or its first bytes are damaged")
	}
	return nil
}

func (r *chunkReader) next() (chunkKind, []byte, error) {
	head, err := r.readSummed(headBytes)
	if err != nil {
		return 0, nil, err
	}
	payload, err := r.readSummed(int64(binary.LittleEndian.Uint32(head[1:])))
	return chunkKind(head[0]), payload, err
}

func (r *chunkReader) readEnd() error {
	if _, err := r.from.Peek(1); err == nil {
		return fmt.Errorf("%w: bytes follow its end, at byte %d", ErrDamaged, r.offset)
	}
	return nil
}

func (r *chunkReader) readSummed(length int64) ([]byte, error) {
	start := r.offset
	data, err := r.read(length + sumBytes)
	if err != nil {
		return nil, err
	}
	data, sum := data[:length], binary.LittleEndian.Uint64(data[length:])
	r.sum = xxh3.HashSeed(data, r.sum)
	if r.sum == sum {
		return data, nil
	}
	// After a power cut, a file system may show zeros where it had yet to write.
	if sum == 0 && r.onlyZerosFollow() {
		return nil, ErrCutShort
	}
	return nil, fmt.Errorf("%w: the checksum of bytes %d to %d is wrong", ErrDamaged, start, r.offset)
}

// read takes memory only for the bytes that do come.
func (r *chunkReader) read(length int64) ([]byte, error) {
	r.offset += length
	if r.offset > MaxBytes {
		return nil, errTooLarge
	}
	var data bytes.Buffer
	_, err := io.CopyN(&data, r.from, length)
	if errors.Is(err, io.EOF) {
		err = ErrCutShort
	}
	return slices.Clone(data.Bytes()), err // without the buffer's spare room
}

func (r *chunkReader) onlyZerosFollow() bool {
	for ; r.offset <= MaxBytes; r.offset++ {
		if next, err := r.from.ReadByte(); err != nil || next != 0 {
			return errors.Is(err, io.EOF)
		}
	}
	return false
}
