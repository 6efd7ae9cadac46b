package shelf

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
)

// An events file is one Zstandard frame, which can only be read from its
// start. A cache holds the same events so that any round is one read:
//
//	frames    one for each round, each with its own checksum
//	offsets   where each frame starts, and one more for the end
//	checksum  of the offsets
//
// It is named after its book's digest, so a changed book gets a new one.
const cacheSuffix = ".v1.rounds"

type cache struct {
	file    *os.File
	offsets []byte // eight to a round
	decoder *zstd.Decoder
}

// openCache builds the cache first, unless a whole one is there.
func openCache(ctx context.Context, dir, digest string, files book.Mode, rows []book.Row) (*cache, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, digest+cacheSuffix)
	lock := flock.New(path + ".lock") // other modes, and other servers, may have the same digest
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, err
	}
	defer lock.Close()
	if c, err := readCache(path, len(rows)); err == nil {
		return c, nil
	}

	unfinished := path + ".unfinished"
	file, err := os.Create(unfinished)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(writeCache(ctx, file, files, rows), file.Sync(), file.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(unfinished))
	}
	if err := os.Rename(unfinished, path); err != nil {
		return nil, err
	}
	return readCache(path, len(rows))
}

func writeCache(ctx context.Context, file io.Writer, files book.Mode, rows []book.Row) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	out, offsets := bufio.NewWriterSize(file, 1<<20), make([]byte, 8, 8*len(rows)+8)
	var frame []byte
	var written uint64
	err = files.Match(ctx, rows, func(_ book.Row, events []byte) bool {
		frame = encoder.EncodeAll(events, frame[:0])
		n, err := out.Write(frame)
		written += uint64(n)
		offsets = binary.LittleEndian.AppendUint64(offsets, written)
		return err == nil
	})
	if err != nil {
		return err
	}
	out.Write(binary.LittleEndian.AppendUint32(offsets, crc32.ChecksumIEEE(offsets))) //nolint:errcheck // Flush reports it
	return out.Flush()
}

func readCache(path string, rounds int) (*cache, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	tail := make([]byte, 8*(rounds+1)+crc32.Size)
	c := &cache{file: file, offsets: tail[:len(tail)-crc32.Size]}
	if _, err = file.Seek(int64(-len(tail)), io.SeekEnd); err == nil {
		_, err = io.ReadFull(file, tail)
	}
	if err == nil && crc32.ChecksumIEEE(c.offsets) != binary.LittleEndian.Uint32(tail[len(c.offsets):]) {
		err = fmt.Errorf("%s is damaged", path)
	}
	if err == nil {
		c.decoder, err = zstd.NewReader(nil)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

func (c *cache) events(position int) ([]byte, error) {
	from, to := binary.LittleEndian.Uint64(c.offsets[8*position:]), binary.LittleEndian.Uint64(c.offsets[8*position+8:])
	frame := make([]byte, to-from)
	if _, err := c.file.ReadAt(frame, int64(from)); err != nil {
		return nil, err
	}
	events, err := c.decoder.DecodeAll(frame, nil)
	if err != nil {
		// Without the file, the next start builds a new one.
		return nil, errors.Join(fmt.Errorf("%s is damaged, and a restart will rebuild it: %w", c.file.Name(), err), os.Remove(c.file.Name()))
	}
	return events, nil
}

func (c *cache) close() error {
	c.decoder.Close()
	return c.file.Close()
}
