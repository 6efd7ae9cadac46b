package bookstore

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
	"slices"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/klauspost/compress/s2"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/atomicfile"
)

// An events file is one Zstandard frame, which can only be read from its
// start. A cache holds the same events so that any round is one read:
//
//	frames   one for each round, of one or more blocks. A block is a length, up to
//	         64 KiB of the events in S2, which unpacks faster, and a checksum
//	offsets  where each frame starts, one more for the end, and a checksum
//
// It is named after its book's digest, so a changed book gets a new one.
const (
	cacheSuffix       = ".v2.rounds"
	formerCacheSuffix = ".v1.rounds"
	blockBytes        = 64 << 10
	lengthBytes       = 4
)

// mostStoredBytes is the most that a block takes in the file.
var mostStoredBytes = lengthBytes + s2.MaxEncodedLen(blockBytes) + crc32.Size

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
	if err := os.RemoveAll(filepath.Join(dir, digest+formerCacheSuffix)); err != nil {
		return nil, err
	}
	// A cache may be large. Under this one name, what a killed build leaves is written over by the next.
	unfinished := path + ".unfinished"
	defer os.Remove(unfinished)
	if err := atomicfile.Write(unfinished, func(w io.Writer) error { return writeCache(ctx, w, files, rows) }); err != nil {
		return nil, err
	}
	if err := atomicfile.Move(unfinished, path); err != nil {
		return nil, err
	}
	return readCache(path, len(rows))
}

func writeCache(ctx context.Context, out io.Writer, files book.Mode, rows []book.Row) error {
	offsets := make([]byte, 8, 8*len(rows)+8)
	buffer := make([]byte, mostStoredBytes)
	var written uint64
	var writeErr error
	err := files.Match(ctx, rows, func(_ book.Row, events []byte) bool {
		for block := range slices.Chunk(events, blockBytes) {
			sealed := seal(s2.Encode(buffer[lengthBytes:], block))
			binary.LittleEndian.PutUint32(buffer, uint32(len(sealed)))
			if _, writeErr = out.Write(buffer[:lengthBytes+len(sealed)]); writeErr != nil {
				return false
			}
			written += uint64(lengthBytes + len(sealed))
		}
		offsets = binary.LittleEndian.AppendUint64(offsets, written)
		return true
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

// unseal returns the data of what seal made.
func unseal(sealed []byte) ([]byte, error) {
	data := sealed[:len(sealed)-crc32.Size]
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
	c, sealed := &cache{file: file}, make([]byte, 8*(rounds+1)+crc32.Size)
	_, err = file.Seek(-int64(len(sealed)), io.SeekEnd)
	if err == nil {
		_, err = io.ReadFull(file, sealed)
	}
	if err == nil {
		c.offsets, err = unseal(sealed)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

// events checks every block of a round. It fails only with a [damage].
func (c *cache) events(position int) (Events, error) {
	if failure := c.failure.Load(); failure != nil {
		return Events{}, *failure
	}
	e := Events{cache: c, position: position}
	err := c.eachBlock(position, func(packed []byte) error {
		size, err := s2.DecodedLen(packed)
		e.size, e.packed = e.size+size, packed
		return err
	})
	if err != nil {
		failure := damage{c, err}
		c.failure.Store(&failure)
		return Events{}, failure
	}
	return e, nil
}

// eachBlock visits a round's blocks, still packed. Each is overwritten by the next.
func (c *cache) eachBlock(position int, visit func(packed []byte) error) error {
	from := int64(binary.LittleEndian.Uint64(c.offsets[8*position:]))
	to := int64(binary.LittleEndian.Uint64(c.offsets[8*position+8:]))
	buffer := make([]byte, min(to-from, int64(mostStoredBytes)))
	for from < to {
		stored := buffer[:min(to-from, int64(len(buffer)))]
		if _, err := c.file.ReadAt(stored, from); err != nil {
			return err
		}
		end := lengthBytes + int64(binary.LittleEndian.Uint32(buffer))
		if end <= lengthBytes+crc32.Size || end > int64(len(stored)) {
			return errors.New("a length is wrong")
		}
		packed, err := unseal(stored[lengthBytes:end])
		if err == nil {
			err = visit(packed)
		}
		if err != nil {
			return err
		}
		from += end
	}
	return nil
}
