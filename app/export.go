package app

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/theme"
)

type exportFlags struct {
	out, books, theme string
	force             bool
}

func (g Game) exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the game as static files",
		Long: "Write the game as static files, which work from any path of any host, against the server that\n" +
			"the page's rgs_url names. Its modes, rules and paytable are those of the books.\n" +
			"With a theme, it also writes the tile art that a submission needs, and warns of what it still lacks.",
		Example: "  " + g.Name + " export --books books --out dist",
		Args:    cobra.NoArgs,
		RunE:    cmdline.Work(func(command *cobra.Command, _ []string) error { return g.export(command, f) }),
	}
	command.Flags().StringVar(&f.out, "out", "", "the `folder` to write")
	command.Flags().StringVar(&f.books, "books", "", "the book `folder` that the server will hold, if not the default books")
	command.Flags().BoolVar(&f.force, "force", false, "replace files of the same names, even if they are not an earlier export")
	addThemeFlag(command, &f.theme)
	cmdline.Require(command, "out")
	return command
}

func (g Game) export(command *cobra.Command, f exportFlags) error {
	if g.Site == nil {
		return g.lacks("Site", "export it")
	}
	shown, err := g.lookOf(command, f.theme)
	if err != nil {
		return err
	}
	files := shown.files
	if shown.theme != nil {
		if err := shown.theme.AddTileArt(files); err != nil {
			return err
		}
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), studioFile.MatchString)
	wanted := append([]string{manifestName}, names...)
	earlier := g.exportedIn(f.out, wanted)
	if !f.force {
		if err := checkAbsent(f.out, without(wanted, earlier)); err != nil {
			return err
		}
	}
	m, err := g.manifestToExport(command, f.books)
	if err != nil {
		return err
	}
	if err := shown.checkModeNames(m); err != nil {
		return err
	}
	m.Files, m.Wording = names, shown.wording
	if shown.theme != nil {
		m.Game = g.themedName()
	}
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	if err := removeAll(f.out, without(earlier, wanted)); err != nil {
		return err
	}
	// The manifest goes first, so that an export which is cut short is known for one.
	if err := writeFile(f.out, manifestName, text); err != nil {
		return err
	}
	for _, name := range names {
		if err := writeFile(f.out, name, files[name].Data); err != nil {
			return err
		}
	}
	command.Printf("The books are sound, and their rounds follow their settings. The page plays %d of their modes.\n", len(m.Modes))
	command.Printf("Wrote the game to %s. To try it beside a running server: %s preview %s\n", f.out, g.Name, shellescape.Quote(f.out))
	if shown.theme != nil {
		command.Printf("The tile art for a submission is in %s.\n", filepath.Join(f.out, theme.TileFolder))
		warn(command, shown.gaps())
	}
	return nil
}

// themedName names the game's records in the browser in a themed export, which must not carry the
// game's own name. It is the same for every theme, so that a change of theme loses no records.
func (g Game) themedName() string { return "game-" + fair.Hash(g.Name)[:12] }

// exportedIn returns the files of a folder that an earlier export of this game wrote.
func (g Game) exportedIn(dir string, wanted []string) []string {
	var m manifest
	text, err := os.ReadFile(filepath.Join(dir, manifestName))
	switch {
	case err != nil || json.Unmarshal(text, &m) != nil || len(m.Modes) == 0:
		return nil
	case m.Game == g.Name || m.Game == g.themedName():
		return append(m.Files, manifestName)
	case m.Version == 0 && g.Name == "downbeat":
		return wanted // the first release exported only that game, and listed nothing
	}
	return nil
}

func without(names, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}

// checkAbsent lets a folder be, as it may hold only files that are about to be removed.
func checkAbsent(dir string, names []string) error {
	for _, name := range names {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return fmt.Errorf("%s is not from an export of this game; add --force to replace it", filepath.Join(dir, name))
		}
	}
	return nil
}

// removeAll removes files, with the folders that they leave empty, and nothing outside dir.
func removeAll(dir string, names []string) error {
	if len(names) == 0 {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range names {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			if root.Remove(parent) != nil {
				break // it is not empty
			}
		}
	}
	return nil
}

// manifestToExport generates the default books if need be, since their odds are known only from their tables.
func (g Game) manifestToExport(command *cobra.Command, dir string) (m manifest, err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", g.Name); err != nil {
			return m, err
		}
		defer os.RemoveAll(dir)
		if err := g.keepDefaultBooks(command, dir); err != nil {
			return m, err
		}
	}
	books, err := g.open(dir)
	if err != nil {
		return m, err
	}
	m, err = g.manifestOf(command.Context(), books, "")
	if err := cmp.Or(err, g.unplayable(books, m)); err != nil {
		return m, err
	}
	if !books.kept && g.Load != nil {
		return m, fmt.Errorf("%s has no %s, from which the rules and the paytable are drawn", dir, book.SettingsName)
	}
	return m, books.followsSettings(command)
}

func writeFile(dir, name string, content []byte) error {
	file := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return cmdline.Save(file, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
