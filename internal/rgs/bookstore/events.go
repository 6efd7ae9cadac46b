package bookstore

import (
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
)

// Events is a round's list of events, in JSON, that has been found whole. It may
// take 64 MiB and go to a slow client, so no more than one block of it is held.
type Events struct {
	size   int
	packed []byte // if it is one block, as nearly all are

	cache    *cache
	position int
}

// Len returns its length in bytes.
func (e Events) Len() int { return e.size }

// buffers spares the collector an answer for each bet.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// WriteBetween writes it between two texts: in one call, if it is one block.
func (e Events) WriteBetween(w io.Writer, before, after []byte) (err error) {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = slices.Grow((*buffer)[:0], len(before)+min(e.size, blockBytes)+len(after))
	text := append(*buffer, before...)
	if e.size <= blockBytes {
		text, err = unpack(text, e.packed)
	} else {
		err = e.cache.eachBlock(e.position, func(packed []byte) error {
			block, err := unpack(text, packed)
			if err == nil {
				_, err = w.Write(block)
			}
			text = text[:0]
			return err
		})
	}
	if err == nil {
		_, err = w.Write(append(text, after...))
	}
	return err
}

// unpack appends a block to a text that has room for it.
func unpack(text, packed []byte) ([]byte, error) {
	block, err := s2.Decode(text[len(text):cap(text)], packed)
	return text[:len(text)+len(block)], err
}
