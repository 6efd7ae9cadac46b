package book

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/internal/support/textfile"
)

// readLines streams one of a mode's files, within the limits. An error ends it.
func readLines(path string, decode func(io.Reader) (io.ReadCloser, error)) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(textfile.Line{}, errors.Unwrap(err)) // the fault will name the file
			return
		}
		defer file.Close()
		text, err := decode(file)
		if err != nil {
			yield(textfile.Line{}, err)
			return
		}
		defer text.Close()

		count := 0
		for line, err := range textfile.Lines(text, MaxLineBytes) {
			count++
			if count > MaxRounds {
				err = fmt.Errorf("more rounds than the limit of %d in a mode", MaxRounds)
			}
			if !yield(line, err) || err != nil {
				return
			}
		}
	}
}

func unpack(packed io.Reader) (io.ReadCloser, error) {
	const maxWindowBytes = 128 << 20 // also the most that the zstd command accepts unasked
	decoder, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1),
		zstd.WithDecoderLowmem(false), zstd.WithDecoderMaxWindow(maxWindowBytes))
	if err != nil {
		return nil, err
	}
	return explained{decoder.IOReadCloser()}, nil
}

// explained says what a decoder's errors mean for the file.
type explained struct{ io.ReadCloser }

func (e explained) Read(buffer []byte) (int, error) {
	n, err := e.ReadCloser.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("not readable as Zstandard: %w", err)
	}
	return n, err
}
