package app

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli/cmdline"
)

type exportFlags struct {
	out, books string
	force      bool
}

func (g Game) exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the game as static files",
		Long: "Write the game as static files, which work from any path of any host, against the server that\n" +
			"the page's rgs_url names. Its modes, rules and paytable are those of the books.",
		Example: "  " + g.Name + " export --books books --out dist",
		Args:    cobra.NoArgs,
		RunE:    cmdline.Work(func(command *cobra.Command, _ []string) error { return g.export(command, f) }),
	}
	command.Flags().StringVar(&f.out, "out", "", "the `folder` to write")
	command.Flags().StringVar(&f.books, "books", "", "the book `folder` that the server will hold, if not the default books")
	command.Flags().BoolVar(&f.force, "force", false, "replace files of the same names, even if they are not an earlier export")
	cmdline.Require(command, "out")
	return command
}

func (g Game) export(command *cobra.Command, f exportFlags) error {
	if g.Site == nil {
		return g.lacks("Site", "export it")
	}
	files, err := g.wholeSite(command)
	if err != nil {
		return err
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), studioFile.MatchString)
	if err := g.checkOut(f, append(names, manifestName)); err != nil {
		return err
	}
	described, err := g.manifestToExport(command, f.books)
	if err != nil {
		return err
	}
	// The manifest goes first, so that an export which is cut short is known for one.
	if err := writeFile(f.out, manifestName, described); err != nil {
		return err
	}
	for _, name := range names {
		if err := writeFile(f.out, name, files[name].Data); err != nil {
			return err
		}
	}
	command.Printf("Wrote the game to %s. Open index.html?sessionID=...&rgs_url=... from a web server.\n", f.out)
	return nil
}

// checkOut lets an export replace an earlier one of the same game, and nobody else's files.
func (g Game) checkOut(f exportFlags, names []string) error {
	if f.force || exportedGame(f.out) == g.Name {
		return nil
	}
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(f.out, name)); err == nil {
			return fmt.Errorf("%s is not from an export of this game; add --force to replace it", filepath.Join(f.out, name))
		}
	}
	return nil
}

// exportedGame returns the name of the game that a folder is an export of, or "".
func exportedGame(dir string) string {
	const unnamed = "downbeat" // the only game that could be exported before manifests named theirs
	var m manifest
	text, err := os.ReadFile(filepath.Join(dir, manifestName))
	if err != nil || json.Unmarshal(text, &m) != nil || len(m.Modes) == 0 {
		return ""
	}
	return cmp.Or(m.Game, unnamed)
}

// manifestToExport generates the default books if need be, since their odds are known only from their tables.
func (g Game) manifestToExport(command *cobra.Command, dir string) (_ []byte, err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", g.Name); err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir)
		if err := g.keepDefaultBooks(command, dir); err != nil {
			return nil, err
		}
	}
	books, err := g.open(dir)
	if err != nil {
		return nil, err
	}
	described, err := g.describe(books)
	switch {
	case err != nil:
		return nil, err
	case described.Unplayable != nil:
		return nil, described.Unplayable
	case !books.kept && g.Load != nil:
		return nil, fmt.Errorf("%s has no %s, from which the rules and the paytable are drawn", dir, book.SettingsName)
	}
	// A page must not promise a paytable that its books do not follow.
	for _, mode := range books.modes {
		if _, err := books.verify(command, mode); err != nil {
			return nil, fmt.Errorf("%s is not sound. The first faults:\n%w", dir, err)
		}
	}
	return described.Manifest, nil
}

func writeFile(dir, name string, content []byte) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return cmdline.Save(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
