// Package atomicfile writes files so that no failure goes unreported, or leaves half of one in use.
package atomicfile

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// Write creates a file, and returns once its bytes are on the disk. The path
// may also be a pipe or a device.
func Write(path string, fill func(io.Writer) error) error {
	// Not os.Create, which opens for reading too: a pipe would then never lose its last reader.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 256<<10)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	if info, statErr := file.Stat(); err == nil && (statErr != nil || info.Mode().IsRegular()) {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// Replace is [Write] under the name unfinished, which takes path's place only once it is whole.
func Replace(path, unfinished string, fill func(io.Writer) error) error {
	defer os.Remove(unfinished)
	if err := Write(unfinished, fill); err != nil {
		return err
	}
	return os.Rename(unfinished, path)
}

// Move renames a file, and returns once both its bytes and its new name are on the disk.
func Move(from, to string) error {
	if err := flush(from, os.O_WRONLY); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil || runtime.GOOS == "windows" { // which cannot sync a folder
		return err
	}
	return flush(filepath.Dir(to), os.O_RDONLY)
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}
