package book

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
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
	// Line is the round's place in its file, from 1.
	Line int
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

	lines := bufio.NewScanner(textfile.NewReader(unpacked))
	lines.Buffer(make([]byte, 0, 1<<16), MaxLineBytes)
	lines.Split(resumingLines())
	line := 1
	// After a failed read the scanner still offers half a line, which is no round.
	for ; lines.Scan() && lines.Err() == nil; line++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		round, err := parseRound(lines.Bytes())
		if err != nil {
			return fmt.Errorf("%s line %d: %w", m.EventsPath, line, err)
		}
		if round.Line = line; !visit(round) {
			return nil
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("%s line %d: longer than the limit of %d MiB", m.EventsPath, line, MaxLineBytes>>20)
	} else if err != nil {
		return fmt.Errorf("%s line %d: not readable as Zstandard: %w", m.EventsPath, line, err)
	}
	return nil
}

// resumingLines is [bufio.ScanLines] that searches each byte once. The plain
// one starts over after every read, and takes minutes over a line of megabytes.
func resumingLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	}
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
	return Round{ID: *fields.ID, Payout: *fields.Payout, Events: fields.Events}, nil
}

// AppendJSON appends the round as a line of an events file, less the newline.
func (r Round) AppendJSON(dst []byte) []byte {
	dst = strconv.AppendUint(append(dst, `{"id":`...), r.ID, 10)
	dst = strconv.AppendUint(append(dst, `,"payoutMultiplier":`...), uint64(r.Payout), 10)
	return append(append(append(dst, `,"events":`...), r.Events...), '}')
}
