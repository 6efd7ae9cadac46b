package app

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"github.com/go-faster/jx"

	"example.com/downbeat/internal/support/rawjson"
	"example.com/downbeat/internal/support/textfile"
)

// maxRoundBytes limits a round that is read from a file by itself.
const maxRoundBytes = 16 << 20

// roundFlags say where to find one round: in a book, among a file's lines, or as a whole file.
type roundFlags struct {
	mode string
	id   uint64
	byID bool
}

// read returns the JSON of a round in a file, and its place for error messages.
func (f roundFlags) read(path string) (text []byte, where string, err error) {
	if f.byID {
		return f.readFromLines(path)
	}
	text, err = textfile.Read(path, maxRoundBytes)
	first, rest, _ := bytes.Cut(bytes.TrimSpace(text), []byte("\n"))
	if len(rest) > 0 && rest[0] == '{' && json.Valid(first) {
		err = fmt.Errorf("%s holds several rounds: choose one with --id", path)
	}
	return text, path, err
}

func (f roundFlags) readFromLines(path string) (text []byte, where string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	for line, err := range textfile.Lines(file, maxRoundBytes) {
		var round struct{ ID *uint64 }
		where = fmt.Sprintf("%s line %d", path, line.Number)
		if err := cmp.Or(err, json.Unmarshal(line.Text, &round)); err != nil {
			return nil, "", fmt.Errorf("%s: with --id, each line must be a round: %w", where, err)
		}
		if round.ID != nil && *round.ID == f.id {
			return line.Text, where, nil
		}
	}
	return nil, "", fmt.Errorf("%s has no round %d", path, f.id)
}

// eventsOf returns a round's list of events, or nil. A list by itself is taken as one.
func eventsOf(text []byte) []byte {
	value, err := rawjson.Parse(text)
	if err == nil && value.Type() == jx.Object {
		value = value.Member("events")
	}
	if err != nil || value.Type() != jx.Array {
		return nil
	}
	return value
}
