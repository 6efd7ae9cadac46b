package app

import (
	"errors"
	"os"
	"path/filepath"
	"testing/fstest"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/theme"
	"example.com/downbeat/internal/support/wording"
)

// ThemeSlot is something of a game's own that a theme may change. The page finds it in shell.theme.
type ThemeSlot struct {
	// Key is one of the tables colours, images, sounds and models, a dot, and a name: "sounds.bounce".
	Key string
	// About explains it in a line, in the file that "theme init" writes.
	About string
}

// modelLoader is a file of a site that only a theme with models needs, and that is otherwise left out.
const modelLoader = "theme-models.js"

// look is all that a page is made of, but for its books.
type look struct {
	files   fstest.MapFS
	wording wording.Catalogues
	// theme is nil if none was given.
	theme *theme.Theme
}

func (g Game) themeSlots() (slots []theme.Slot) {
	for _, slot := range g.ThemeSlots {
		slots = append(slots, theme.Slot(slot))
	}
	return slots
}

func addThemeFlag(command *cobra.Command, dir *string) {
	command.Flags().StringVar(dir, "theme", "", "a `folder` that gives the game another title, look and sound; see 'theme init'")
}

func (g Game) themeCommand() *cobra.Command {
	return cmdline.Group("theme", "Give the game another title, look and sound", &cobra.Command{
		Use:   "init DIR",
		Short: "Start a theme, whose " + theme.FileName + " lists all that it can change",
		Args:  cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error {
			if err := theme.Init(args[0], g.themeSlots()); err != nil {
				return err
			}
			command.Printf("Wrote %s. Edit it, and see it with: %s serve --theme %s\n",
				filepath.Join(args[0], theme.FileName), g.Name, shellescape.Quote(args[0]))
			return nil
		}),
	})
}

// lookOf checks all of a theme, if a folder is given, and returns the game in it.
func (g Game) lookOf(command *cobra.Command, themeDir string) (l look, err error) {
	if l.files, err = g.wholeSite(command); err != nil {
		return l, err
	}
	if themeDir == "" {
		if command.Flags().Changed("theme") { // as by a variable that is not set, which must not ship the game's own look
			return l, cmdline.Misuse(errors.New("--theme needs a folder"))
		}
		delete(l.files, modelLoader)
		l.wording, err = g.catalogues()
		return l, err
	}
	if g.Site == nil {
		return l, g.lacks("Site", "give it a theme")
	}
	if l.theme, err = theme.Load(themeDir, g.themeSlots()); err != nil {
		return l, err
	}
	if !l.theme.HasModels() {
		delete(l.files, modelLoader)
	}
	root, err := os.OpenRoot(themeDir)
	if err != nil {
		return l, err
	}
	defer root.Close()
	if l.wording, err = g.catalogues(wording.Layer{Name: themeDir, Files: root.FS()}); err != nil {
		return l, err
	}
	return l, l.theme.Dress(l.files)
}
