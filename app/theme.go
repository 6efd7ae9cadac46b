package app

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	// Fallback is the key of a slot that the page uses if this one is left out. An export then does not ask for this one.
	Fallback string
	// Round marks a model that should be about as deep as it is wide, seen from above. One that is not gets a warning.
	Round bool
}

// modelLoader is a file of a site that only a theme with models needs, and that is otherwise left out.
const modelLoader = "theme-models.js"

// look is all that a page is made of, but for its books.
type look struct {
	files   fstest.MapFS
	wording wording.Catalogues
	// The rest are zero if no theme was given.
	theme      *theme.Theme
	themeDir   string
	ownWording wording.Catalogues // the game's, without the theme's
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
			return g.startTheme(command, args[0])
		}),
	})
}

func (g Game) startTheme(command *cobra.Command, dir string) error {
	catalogues, err := g.catalogues()
	if err != nil {
		return err
	}
	english, err := catalogues.English()
	if err != nil {
		return err
	}
	if err := theme.Init(dir, g.themeSlots(), english); err != nil {
		return err
	}
	command.Printf("Wrote %s. Edit it, and see it with: %s serve --theme %s\n",
		filepath.Join(dir, theme.FileName), g.Name, shellescape.Quote(dir))
	command.Printf("All that the game says is in %s, which is never read. Copy from it into en.json or fr.json beside it.\n",
		filepath.Join(dir, filepath.FromSlash(theme.EnglishName)))
	return nil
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
	l.themeDir = themeDir
	if l.ownWording, err = g.catalogues(); err != nil {
		return l, err
	}
	if l.wording, err = g.catalogues(wording.Layer{Name: themeDir, Files: root.FS(), Legal: l.theme.Legal()}); err != nil {
		return l, err
	}
	warn(command, l.theme.Flaws())
	return l, l.theme.Dress(l.files)
}

// gaps returns a line for each sort of thing that a submission in this theme still lacks.
func (l look) gaps() (gaps []string) {
	if unfilled := l.theme.Unfilled(); len(unfilled) > 0 {
		gaps = append(gaps, "left as the game has them: "+byTable(unfilled))
	}
	return append(gaps, l.wording.Gaps(l.ownWording)...)
}

// byTable lists keys as "[fonts] text; [sounds] click, win".
func byTable(keys []string) string {
	names := map[string][]string{}
	for _, key := range keys {
		table, name, _ := strings.Cut(key, ".")
		names[table] = append(names[table], name)
	}
	var tables []string
	for _, table := range slices.Sorted(maps.Keys(names)) {
		tables = append(tables, "["+table+"] "+strings.Join(names[table], ", "))
	}
	return strings.Join(tables, "; ")
}

func warn(command *cobra.Command, lines []string) {
	for _, line := range lines {
		command.PrintErrln("warning:", line)
	}
}
