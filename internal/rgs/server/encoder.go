package server

import (
	"encoding/json"
	"io"

	"github.com/go-faster/jx"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
)

// streamed is a body that writes itself, member by member. Answers that hold
// rounds are of this kind, as encoding/json would need a round's events whole in
// memory, and would check them and copy them twice.
type streamed func(*encoder)

// encoder writes one answer. It holds all of it but a round's events, which go
// from the cache to the client a block at a time.
type encoder struct {
	jx.Encoder
	state   bookstore.Events
	stateAt int // where in the encoder's bytes it belongs
}

func encode(members streamed) *encoder {
	const usualBytes = 1024
	e := new(encoder)
	e.Grow(usualBytes)
	e.ObjStart()
	members(e)
	e.ObjEnd()
	return e
}

func (e *encoder) size() int { return len(e.Bytes()) + e.state.Len() }

func (e *encoder) send(w io.Writer) error {
	text := e.Bytes()
	if e.state.Len() == 0 {
		_, err := w.Write(text)
		return err
	}
	return e.state.WriteBetween(w, text[:e.stateAt], text[e.stateAt:])
}

// events writes a round's events. An answer may have only one round's.
func (e *encoder) events(key string, events bookstore.Events) {
	e.FieldStart(key)
	e.Raw(nil) // so that jx counts the value as written
	e.state, e.stateAt = events, len(e.Bytes())
}

func (e *encoder) object(key string, members func()) {
	e.FieldStart(key)
	e.ObjStart()
	members()
	e.ObjEnd()
}

func (e *encoder) text(key, value string) {
	e.FieldStart(key)
	e.StrEscape(value)
}

func (e *encoder) signed(key string, value int64) {
	e.FieldStart(key)
	e.Int64(value)
}

func (e *encoder) unsigned(key string, value uint64) {
	e.FieldStart(key)
	e.UInt64(value)
}

func (e *encoder) boolean(key string, value bool) {
	e.FieldStart(key)
	e.Bool(value)
}

func (e *encoder) multiple(key string, value book.Multiple) {
	e.FieldStart(key)
	e.RawStr(value.String())
}

// marshal writes any plain value as encoding/json does.
func (e *encoder) marshal(key string, value any) {
	text, _ := json.Marshal(value) // a plain value cannot fail
	e.FieldStart(key)
	e.Raw(text)
}
