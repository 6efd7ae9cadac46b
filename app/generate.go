package app

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/tomlfile"
)

func (g Game) settingsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "settings", Short: "Print the default settings, to start from", Args: cobra.NoArgs,
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			if g.Settings == "" {
				return g.lacks("Settings", "print them")
			}
			_, err := io.WriteString(command.OutOrStdout(), g.Settings)
			return err
		}),
	}
}

type generateFlags struct {
	cli.FolderFlags
	config string
	modes  []string
	// These are nil unless they are given.
	seed   *uint64
	rounds *int
}

func (g Game) generateCommand() *cobra.Command {
	var f generateFlags
	command := &cobra.Command{
		Use:   "generate --out DIR",
		Short: "Generate and weigh the game's books",
		Example: fmt.Sprintf("  %[1]s book generate --out books\n"+
			"  %[1]s book generate --out trial --config game.toml --rounds 500", g.Name),
		Args: cobra.NoArgs,
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("seed") {
				f.seed = nil
			}
			if !command.Flags().Changed("rounds") {
				f.rounds = nil
			}
			chosen, err := g.plan(f)
			if err != nil {
				return err
			}
			return f.Conclude(command, chosen.generate(command, f.Out, f.Force))
		}),
	}
	flags := command.Flags()
	f.AddTo(command)
	flags.StringVar(&f.config, "config", "", "a settings `file`, as \"book settings\" prints")
	f.seed = flags.Uint64("seed", 0, "in place of the settings' seed")
	f.rounds = flags.Int("rounds", 0, "in place of the settings' rounds in each mode")
	flags.StringSliceVar(&f.modes, "mode", nil, "generate only this mode; may be repeated")
	return command
}

// bookPlan is a folder that is yet to be written.
type bookPlan struct {
	designs []book.Design
	options book.Options
}

// plan returns the books of the file, or of the default settings, as the flags change them.
func (g Game) plan(f generateFlags) (bookPlan, error) {
	s, err := g.readSettings(f.config)
	if err != nil {
		return bookPlan{}, err
	}
	// The file is read as it is first, so that a fault in it is given with its own line.
	p, err := g.planModes(s, f.modes)
	if err != nil || f.seed == nil && f.rounds == nil {
		return p, err
	}
	if f.seed != nil {
		s.text = tomlfile.Set(s.text, "seed", int64(*f.seed)) // the same bits, as TOML has no unsigned numbers
	}
	if f.rounds != nil {
		if err := p.checkRounds(*f.rounds); err != nil {
			return bookPlan{}, err
		}
		s.text = tomlfile.Set(s.text, "rounds", int64(*f.rounds))
	}
	s.name += ", with --seed or --rounds put in"
	return g.planModes(s, f.modes)
}

// planModes keeps the named modes, or all of them.
func (g Game) planModes(s settings, names []string) (bookPlan, error) {
	maths, err := g.load(s)
	if err != nil {
		return bookPlan{}, err
	}
	var all book.Index
	for _, mode := range maths.Modes {
		all = append(all, book.Mode{Name: mode.Design.Name})
	}
	chosen, err := cli.ChooseModes(all, names)
	if err != nil {
		return bookPlan{}, cmdline.Misuse(err)
	}
	p := bookPlan{options: book.Options{Game: g.Name, Seed: maths.Seed}}
	var kept []string
	for _, files := range chosen {
		mode, _ := maths.find(files.Name)
		p.designs, kept = append(p.designs, mode.checkedDesign()), append(kept, files.Name)
	}
	if p.options.Settings, err = maths.restate(s.text, kept); err != nil {
		return bookPlan{}, fmt.Errorf("%s: %w", s.name, err)
	}
	return p, nil
}

func (p bookPlan) checkRounds(rounds int) error {
	for _, design := range p.designs {
		if rounds < len(design.Bands) || rounds > book.MaxRounds {
			const message = "--rounds must be from %d, one for each band of payouts, to %d"
			return cmdline.Misuse(fmt.Errorf(message, len(design.Bands), book.MaxRounds))
		}
	}
	return nil
}

func (p bookPlan) generate(command *cobra.Command, dir string, replace bool) error {
	rounds := 0
	for _, design := range p.designs {
		rounds += design.Rounds
	}
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Generating rounds", rounds)
	defer bar.Close()
	p.options.Replace, p.options.Progress = replace, bar.Add
	return book.Generate(command.Context(), dir, p.designs, p.options)
}

// keepDefaultBooks generates them on a server's first start. They appear whole or not
// at all, so the next start redoes what an interrupted one left out. Books that
// are there stay, as a new build must not change a live game's odds by itself.
func (g Game) keepDefaultBooks(command *cobra.Command, dir string) error {
	books, err := g.inspect(dir) // any other error is met again when the books are opened
	missing := errors.Is(err, fs.ErrNotExist)
	if books.stated && books.foreign != nil {
		return fmt.Errorf("%w; each game needs a data folder of its own", books.foreign)
	}
	if g.Load == nil && missing {
		return g.lacks("Load", "generate books; name a folder with --books")
	} else if g.Load == nil {
		return nil
	}
	wanted, err := g.plan(generateFlags{})
	if err != nil {
		return err
	}
	if missing {
		return wanted.generate(command, dir, true)
	}
	kept, err := g.readSettings(filepath.Join(dir, book.SettingsName))
	if err == nil && !bytes.Equal(kept.text, wanted.options.Settings) {
		command.PrintErrf("warning: the books in %s are not from this build's default settings; remove them to have new ones made\n", dir)
	}
	return nil
}
