package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/games/tops/math/settings"
)

func settingsCommand() *cobra.Command {
	return printCommand("settings", "Print the default settings, to start from", settings.Default().Text)
}

type generateFlags struct {
	folderFlags
	config string
	seed   uint64
	rounds int
	modes  []string
}

func generateCommand() *cobra.Command {
	var f generateFlags
	command := &cobra.Command{
		Use:   "generate --out DIR",
		Short: "Generate and weigh the top game's books",
		Example: `  downbeat book generate --out books
  downbeat book generate --out trial --config game.toml --rounds 500 --mode duel_attack`,
		Args: cobra.NoArgs,
		RunE: work(func(command *cobra.Command, _ []string) error {
			chosen, err := f.settings(command)
			if err != nil {
				return err
			}
			if err := generateBooks(command, f.out, chosen, f.force); err != nil {
				return suggestForce(err)
			}
			return f.summarise(command)
		}),
	}
	flags := command.Flags()
	f.addFlags(command)
	flags.StringVar(&f.config, "config", "", "a settings `file`, as \"book settings\" prints")
	flags.Uint64Var(&f.seed, "seed", 0, "in place of the settings' seed")
	flags.IntVar(&f.rounds, "rounds", 0, "in place of the settings' rounds in each mode")
	flags.StringSliceVar(&f.modes, "mode", nil, "generate only this mode; may be repeated")
	return command
}

// settings returns the file's, or the default ones, as the flags change them.
func (f generateFlags) settings(command *cobra.Command) (s settings.Settings, err error) {
	if s = settings.Default(); f.config != "" {
		if s, err = settings.Read(f.config); err != nil {
			return s, err
		}
	}
	modes, err := s.Modes()
	if err != nil {
		return s, err
	}
	var all book.Index
	for _, mode := range modes {
		all = append(all, book.Mode{Name: mode.Design.Name})
	}
	chosen, err := chooseModes(all, f.modes)
	if err != nil {
		return s, misuse{err}
	}
	if s = s.Only(chosen); command.Flags().Changed("seed") {
		s.Seed = int64(f.seed) // the same bits, as TOML has no unsigned numbers
	}
	if command.Flags().Changed("rounds") {
		s.Rounds = f.rounds
		for _, format := range s.Formats {
			if f.rounds < len(format.Bands) || f.rounds > book.MaxRounds {
				return s, misuse{fmt.Errorf("--rounds must be from %d, one for each band of payouts, to %d", len(format.Bands), book.MaxRounds)}
			}
		}
	}
	return s, nil
}

func generateBooks(command *cobra.Command, dir string, s settings.Settings, replace bool) error {
	modes, err := s.Modes()
	if err != nil {
		return err
	}
	bar := newProgress(command, "Generating rounds", len(modes)*s.Rounds)
	defer bar.close()
	return s.Generate(command.Context(), dir, book.Options{Replace: replace, Progress: bar.add})
}

// folderFlags say where a command writes its books.
type folderFlags struct {
	out   string
	force bool
}

func (f *folderFlags) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&f.out, "out", "", "the `folder` to write")
	command.Flags().BoolVar(&f.force, "force", false, "replace books that are already in the folder")
	require(command, "out")
}

func suggestForce(err error) error {
	if errors.Is(err, book.ErrExists) {
		return fmt.Errorf("%w; add --force to replace them", err)
	}
	return err
}

// summarise reads back what was written, and warns of any round that dominates its mode.
func (f folderFlags) summarise(command *cobra.Command) error {
	const dominant = 0.01
	modes, err := book.ReadIndex(f.out)
	if err != nil {
		return err
	}
	described, err := stats.Describe(modes)
	if err != nil {
		return err
	}
	for _, mode := range described {
		if mode.HeaviestChance >= dominant {
			command.PrintErrf("warning: in %s one round is dominant, with %.2f%% of the weight\n", mode.Name, 100*mode.HeaviestChance)
		}
	}
	return report.Report{Title: "Wrote " + f.out, Sections: []report.Section{described.Overview()}}.WriteText(command.OutOrStdout())
}
