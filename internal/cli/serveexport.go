package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"testing/fstest"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/support/site"
)

// export is a folder that the command "export" wrote, in this program or in any other studio's.
type export struct {
	dir      string
	text     []byte // of its manifest
	manifest struct {
		Version int
		Files   []string
		Modes   []struct {
			Name, Digest string
			Cost         book.Multiple
		}
	}
}

// readExport takes the files that the manifest lists, and no others that lie beside
// them. It takes them now, so that a later export cannot change a page that has been checked.
func readExport(dir string) (Page, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Page{}, fmt.Errorf("page: %w", err)
	}
	defer root.Close()
	e := export{dir: dir}
	e.text, err = root.ReadFile("guide.json")
	if err == nil {
		err = json.Unmarshal(e.text, &e.manifest)
	}
	switch {
	case err != nil:
		return Page{}, fmt.Errorf("the page %s is not a folder that export wrote: %w", dir, err)
	case e.manifest.Version > 1:
		return Page{}, fmt.Errorf("the page %s has version %d, from a later release; this one reads up to 1", dir, e.manifest.Version)
	case len(e.manifest.Files) == 0 || len(e.manifest.Modes) == 0:
		return Page{}, fmt.Errorf("the page %s does not list its files and its books' digests; export it again", dir)
	}
	files := fstest.MapFS{}
	for _, name := range e.manifest.Files {
		content, err := root.ReadFile(name)
		if err != nil {
			return Page{}, fmt.Errorf("the page %s is not whole: %w", dir, err)
		}
		files[name] = &fstest.MapFile{Data: content}
	}
	return Page{Site: site.New(files, "index.html"), Describe: e.describe}, nil
}

// describe refuses books other than those whose odds and costs the page shows.
func (e export) describe(_ context.Context, dir, _ string) (Books, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return Books{}, err
	}
	const stale = "the page %s was exported for other books than %s: %w; export it again"
	for _, shown := range e.manifest.Modes {
		files, err := index.Find(shown.Name)
		if err != nil {
			return Books{}, fmt.Errorf(stale, e.dir, dir, err)
		}
		edition, err := bookstore.Identify(files)
		if err != nil {
			return Books{}, err
		}
		if edition.Digest != shown.Digest || edition.Cost != shown.Cost {
			return Books{}, fmt.Errorf(stale, e.dir, dir, fmt.Errorf("the mode %s has another digest or cost", files.Name))
		}
	}
	return Books{Manifest: e.text}, nil
}
