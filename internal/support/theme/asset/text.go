package asset

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"example.com/downbeat/internal/support/textfile"
)

// ToUTF8 returns text as UTF-8 with no byte-order mark.
func ToUTF8(data []byte) ([]byte, error) {
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(data)))
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("it is not text in UTF-8; save it with that encoding")
	}
	return text, nil
}

func prepareText(data []byte, _ Neighbour) ([]byte, error) { return ToUTF8(data) }
