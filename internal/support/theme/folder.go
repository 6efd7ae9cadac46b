package theme

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"example.com/downbeat/internal/support/theme/asset"
)

// maxBytes limits all of a theme's files together.
const maxBytes = 32 << 20

// folder reads a theme's files, and nothing outside it.
type folder struct {
	root *os.Root
	// used counts the bytes that have been read.
	used int64
}

// asTyped undoes TOML's escapes.
var asTyped = strings.NewReplacer("\b", `\b`, "\t", `\t`, "\n", `\n`, "\f", `\f`, "\r", `\r`, "\x1b", `\e`)

// shown returns a file's path as its user would type it.
func (f *folder) shown(name string) string {
	name = asTyped.Replace(name)
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.root.Name(), filepath.FromSlash(name))
}

// withSlashes lets a path that was typed on Windows work anywhere.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func (f *folder) read(name string, limit int) ([]byte, error) {
	// This comes before opening, which would wait for ever on a named pipe.
	info, err := f.root.Stat(name)
	switch {
	case !filepath.IsLocal(name) || strings.Contains(name, ":/"): // a web address, or a Windows drive
		return nil, errors.New("it is outside the theme's folder; copy it in, and give its path from there")
	case err != nil && strings.ContainsFunc(name, unicode.IsControl):
		return nil, errors.New(`between double quotes a backslash begins an escape, as \t is a tab; write a path with / or between 'single quotes'`)
	case errors.Is(err, fs.ErrNotExist):
		return nil, f.missing(name)
	case errors.Is(err, fs.ErrPermission):
		return nil, fs.ErrPermission
	case err != nil:
		return nil, fmt.Errorf("its path does not lead to a file inside the theme's folder: %w", errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > int64(limit):
		return nil, fmt.Errorf("it has %d bytes, which is over the limit of %d MiB", info.Size(), limit>>20)
	case f.used+info.Size() > maxBytes:
		return nil, fmt.Errorf("it takes the theme's files over the limit of %d MiB in all", maxBytes>>20)
	}
	f.used += info.Size()
	file, err := f.root.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

// load reads and checks a file. Its error names the file, and the key that asked for it.
func (f *folder) load(key, name string, kind asset.Kind) (file, error) {
	name = withSlashes(name)
	data, err := f.read(name, kind.MaxBytes)
	if err == nil {
		data, err = kind.Prepare(name, data, func(other string) ([]byte, error) {
			return f.read(path.Join(path.Dir(name), withSlashes(other)), kind.MaxBytes)
		})
	}
	if err != nil {
		return file{}, fmt.Errorf("%s (%s): %w", f.shown(name), key, err)
	}
	return file{extension: asset.Extension(name), data: data}, nil
}
