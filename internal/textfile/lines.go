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
	// Text is valid until the next line is read.
	Text []byte
}

// Lines yields the lines that are not blank. maxBytes limits each line, and
// all the blank ones together, which may outnumber the others by a million. An
// error ends it, and comes with the number of the line that could not be read.
func Lines(r io.Reader, maxBytes int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := bufio.NewScanner(NewReader(r))
		lines.Buffer(make([]byte, 0, min(1<<16, maxBytes)), maxBytes)
		lines.Split(resumingLines())
		number, blanks, blankBytes := 1, 0, 0
		// After a failed read the scanner still offers half a line.
		for ; lines.Scan() && lines.Err() == nil; number++ {
			if text := lines.Bytes(); len(bytes.TrimSpace(text)) > 0 {
				if !yield(Line{number, text}, nil) {
					return
				}
			} else if blanks, blankBytes = blanks+1, blankBytes+len(text); blanks > number-blanks+1e6 || blankBytes > maxBytes {
				yield(Line{Number: number}, fmt.Errorf("the blank lines pass the limit of a million, or of %d MiB", maxBytes>>20))
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Line{Number: number}, fmt.Errorf("longer than the limit of %d MiB", maxBytes>>20))
		} else if err != nil {
			yield(Line{Number: number}, err)
		}
	}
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
