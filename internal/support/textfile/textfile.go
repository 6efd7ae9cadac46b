// Package textfile reads text as editors and shells save it.
package textfile

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8, following and dropping a byte-order mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Read returns a whole file as UTF-8, and refuses one of more than maxBytes.
// With an error it returns what it has read.
func Read(path string, maxBytes int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(NewReader(file), int64(maxBytes)+1))
	if len(text) > maxBytes {
		return text, fmt.Errorf("%s is larger than the limit of %d MiB", path, maxBytes>>20)
	}
	return text, err
}
