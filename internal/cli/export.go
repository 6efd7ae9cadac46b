package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/guide"
	"example.com/downbeat/internal/games/tops/math/settings"
	"example.com/downbeat/web"
)

type exportFlags struct {
	out, books string
	force      bool
}

func exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export",
		Short: "Write the game as static files",
		Long: "Write the game as static files, which work from any path of any host, against the server that\n" +
			"the page's rgs_url names. Its modes, rules and paytable are those of the books.",
		Example: "  downbeat export --books books --out site",
		Args:    cobra.NoArgs,
		RunE:    work(func(command *cobra.Command, _ []string) error { return f.export(command) }),
	}
	command.Flags().StringVar(&f.out, "out", "", "the `folder` to write")
	command.Flags().StringVar(&f.books, "books", "", "the book `folder` that the server will hold, if not the default books")
	command.Flags().BoolVar(&f.force, "force", false, "replace files of the same names, even if they are not an earlier export")
	require(command, "out")
	return command
}

func (f exportFlags) export(command *cobra.Command) error {
	if err := f.checkOut(); err != nil {
		return err
	}
	described, err := f.guide(command)
	switch {
	case err != nil:
		return err
	case len(described.Modes) == 0:
		return fmt.Errorf("%s holds the books of another game", f.books)
	case described.Rules == nil:
		return fmt.Errorf("%s has no %s, from which the rules and the paytable are drawn", f.books, book.SettingsName)
	}
	if err := os.MkdirAll(f.out, 0o755); err != nil {
		return err
	}
	for _, name := range web.GameFiles() {
		content, _ := fs.ReadFile(web.Site(), name) // it is embedded
		if err := f.write(name, content); err != nil {
			return err
		}
	}
	if err := f.write(guide.FileName, described.JSON()); err != nil {
		return err
	}
	command.Printf("Wrote the game to %s, with %d modes. Open index.html?sessionID=...&rgs_url=... from a web server.\n", f.out, len(described.Modes))
	return nil
}

// checkOut lets an export replace an earlier one, known by its first file, and nobody else's files.
func (f exportFlags) checkOut() error {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(f.out, name))
		return err == nil
	}
	names := append(web.GameFiles(), guide.FileName)
	if i := slices.IndexFunc(names, exists); i >= 0 && !f.force && !exists(names[0]) {
		return fmt.Errorf("%s is not from an export; add --force to replace it", filepath.Join(f.out, names[i]))
	}
	return nil
}

// guide generates the default books if need be, since their odds are known only from their tables.
func (f exportFlags) guide(command *cobra.Command) (guide.Guide, error) {
	if f.books != "" {
		return guide.Read(f.books)
	}
	dir, err := os.MkdirTemp("", "downbeat")
	if err != nil {
		return guide.Guide{}, err
	}
	defer os.RemoveAll(dir)
	if err := generateBooks(command, dir, settings.Default(), false); err != nil {
		return guide.Guide{}, err
	}
	return guide.Read(dir)
}

func (f exportFlags) write(name string, content []byte) error {
	return save(filepath.Join(f.out, name), func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
