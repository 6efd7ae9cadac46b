// Package atomicfile writes files so that no failure goes unreported, or leaves half of one in use.
package atomicfile

import (
	"bufio"
	"cmp"
	"io"
	"os"
)

// Write creates a file, and returns once its bytes are on the disk. The path
// may also be a pipe or a device.
func Write(path string, fill func(io.Writer) error) error {
	// Not os.Create, which opens for reading too: a pipe would then never lose its last reader.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return err
	}
	err = buffer(file, fill)
	if info, statErr := file.Stat(); err == nil && (statErr != nil || info.Mode().IsRegular()) {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func buffer(file io.Writer, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 256<<10)
	if err := fill(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// Replace is [Write] under another name, which takes path's place only once it is
// whole. A pipe, a device or a link is written through, as renaming would replace it.
func Replace(path string, fill func(io.Writer) error) error {
	if old, err := os.Lstat(path); err == nil && !old.Mode().IsRegular() {
		return Write(path, fill)
	}
	return replace(path, func(file io.Writer) error { return buffer(file, fill) })
}

// Move renames a file, and returns once both its bytes and its new name are on the disk.
func Move(from, to string) error {
	if err := flush(from, os.O_WRONLY); err != nil {
		return err
	}
	return rename(from, to)
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}
