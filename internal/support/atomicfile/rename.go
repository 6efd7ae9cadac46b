//go:build !windows

package atomicfile

import (
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

func replace(path string, fill func(io.Writer) error) error {
	// Made beside path, the file takes that folder's group and default permissions, as any other there would.
	pending, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithPermissions(0o666))
	if err != nil {
		return err
	}
	defer pending.Cleanup() //nolint:errcheck // it has nothing to do unless an error is on its way
	if err := fill(pending); err != nil {
		return err
	}
	return pending.CloseAtomicallyReplace()
}

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return flush(filepath.Dir(to), os.O_RDONLY)
}
