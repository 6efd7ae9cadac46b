package shelf

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sort"

	"github.com/klauspost/compress/zstd"
)

// An events file is one Zstandard frame, which can only be read from its
// start. A cache holds the same rounds in many small frames:
//
//	blocks   each a frame over the events of some rounds, a line to a round
//	marks    where each block starts, and one more for the end
//	footer   the number of marks, and their checksum
//
// It is named after its book's digest, so a changed book gets a new one.
const (
	cacheSuffix = ".v1.rounds"
	blockBytes  = 64 << 10 // before packing; a bet unpacks one block
	markBytes   = 16
	footerBytes = 8
)

type mark struct{ Position, Offset int64 }

type footer struct{ Marks, Checksum uint32 }

type cache struct {
	file    *os.File
	marks   []mark
	decoder *zstd.Decoder
}

// openCache builds the cache first, unless a whole one is there.
func openCache(ctx context.Context, dir string, table *Table) (*cache, error) {
	path := filepath.Join(dir, table.Digest+cacheSuffix)
	if c, err := readCache(path); err == nil {
		return c, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	// Named by mode, since two modes may have the same files and so the same digest.
	unfinished := fmt.Sprintf("%s.%08x.unfinished", path, crc32.ChecksumIEEE([]byte(table.Name)))
	file, err := os.Create(unfinished)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(writeCache(ctx, file, table), file.Sync(), file.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(unfinished))
	}
	if err := os.Rename(unfinished, path); err != nil {
		return nil, err
	}
	return readCache(path)
}

func writeCache(ctx context.Context, file io.Writer, table *Table) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	marks := []mark{{}}
	var block, packed []byte
	position := 0
	for round, err := range table.Rounds() {
		if err != nil {
			return err
		}
		if position == len(table.Rows) || table.Rows[position].ID != round.ID || table.Rows[position].Payout != round.Payout {
			return fmt.Errorf("%s line %d: round %d, paying %vx, is not row %d of %s",
				table.EventsPath, round.Line, round.ID, round.Payout, position+1, table.TablePath)
		}
		position++
		block = append(append(block, round.Events...), '\n')
		if len(block) < blockBytes && position < len(table.Rows) {
			continue
		}
		packed, block = encoder.EncodeAll(block, packed[:0]), block[:0]
		marks = append(marks, mark{int64(position), marks[len(marks)-1].Offset + int64(len(packed))})
		if _, err := file.Write(packed); err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	if position < len(table.Rows) {
		return fmt.Errorf("%s has %d rounds, but %s has %d rows", table.EventsPath, position, table.TablePath, len(table.Rows))
	}
	encoded, err := binary.Append(nil, binary.LittleEndian, marks)
	if err != nil {
		return err
	}
	if _, err := file.Write(encoded); err != nil {
		return err
	}
	return binary.Write(file, binary.LittleEndian, footer{uint32(len(marks)), crc32.ChecksumIEEE(encoded)})
}

func readCache(path string) (*cache, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	c := &cache{file: file}
	if c.marks, err = readMarks(file); err == nil {
		c.decoder, err = zstd.NewReader(nil)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

func readMarks(file *os.File) ([]mark, error) {
	footerAt, err := file.Seek(-footerBytes, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	var end footer
	if err := binary.Read(file, binary.LittleEndian, &end); err != nil {
		return nil, err
	}
	damaged := fmt.Errorf("%s is damaged", file.Name())
	marksAt := footerAt - int64(end.Marks)*markBytes
	if end.Marks == 0 || marksAt < 0 {
		return nil, damaged
	}
	encoded := make([]byte, footerAt-marksAt)
	if _, err := file.ReadAt(encoded, marksAt); err != nil || crc32.ChecksumIEEE(encoded) != end.Checksum {
		return nil, damaged
	}
	marks := make([]mark, end.Marks)
	_, err = binary.Decode(encoded, binary.LittleEndian, marks)
	return marks, err
}

func (c *cache) events(position int) ([]byte, error) {
	next := sort.Search(len(c.marks), func(i int) bool { return c.marks[i].Position > int64(position) })
	from, to := c.marks[next-1], c.marks[next]
	packed := make([]byte, to.Offset-from.Offset)
	if _, err := c.file.ReadAt(packed, from.Offset); err != nil {
		return nil, err
	}
	block, err := c.decoder.DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it and restart: %w", c.file.Name(), err)
	}
	return bytes.Split(block, []byte("\n"))[int64(position)-from.Position], nil
}

func (c *cache) close() error {
	c.decoder.Close()
	return c.file.Close()
}
