// Package site serves a game's static files, compressed, and only to a browser that does not have them.
package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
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

// load compresses a file once, and has gzhttp only negotiate. Left to itself, that would spend
// 50 ms on each download of a game's wasm.
func load(files fs.FS, name string) (http.Handler, error) {
	plain, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, writeErr := packer.Write(plain)
	negotiate, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ContentTypeFilter(func(string) bool { return false }))
	if err := errors.Join(writeErr, packer.Close(), err); err != nil {
		return nil, err
	}
	kind := cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(plain))
	tag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain)) // weak, so that it holds for both encodings
	return negotiate(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header, content := w.Header(), plain
		header.Set("Content-Type", kind)
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag)
		// Sounds and pictures do not shrink, and a player that seeks in one asks for a range.
		if takesGzip(w) && packed.Len() < len(plain)*9/10 && r.Header.Get("Range") == "" {
			header.Set("Content-Encoding", "gzip")
			content = packed.Bytes()
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	})), nil
}

// takesGzip reads gzhttp's verdict on a request from the writer that it hands on.
func takesGzip(w http.ResponseWriter) bool {
	switch w.(type) {
	case *gzhttp.GzipResponseWriter, gzhttp.GzipResponseWriterWithCloseNotify:
		return true
	}
	return false
}
