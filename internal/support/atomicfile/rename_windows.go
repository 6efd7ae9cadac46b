package atomicfile

import (
	"cmp"
	"io"

	"github.com/natefinch/atomic"
)

// renameio does not build for Windows. This library does, but elsewhere it would make every new file private.

func replace(path string, fill func(io.Writer) error) error {
	reader, writer := io.Pipe()
	written := make(chan error)
	go func() {
		err := atomic.WriteFile(path, reader)
		reader.CloseWithError(err)
		written <- err
	}()
	err := fill(writer)
	writer.CloseWithError(err)
	return cmp.Or(err, <-written)
}

func rename(from, to string) error { return atomic.ReplaceFile(from, to) }
