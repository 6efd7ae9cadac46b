//go:build unix

package atomicfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/downbeat/internal/support/atomicfile"
)

func TestAPipeWhoseReaderHasGoneIsAnError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	err = atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "text")
		return errors.Join(err, reader.Close())
	})
	if !errors.Is(err, syscall.EPIPE) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedReplacementKeepsTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path, broken := filepath.Join(dir, "file"), errors.New("broken")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Replace(path, path+".unfinished", func(io.Writer) error { return broken })
	kept, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(dir); !errors.Is(err, broken) || string(kept) != "old" || len(left) != 1 {
		t.Errorf("got %v, with %q among %v", err, kept, left)
	}
}
