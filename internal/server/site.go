package server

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
	tag           string
}

// site serves a game's files, compressed, and only to a browser that does not
// have them. Any other path gets an error in JSON, as clients expect.
func site(files fs.FS) handler {
	assets := map[string]func() (asset, error){}
	names, _ := fs.Glob(files, "*") // fails only on a malformed pattern
	for _, name := range names {
		assets[name] = sync.OnceValues(func() (asset, error) { return prepare(files, name) })
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		load, found := assets[name]
		if !found || r.Method != http.MethodGet && r.Method != http.MethodHead {
			return notFound("there is no route %.10s %.100s", r.Method, r.URL.Path)
		}
		file, err := load()
		if err != nil {
			return err
		}
		header, content := w.Header(), file.plain
		header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(content)))
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", file.tag)
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			content = file.packed
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		return nil
	}
}

func prepare(files fs.FS, name string) (asset, error) {
	plain, err := fs.ReadFile(files, name)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, writeErr := packer.Write(plain)
	err = cmp.Or(err, writeErr, packer.Close())
	return asset{plain, packed.Bytes(), fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))}, err
}
