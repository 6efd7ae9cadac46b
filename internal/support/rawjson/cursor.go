package rawjson

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-faster/jx"
)

// cursor steps through one level of JSON, and has jx check each value there.
// jx's own walk over an object copies any key that has an escape, at several
// times its size.
type cursor struct{ rest []byte }

func (c *cursor) skipSpace() {
	for len(c.rest) > 0 && (c.rest[0] == ' ' || c.rest[0] == '\t' || c.rest[0] == '\n' || c.rest[0] == '\r') {
		c.rest = c.rest[1:]
	}
}

// take passes a mark of punctuation, if it comes next.
func (c *cursor) take(mark byte) bool {
	c.skipSpace()
	if len(c.rest) == 0 || c.rest[0] != mark {
		return false
	}
	c.rest = c.rest[1:]
	return true
}

func (c *cursor) value() (Value, error) {
	c.skipSpace()
	var decoder jx.Decoder
	decoder.ResetBytes(c.rest)
	raw, err := decoder.Raw()
	c.rest = c.rest[len(raw):]
	return Value(raw), err
}

func (c *cursor) member() (key, value Value, err error) {
	if Value(c.rest).Type() != jx.String {
		return nil, nil, c.expected("a key")
	}
	if key, err = c.value(); err != nil {
		return nil, nil, err
	}
	if !c.take(':') {
		return nil, nil, c.expected(`":"`)
	}
	value, err = c.value()
	return key, value, err
}

func (c *cursor) end() error {
	c.skipSpace()
	if len(c.rest) > 0 {
		return errors.New("more follows it")
	}
	return nil
}

func (c *cursor) expected(what string) error {
	c.skipSpace()
	if len(c.rest) == 0 {
		return fmt.Errorf("%s expected: %w", what, io.ErrUnexpectedEOF)
	}
	return fmt.Errorf("%s expected at %q", what, c.rest[:min(len(c.rest), 20)])
}
