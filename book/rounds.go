package book

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"

	"github.com/goccy/go-json"
	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/internal/textfile"
)

// Round is one line of an events file.
type Round struct {
	ID     uint64
	Payout Multiple
	// Events is the game's own account of the round: a JSON list.
	Events []byte
	// Line is the round's place in its file, from 1, and Text that whole line.
	Line int
	Text []byte
}

// Rounds streams a mode's rounds in file order. It stops at the first error,
// which names the file and the line.
func (m Mode) Rounds() iter.Seq2[Round, error] {
	return func(yield func(Round, error) bool) {
		if err := m.scan(func(round Round) bool { return yield(round, nil) }); err != nil {
			yield(Round{}, err)
		}
	}
}

func (m Mode) scan(visit func(Round) bool) error {
	file, err := os.Open(m.EventsPath)
	if err != nil {
		return err
	}
	defer file.Close()
	unpacked, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false))
	if err != nil {
		return err
	}
	defer unpacked.Close()

	for line, err := range textfile.Lines(explained{unpacked}, MaxLineBytes) {
		var round Round
		if err == nil {
			round, err = parseRound(line.Text)
		}
		if err != nil {
			return fmt.Errorf("%s line %d: %w", m.EventsPath, line.Number, err)
		}
		if round.Line = line.Number; !visit(round) {
			break
		}
	}
	return nil
}

// explained says what a decoder's errors mean for the file.
type explained struct{ *zstd.Decoder }

func (e explained) Read(buffer []byte) (int, error) {
	n, err := e.Decoder.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("not readable as Zstandard: %w", err)
	}
	return n, err
}

func parseRound(line []byte) (Round, error) {
	var fields struct {
		ID     *uint64         `json:"id"`
		Payout *Multiple       `json:"payoutMultiplier"`
		Events json.RawMessage `json:"events"`
	}
	switch err := json.Unmarshal(line, &fields); {
	case err != nil:
		return Round{}, err
	case fields.ID == nil || fields.Payout == nil || !bytes.HasPrefix(fields.Events, []byte("[")):
		return Round{}, errors.New("a round needs an id, a payoutMultiplier and a list of events")
	}
	return Round{ID: *fields.ID, Payout: *fields.Payout, Events: fields.Events, Text: bytes.Clone(line)}, nil
}

// AppendJSON appends the round as a line of an events file, less the newline.
func (r Round) AppendJSON(dst []byte) []byte {
	dst = strconv.AppendUint(append(dst, `{"id":`...), r.ID, 10)
	dst = strconv.AppendUint(append(dst, `,"payoutMultiplier":`...), uint64(r.Payout), 10)
	return append(append(append(dst, `,"events":`...), r.Events...), '}')
}
