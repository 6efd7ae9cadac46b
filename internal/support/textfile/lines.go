package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
)

// Line is a line of a file, less its ending.
type Line struct {
	Number int // from 1
	// Text is valid until the next line is read. See [Line.Keep].
	Text []byte
}

// IsLong reports whether the line is one of those that a program should hold
// one at a time. Finish with it before reading on.
func (l Line) IsLong() bool { return len(l.Text) > longBytes }

// Keep returns the line with a text that stays valid.
func (l Line) Keep() Line {
	if l.IsLong() {
		return l // its memory is its own already
	}
	return Line{l.Number, bytes.Clone(l.Text)}
}

// Lines yields the lines that are not blank. maxBytes limits each line, and
// all the blank ones together, which may outnumber the others by a million. An
// error ends it, and comes with the number of the line that could not be read.
func Lines(r io.Reader, maxBytes int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := lineReader{source: bufio.NewReaderSize(NewReader(r), 64<<10), maxBytes: maxBytes}
		defer lines.turn.end()
		blanks, blankBytes := 0, 0
		for number := 1; ; number++ {
			text, err := lines.next()
			switch {
			case errors.Is(err, errNoMoreLines):
				return
			case err != nil:
				yield(Line{Number: number}, err)
				return
			case len(bytes.TrimSpace(text)) > 0:
				if !yield(Line{number, text}, nil) {
					return
				}
			default:
				blanks, blankBytes = blanks+1, blankBytes+len(text)
				if blanks > number-blanks+1e6 || blankBytes > maxBytes {
					yield(Line{Number: number},
						fmt.Errorf("the blank lines pass the limit of a million, or of %d MiB", maxBytes>>20))
					return
				}
			}
		}
	}
}

var errNoMoreLines = errors.New("no more lines")

type lineReader struct {
	source   *bufio.Reader
	maxBytes int
	turn     turn
}

func (r *lineReader) next() ([]byte, error) {
	r.turn.end()
	text, err := r.source.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		text, err = r.gather(text)
	}
	switch {
	case err == io.EOF && len(text) == 0: //nolint:errorlint // a wrapped EOF is a file cut short
		return nil, errNoMoreLines
	case err != nil && err != io.EOF: //nolint:errorlint // the same
		return nil, err
	}
	text = bytes.TrimSuffix(bytes.TrimSuffix(text, []byte("\n")), []byte("\r"))
	if len(text) > r.maxBytes {
		return nil, r.tooLong()
	}
	return text, nil
}

func (r *lineReader) tooLong() error {
	return fmt.Errorf("longer than the limit of %d MiB", r.maxBytes>>20)
}

// gather reads the rest of a line that has filled the source's buffer, into memory of its own.
func (r *lineReader) gather(start []byte) (text []byte, err error) {
	mostBytes := r.maxBytes + len("\r\n")
	text, err = bytes.Clone(start), bufio.ErrBufferFull
	for errors.Is(err, bufio.ErrBufferFull) {
		var part []byte
		part, err = r.source.ReadSlice('\n')
		if len(text)+len(part) > mostBytes {
			return nil, r.tooLong()
		}
		if len(text)+len(part) > cap(text) {
			size := 4 * cap(text) // steps this large leave little garbage behind
			if size >= r.maxBytes {
				size = mostBytes
			}
			text = append(r.turn.allocate(size), text...)
		}
		text = append(text, part...)
	}
	return text, err
}
