package approval

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"os"
	"sync"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
)

// mode is what reading one mode's files has shown. Package book forgives more
// than the platform does, so this file looks again for what it passes over.
type mode struct {
	odds
	files book.Mode
	// faults are those of "book verify". With any, the events may not have been read to the end.
	faults []error
	// replayed is set if the rounds were also held to their game's rules.
	replayed bool

	eventsBytes                               *big.Rat // nil if there is no file
	emptyRounds, eventsNotUTF8, tableNotPlain flaws
}

// flaws counts the places where files break one rule, and keeps the first.
type flaws struct {
	count int
	first book.Fault
}

func (f *flaws) note(path string, line int, what string) {
	if f.count == 0 || line < f.first.Line {
		f.first = book.Fault{Path: path, Line: line, Err: errors.New(what)}
	}
	f.count++
}

// ifRead keeps events that could not be read from passing as flawless.
func (m mode) ifRead(found flaws) *flaws {
	if found.count == 0 && m.faults != nil {
		return nil
	}
	return &found
}

func readMode(
	ctx context.Context, files book.Mode, options book.VerifyOptions, watch func(book.Mode, []book.Row) func(book.Round),
) (mode, error) {
	rows, err := files.ReadTable()
	if err != nil {
		return mode{}, err
	}
	m := mode{odds: oddsOf(rows, files.Cost), files: files, replayed: options.Check != nil}
	m.tableNotPlain, err = scanTable(files.TablePath)
	if err != nil {
		return m, err
	}
	visit := func(book.Round) {}
	if watch != nil {
		visit = watch(files, rows)
	}
	m.scanEvents(ctx, options, visit)
	return m, ctx.Err()
}

func (m *mode) scanEvents(ctx context.Context, options book.VerifyOptions, visit func(book.Round)) {
	path := m.files.EventsPath
	if info, err := os.Stat(path); err == nil {
		m.eventsBytes = big.NewRat(info.Size(), 1)
	}
	if hasByteOrderMark(unpackedStart(path)) {
		m.eventsNotUTF8.note(path, 1, "it starts with a byte-order mark")
	}

	var mutex sync.Mutex
	note := func(into *flaws, round book.Round, what string) {
		mutex.Lock()
		defer mutex.Unlock()
		into.note(path, round.Line, what)
	}
	check := func(round book.Round) error {
		visit(round)
		if len(bytes.TrimSpace(round.Events[1:])) == len("]") {
			note(&m.emptyRounds, round, "its list of events is empty")
		}
		if !utf8.Valid(round.Text) {
			note(&m.eventsNotUTF8, round, "it is not UTF-8")
		}
		if options.Check == nil {
			return nil
		}
		return options.Check(round)
	}
	_, err := m.files.Verify(ctx, book.VerifyOptions{Check: check, Progress: options.Progress})
	if joined, several := err.(interface{ Unwrap() []error }); several {
		m.faults = joined.Unwrap()
	} else if err != nil {
		m.faults = []error{err}
	}
}

// scanTable takes a table that package book has read, so it is within the limits.
func scanTable(path string) (found flaws, err error) {
	if isUTF16(start(path)) {
		found.note(path, 1, "it is in UTF-16")
		return found, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return found, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, 2*book.MaxLineBytes)
	for number := 1; lines.Scan(); number++ {
		switch {
		case !bytes.ContainsAny(lines.Bytes(), "0123456789"):
			found.note(path, number, "it is blank")
		case bytes.ContainsRune(lines.Bytes(), '\r'): // Python's csv module ends lines so on Windows
			found.note(path, number, "it has a second carriage return, which reads as a blank line")
		case bytes.ContainsRune(lines.Bytes(), '"'):
			found.note(path, number, "it has quotes")
		}
	}
	return found, lines.Err()
}

// oddFiles finds what the SDK would not write and its verifier does not refuse.
func oddFiles(indexPath string, modes book.Index) (found flaws) {
	switch {
	case hasByteOrderMark(start(indexPath)):
		found.note(indexPath, 0, "it starts with a byte-order mark")
	case hasOtherKeys(indexPath):
		found.note(indexPath, 0, "it has keys other than modes, name, cost, events and weights")
	}
	for _, mode := range modes {
		if hasByteOrderMark(start(mode.TablePath)) {
			found.note(mode.TablePath, 0, "it starts with a byte-order mark")
		}
	}
	return found
}

func hasOtherKeys(indexPath string) bool {
	file, err := os.Open(indexPath)
	if err != nil {
		return false
	}
	defer file.Close()
	var index struct {
		Modes []struct{ Name, Cost, Events, Weights any }
	}
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	return decoder.Decode(&index) != nil
}

const utf8Mark = "\ufeff"

func isUTF16(start []byte) bool {
	return bytes.HasPrefix(start, []byte{0xff, 0xfe}) || bytes.HasPrefix(start, []byte{0xfe, 0xff})
}

func hasByteOrderMark(start []byte) bool { return string(start) == utf8Mark || isUTF16(start) }

// start returns a file's first bytes. If it cannot, verifying will say why.
func start(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	return markOf(file)
}

// unpackedStart is start for a Zstandard file.
func unpackedStart(path string) []byte {
	const maxWindowBytes = 128 << 20 // as in package book
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindowBytes))
	if err != nil {
		return nil
	}
	defer text.Close()
	return markOf(text)
}

func markOf(text io.Reader) []byte {
	mark, _ := io.ReadAll(io.LimitReader(text, int64(len(utf8Mark))))
	return mark
}
