package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/tops/generate"
)

func generateCommand() *cobra.Command {
	var (
		out     string
		rounds  int
		modes   []string
		options book.Options
		designs []book.Design
	)
	command := &cobra.Command{
		Use:   "generate --out DIR",
		Short: "Generate and weigh the top game's books",
		Example: `  downbeat book generate --out books
  downbeat book generate --out trial --rounds 500 --mode duel_attack --mode melee_attack`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) (err error) {
			designs, err = chooseDesigns(rounds, modes)
			return err
		},
		RunE: work(func(command *cobra.Command, _ []string) error {
			err := generateBooks(command, out, designs, options)
			if errors.Is(err, book.ErrExists) {
				return fmt.Errorf("%w; add --force to replace them", err)
			} else if err != nil {
				return err
			}
			command.Printf("%s: %d rounds in each of %d modes\n", out, rounds, len(designs))
			return nil
		}),
	}
	flags := command.Flags()
	flags.StringVar(&out, "out", "", "the folder to write")
	flags.Uint64Var(&options.Seed, "seed", generate.DefaultSeed, "the same seed gives the same bytes")
	flags.IntVar(&rounds, "rounds", generate.DefaultRounds, "rounds in each mode")
	flags.StringSliceVar(&modes, "mode", nil, "generate only this mode; may be repeated")
	flags.BoolVar(&options.Replace, "force", false, "replace books that are already in the folder")
	require(command, "out")
	return command
}

// chooseDesigns returns the named modes, or all of them.
func chooseDesigns(rounds int, names []string) ([]book.Design, error) {
	designs := generate.Designs(rounds)
	var all book.Index
	for _, design := range designs {
		all = append(all, book.Mode{Name: design.Name})
	}
	chosen, err := chooseModes(all, names)
	if err != nil {
		return nil, err
	}
	designs = slices.DeleteFunc(designs, func(d book.Design) bool { return !slices.Contains(chosen, book.Mode{Name: d.Name}) })
	for _, design := range designs {
		if rounds < len(design.Bands) || rounds > book.MaxRounds {
			return nil, fmt.Errorf("--rounds must be from %d, one for each band of payouts, to %d", len(design.Bands), book.MaxRounds)
		}
	}
	return designs, nil
}

func generateBooks(command *cobra.Command, dir string, designs []book.Design, options book.Options) error {
	bar := newProgress(command, "Generating rounds", len(designs)*designs[0].Rounds)
	defer bar.close()
	options.Progress = bar.add
	return book.Generate(command.Context(), dir, designs, options)
}
