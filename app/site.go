package app

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing/fstest"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/support/wording"
)

// shellFiles is the betting shell and the studio, built by "make web" from
// web/src. The folder is also an npm package, whose own files are not served.
//
//go:embed shell
var shellFiles embed.FS

var shellFolder, _ = fs.Sub(shellFiles, "shell") // fails only on a malformed name

// studioFile matches what is served and never exported.
var studioFile = regexp.MustCompile(`^studio(-[^/]*)?\.(html|js|css)$`)

// wholeSite returns the game's files over the shell's.
func (g Game) wholeSite(command *cobra.Command) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	if g.Site == nil {
		return files, nil
	}
	if err := errors.Join(addShell(files), addFiles(files, g.Site)); err != nil {
		return nil, fmt.Errorf("the game's Site cannot be read: %w", err)
	}
	maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return wording.InFolder(name) })
	switch {
	case files["index.html"] == nil:
		return nil, errors.New("the game's Site has no index.html at its root; fs.Sub makes a folder the root")
	case files[manifestName] != nil:
		return nil, fmt.Errorf("the game's Site has a %s, which is the name of the books' manifest", manifestName)
	case files["studio.html"] == nil:
		files["studio.html"] = files["index.html"] // the shell knows it by its address
	}
	isWasm := func(name string) bool { return path.Ext(name) == ".wasm" }
	if len(g.Simulations) > 0 && !slices.ContainsFunc(slices.Collect(maps.Keys(files)), isWasm) {
		command.PrintErrln("warning: the game's Site has no .wasm file; if its page needs one, run 'go generate ./...' and build again")
	}
	return files, nil
}

func addShell(to fstest.MapFS) error {
	err := addFiles(to, shellFolder)
	delete(to, "package.json")
	delete(to, "shell.d.ts")
	return err
}

func addFiles(to fstest.MapFS, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(from, name)
		to[name] = &fstest.MapFile{Data: content}
		return err
	})
}
