package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// missing explains a path that leads nowhere, with the file that may have been meant.
func (f *folder) missing(name string) error {
	near := "."
	for part := range strings.SplitSeq(path.Clean(name), "/") {
		found := f.nearest(near, part)
		if found == "" {
			return errors.New("there is no such file")
		}
		near = path.Join(near, found)
	}
	remedy := "some systems hide the end of a name, so rename it or give the name in full"
	switch {
	case near == path.Clean(name):
		return errors.New("there is no such file") // it is a broken link
	case name == FileName:
		remedy = "rename it, with the ends of names shown"
	case folded(near) == folded(path.Clean(name)):
		remedy = "letter case and accents must match"
	}
	return fmt.Errorf("there is no such file, but there is %q; %s", near, remedy)
}

// nearest returns the name in a folder that is most like one, or "".
func (f *folder) nearest(dir, name string) string {
	entries, _ := fs.ReadDir(f.root.FS(), dir) // with none there is nothing to suggest
	stem := func(name string) string { return folded(strings.TrimSuffix(name, path.Ext(name))) }
	for _, matches := range []func(string) bool{
		func(other string) bool { return other == name },
		func(other string) bool { return folded(other) == folded(name) },
		func(other string) bool { return stem(other) == folded(name) },
		func(other string) bool { return stem(other) == stem(name) },
	} {
		for _, entry := range entries {
			if matches(entry.Name()) {
				return entry.Name()
			}
		}
	}
	return ""
}

// folded is the same for names that Windows or macOS takes for the same.
func folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }
