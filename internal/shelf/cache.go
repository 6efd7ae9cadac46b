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
	"github.com/klauspost/compress/s2"

	"example.com/downbeat/book"
)

// An events file is one Zstandard frame, which can only be read from its
// start. A cache holds the same events so that any round is one read:
//
//	frames   one for each round: its events in S2, which unpacks faster, and a checksum
//	offsets  where each frame starts, one more for the end, and a checksum
//
// It is named after its book's digest, so a changed book gets a new one.
const cacheSuffix = ".v1.rounds"

type cache struct {
	file    *os.File
	offsets []byte // eight to a round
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
	out, offsets := bufio.NewWriterSize(file, 1<<20), make([]byte, 8, 8*len(rows)+8)
	var frame []byte
	var written uint64
	err := files.Match(ctx, rows, func(_ book.Row, events []byte) bool {
		frame = seal(s2.Encode(frame[:cap(frame)], events))
		n, err := out.Write(frame)
		written += uint64(n)
		offsets = binary.LittleEndian.AppendUint64(offsets, written)
		return err == nil
	})
	if err != nil {
		return err
	}
	out.Write(seal(offsets)) //nolint:errcheck // Flush reports it
	return out.Flush()
}

func seal(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// unseal reads what seal made, and returns its data.
func (c *cache) unseal(at, size int64) ([]byte, error) {
	sealed := make([]byte, size)
	if _, err := c.file.ReadAt(sealed, at); err != nil {
		return nil, err
	}
	data := sealed[:size-crc32.Size]
	if crc32.ChecksumIEEE(data) != binary.LittleEndian.Uint32(sealed[len(data):]) {
		return nil, errors.Join(fmt.Errorf("%s is damaged, and a restart will rebuild it", c.file.Name()), os.Remove(c.file.Name()))
	}
	return data, nil
}

func readCache(path string, rounds int) (*cache, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	c, size := &cache{file: file}, int64(8*(rounds+1)+crc32.Size)
	at, err := file.Seek(-size, io.SeekEnd)
	if err == nil {
		c.offsets, err = c.unseal(at, size)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

func (c *cache) events(position int) ([]byte, error) {
	from, to := binary.LittleEndian.Uint64(c.offsets[8*position:]), binary.LittleEndian.Uint64(c.offsets[8*position+8:])
	packed, err := c.unseal(int64(from), int64(to-from))
	if err != nil {
		return nil, err
	}
	return s2.Decode(nil, packed)
}
