// Package site serves a game's static files, compressed, and only to a browser that does not have them.
package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// asset is a static file, ready to send.
type asset struct {
	plain, packed []byte
	kind, tag     string
}

// Site holds the files by their paths. Each is prepared when it is first asked for.
type Site map[string]func() (asset, error)

// New returns the site of a flat folder, with one of its pages at the root as well.
func New(files fs.FS, home string) Site {
	s := Site{}
	names, _ := fs.Glob(files, "*") // fails only on a malformed pattern
	for _, name := range names {
		s["/"+name] = sync.OnceValues(func() (asset, error) { return prepare(files, name) })
	}
	s["/"] = s["/"+home]
	return s
}

// Serve answers a request for one of the files, and reports whether it was that.
func (s Site) Serve(w http.ResponseWriter, r *http.Request) bool {
	load := s[r.URL.Path]
	if load == nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return false
	}
	file, err := load()
	if err != nil {
		return false // a folder
	}
	header, content := w.Header(), file.plain
	header.Set("Content-Type", file.kind)
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", file.tag)
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = file.packed
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	return true
}

func prepare(files fs.FS, name string) (asset, error) {
	plain, err := fs.ReadFile(files, name)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, writeErr := packer.Write(plain)
	err = cmp.Or(err, writeErr, packer.Close())
	kind := cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(plain))
	return asset{plain, packed.Bytes(), kind, fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))}, err
}
