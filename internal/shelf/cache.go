package shelf

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/klauspost/compress/s2"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/wholefile"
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
	// failure, once set, stands for every round. Otherwise which bets failed would depend on what they drew.
	failure atomic.Pointer[damage]
}

// damage is a failure to read a cache.
type damage struct {
	cache *cache
	cause error
}

func (d damage) Error() string { return fmt.Sprintf("%s is damaged: %v", d.cache.file.Name(), d.cause) }

// openCache builds the cache first, unless one that seems whole is there and rebuild is false.
func openCache(ctx context.Context, dir, digest string, files book.Mode, rows []book.Row, rebuild bool) (*cache, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, digest+cacheSuffix)
	lock := flock.New(path + ".lock") // other modes, and other servers, may have the same digest
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, err
	}
	defer lock.Close()
	if !rebuild {
		if c, err := readCache(path, len(rows)); err == nil {
			return c, nil
		}
	}
	if err := wholefile.Replace(path, path+".unfinished", func(w io.Writer) error { return writeCache(ctx, w, files, rows) }); err != nil {
		return nil, err
	}
	return readCache(path, len(rows))
}

func writeCache(ctx context.Context, out io.Writer, files book.Mode, rows []book.Row) error {
	offsets := make([]byte, 8, 8*len(rows)+8)
	var frame []byte
	var written uint64
	var writeErr error
	err := files.Match(ctx, rows, func(_ book.Row, events []byte) bool {
		frame = seal(s2.Encode(frame[:cap(frame)], events))
		_, writeErr = out.Write(frame)
		written += uint64(len(frame))
		offsets = binary.LittleEndian.AppendUint64(offsets, written)
		return writeErr == nil
	})
	if err := cmp.Or(err, writeErr); err != nil {
		return err
	}
	_, err = out.Write(seal(offsets))
	return err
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
		return nil, errors.New("a checksum is wrong")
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

// events fails only with a [damage].
func (c *cache) events(position int) (e Events, err error) {
	if failure := c.failure.Load(); failure != nil {
		return e, *failure
	}
	from, to := binary.LittleEndian.Uint64(c.offsets[8*position:]), binary.LittleEndian.Uint64(c.offsets[8*position+8:])
	if e.packed, err = c.unseal(int64(from), int64(to-from)); err == nil {
		e.size, err = s2.DecodedLen(e.packed)
	}
	if err != nil {
		failure := damage{c, err}
		c.failure.Store(&failure)
		return Events{}, failure
	}
	return e, nil
}
