package shelf

import (
	"context"
	"io"

	"github.com/klauspost/compress/s2"
	"golang.org/x/sync/semaphore"
)

// Events is a round's list of events, in JSON. It stays packed until it is sent, as it may take 64 MiB.
type Events struct {
	packed []byte
	size   int
}

const (
	largeBytes = 1 << 20
	// roomBytes is what the large rounds that are being sent may hold together.
	roomBytes = 64 << 20
)

var room = semaphore.NewWeighted(roomBytes)

// Len returns its length in bytes.
func (e Events) Len() int { return e.size }

// WriteBetween writes it between two texts, in one call. A large round waits for room.
func (e Events) WriteBetween(w io.Writer, before, after []byte) error {
	if e.size > largeBytes {
		held := int64(min(e.size, roomBytes))
		_ = room.Acquire(context.Background(), held) // those who have it are timed out by their own writers
		defer room.Release(held)
	}
	text := make([]byte, len(before)+e.size+len(after))
	copy(text, before)
	copy(text[len(before)+e.size:], after)
	_, err := s2.Decode(text[len(before):][:e.size:e.size], e.packed)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}
