package scaffold

import (
	"bytes"
	"fmt"
	"go/format"
	"html"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
)

// template is an example's folder, and the title in its page and README.
type template struct{ folder, title string }

var templates = map[string]template{
	"book":    {"plinko", "Plinko"},
	"netplay": {"volley", "Volley"},
}

// files returns the example's, under the new game's name. They come from the
// checkout that the game will build on, so the two always agree.
func (t template) files(checkout, name, title string) (fstest.MapFS, error) {
	example := os.DirFS(filepath.Join(checkout, "examples", t.folder))
	ignored, err := fs.ReadFile(example, ".gitignore")
	if err != nil {
		return nil, fmt.Errorf("%s has no template in examples/%s, and may be too old: %w", checkout, t.folder, err)
	}
	renamer := strings.NewReplacer(
		toolkit+"/examples/"+t.folder, modulePath(name),
		"./"+t.folder, "./"+name,
		"/"+t.folder+"\n/"+t.folder+".exe", "/"+name+"\n/"+name+".exe",
		"<title>"+t.title, "<title>"+html.EscapeString(title),
		"# "+t.title, "# "+title,
	)
	files := fstest.MapFS{}
	err = fs.WalkDir(example, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || isBuilt(file, strings.Fields(string(ignored))) {
			return err
		}
		original, err := fs.ReadFile(example, file)
		if err != nil {
			return err
		}
		text := []byte(renamer.Replace(string(original)))
		if file == "main.go" { // the simulation keeps its name, which is part of its golden fingerprint
			text = bytes.ReplaceAll(text, []byte(strconv.Quote(t.folder)), []byte(strconv.Quote(name)))
		}
		if path.Ext(file) == ".go" {
			text, err = format.Source(text) // the new module's imports sort elsewhere
		}
		files[file] = &fstest.MapFile{Data: text}
		return err
	})
	return files, err
}

// isBuilt reports whether a file, or a folder above it, matches a line of an example's .gitignore. Each starts with a slash.
func isBuilt(file string, patterns []string) bool {
	matches := func(pattern string) bool {
		matched, _ := path.Match(pattern, "/"+file)
		return matched
	}
	return file != "." && (slices.ContainsFunc(patterns, matches) || isBuilt(path.Dir(file), patterns))
}
