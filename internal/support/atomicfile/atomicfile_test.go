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
	err := atomicfile.Replace(path, func(io.Writer) error { return broken })
	kept, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(dir); !errors.Is(err, broken) || string(kept) != "old" || len(left) != 1 {
		t.Errorf("got %v, with %q among %v", err, kept, left)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestAReplacementHasTheModeOfAnyNewFile(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "file")
	if err := atomicfile.Replace(path, writeNew); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o640 || string(text) != "new" {
		t.Errorf("got %q, %v and %v", text, info, err)
	}
}

func TestALinkIsWrittenThrough(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "target")
	if err := errors.Join(os.Symlink(target, link), atomicfile.Replace(link, writeNew)); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(target)
	if _, err := os.Readlink(link); err != nil || string(text) != "new" {
		t.Errorf("got %q and %v", text, err)
	}
}
