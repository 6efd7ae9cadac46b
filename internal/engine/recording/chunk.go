package recording

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/zeebo/xxh3"
)

// A file is its kind's magic and then chunks. A chunk is its kind, its length, a sum of
// those two, its payload, and a sum of that. Each sum is seeded with the one
// before, so chunks cannot be dropped or swapped. The length has a sum of its
// own, or a damaged one would pass for a file that was cut short.
const (
	headBytes = 1 + 4
	sumBytes  = 8
)

// Chunk says what a chunk holds.
type Chunk uint8

// Each payload but the header's starts with a 64-bit number.
const (
	HeaderChunk   Chunk = iota + 1 // the format's version, a Header, its Description, and the setup
	KeyframeChunk                  // a tick, and its snapshot
	BlockChunk                     // a count, and as many rows
	EndChunk                       // the last fingerprint
	PanicChunk                     // in its place: the fingerprint before the last tick, and that tick's Panic
)

// Writer writes a file's chunks, and stops at its first error. A copy of one writes a fork of the file.
type Writer struct {
	Kind *Kind
	To   io.Writer
	Err  error

	sum     uint64
	written int64
	buffer  []byte
}

// Write writes a chunk in one call, so that a crash seldom splits a chunk.
func (w *Writer) Write(kind Chunk, payload []byte) {
	w.buffer = w.buffer[:0]
	if w.written == 0 {
		w.buffer = append(w.buffer, w.Kind.magic...)
	}
	start := len(w.buffer)
	w.buffer = binary.LittleEndian.AppendUint32(append(w.buffer, byte(kind)), uint32(len(payload)))
	w.appendSum(w.buffer[start:])
	w.buffer = append(w.buffer, payload...)
	w.appendSum(payload)
	w.written += int64(len(w.buffer))
	if w.written > w.Kind.maxBytes && w.Err == nil {
		w.Err = w.Kind.errTooLarge()
	}
	if w.Err == nil {
		_, w.Err = w.To.Write(w.buffer)
	}
}

func (w *Writer) appendSum(of []byte) {
	w.sum = xxh3.HashSeed(of, w.sum)
	w.buffer = binary.LittleEndian.AppendUint64(w.buffer, w.sum)
}

type chunkReader struct {
	kind   *Kind
	from   *bufio.Reader
	sum    uint64
	offset int64
}

func (r *chunkReader) readMagic() error {
	magic := r.kind.magic
	start, err := r.read(int64(len(magic)))
	switch {
	case errors.Is(err, r.kind.ErrCutShort) && bytes.HasPrefix([]byte(magic), start):
		return r.kind.errNoState()
	case err != nil && !errors.Is(err, r.kind.ErrCutShort):
		return err
	case string(start) != magic:
		return fmt.Errorf("this is not a %s, or its first bytes are damaged", r.kind.Noun)
	}
	return nil
}

func (r *chunkReader) next() (Chunk, []byte, error) {
	head, err := r.readSummed(headBytes)
	if err != nil {
		return 0, nil, err
	}
	payload, err := r.readSummed(int64(binary.LittleEndian.Uint32(head[1:])))
	return Chunk(head[0]), payload, err
}

func (r *chunkReader) readEnd() error {
	if _, err := r.from.Peek(1); err == nil {
		return fmt.Errorf("%w: bytes follow its end, at byte %d", r.kind.ErrDamaged, r.offset)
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
		return nil, r.kind.ErrCutShort
	}
	return nil, fmt.Errorf("%w: the checksum of bytes %d to %d is wrong", r.kind.ErrDamaged, start, r.offset)
}

// read takes memory only for the bytes that do come.
func (r *chunkReader) read(length int64) ([]byte, error) {
	r.offset += length
	if r.offset > r.kind.maxBytes {
		return nil, r.kind.errTooLarge()
	}
	var data bytes.Buffer
	_, err := io.CopyN(&data, r.from, length)
	if errors.Is(err, io.EOF) {
		err = r.kind.ErrCutShort
	}
	return slices.Clone(data.Bytes()), err // without the buffer's spare room
}

func (r *chunkReader) onlyZerosFollow() bool {
	for ; r.offset <= r.kind.maxBytes; r.offset++ {
		if next, err := r.from.ReadByte(); err != nil || next != 0 {
			return errors.Is(err, io.EOF)
		}
	}
	return false
}
