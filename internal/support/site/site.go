// Package site serves a game's static files, compressed, and only to a browser that does not have them.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// Site holds the files by their paths. Each is read when it is first asked for.
type Site map[string]func() (http.Handler, error)

// New returns the site of a folder and its sub-folders, with one of its pages at the root as well.
func New(files fs.FS, home string) Site {
	s := Site{}
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s["/"+name] = sync.OnceValues(func() (http.Handler, error) { return load(files, name) })
		}
		return nil // a folder that cannot be read has no files to serve
	})
	s["/"] = s["/"+home]
	return s
}

// Serve answers a request for one of the files, and reports whether it was that.
func (s Site) Serve(w http.ResponseWriter, r *http.Request) bool {
	file := s[r.URL.Path]
	if file == nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return false
	}
	handler, err := file()
	if err != nil {
		return false
	}
	handler.ServeHTTP(w, r)
	return true
}

func load(files fs.FS, name string) (http.Handler, error) {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	tag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)) // weak, so that it holds for every encoding
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})), nil
}
