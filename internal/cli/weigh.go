package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/reweighing"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

type weighFlags struct {
	FolderFlags
	inquiryFlags
	typed book.Targets // in flags, for every chosen mode
}

// Weigh returns the command "book weigh".
func Weigh(game Game) *cobra.Command {
	f := weighFlags{inquiryFlags: inquiryFlags{game: game}}
	command := &cobra.Command{
		Use:   "weigh DIR (--rtp 0.965 | --targets F) --out DIR",
		Short: "Move any book's weights to some targets, as little as possible",
		Long: `Copy a book folder, with its weights moved to some targets by the least relative entropy.
Only what is asked for is held. A figure may be written as 0.25, 25% or 1/4. A file of targets
can also give ranges, the deviation, the platform's risk limits, and groups of rounds:

  version = 1

  [modes.base]
  rtp = 0.965
  hitRate = "1/3.5"
  maxWinChance = "1/1000000"
  std = { min = 8, max = 12 }
  riskStars = 3

  [[modes.base.groups]]
  name = "free games"
  key = { criteria = "freegame" }  # or event = "TYPE", or payout = { min = 100 }
  chance = "1/200"
  rtp = 0.37`,
		Args: cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return f.weigh(command, args[0]) }),
	}
	flags := command.Flags()
	f.AddTo(command)
	flags.StringVar(&f.targets, "targets", "", "a `file` of targets; a mode that it does not name is copied")
	t := &f.typed
	figureFlag(flags, "rtp", 2, "the mean payout over the cost", &t.RTP.Min, &t.RTP.Max)
	figureFlag(flags, "hit-rate", 1, "the chance of any win", &t.HitRate.Min, &t.HitRate.Max)
	figureFlag(flags, "max-win-chance", 1, "the chance of the largest payout", &t.MaxWinChance.Min, &t.MaxWinChance.Max)
	figureFlag(flags, "round-chance-limit", 1, "a chance that no single round may reach", &t.RoundChanceLimit)
	flags.StringSliceVar(&f.modes, "mode", nil, "reweigh only this mode, and copy the others; may be repeated")
	command.MarkFlagsOneRequired("rtp", "targets")
	for _, figure := range []string{"rtp", "hit-rate", "max-win-chance", "round-chance-limit"} {
		command.MarkFlagsMutuallyExclusive("targets", figure)
	}
	return command
}

func figureFlag(flags *pflag.FlagSet, name string, most int64, usage string, into ...*book.Figure) {
	flags.Func(name, usage+", as a `figure`", func(text string) error {
		value, err := book.Figure(text).Rat()
		if err != nil || value.Cmp(big.NewRat(most, 1)) > 0 {
			return fmt.Errorf("it must be from 0 to %d, written as 0.965, 96.5%% or 1/3.5", most)
		}
		for _, figure := range into {
			*figure = book.Figure(text)
		}
		return nil
	})
}

func (f *weighFlags) weigh(command *cobra.Command, dir string) error {
	modes, err := book.ReadIndex(dir)
	if err != nil {
		return err
	}
	inquiryOf, _ := f.game.Inquire(dir) // a folder that the game cannot read is weighed as anyone's
	wanted, err := f.wanted(modes, inquiryOf)
	if err != nil {
		return err
	}
	options := book.Options{Replace: f.Force}
	if options.Game, err = book.ReadGame(dir); err != nil {
		return err
	}
	if options.Settings, err = f.record(dir, modes, wanted); err != nil {
		return err
	}
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Weighing rounds", cmdline.UnknownRounds)
	options.Progress = bar.Add
	moves, err := book.ReweighTo(command.Context(), f.Out, modes, func(mode book.Mode) *book.Targets { return wanted[mode.Name] }, options)
	bar.Close()
	if err != nil {
		return explainWriting(err)
	}

	moved := report.Report{Title: fmt.Sprintf("Wrote %s: %s weighed, with every target met, and %d copied",
		f.Out, report.Count(len(moves), "mode"), len(modes)-len(moves))}
	for _, move := range moves {
		moved.Sections = append(moved.Sections, reweighing.Section(move, *wanted[move.Mode]))
	}
	err = moved.WriteText(command.OutOrStdout())
	for _, move := range moves {
		mode, _ := modes.Find(move.Mode)
		for _, warning := range reweighing.Warnings(move, inquiryOf(mode).Targets, *wanted[move.Mode]) {
			command.PrintErrln("warning:", warning)
		}
		warnOfDominance(command, move.Mode, move.After.Stats)
	}
	return err
}

// wanted returns the targets by mode. Where a folder's settings keep the chance of a win from falling, so do these.
func (f *weighFlags) wanted(modes book.Index, inquiryOf func(book.Mode) stats.Inquiry) (map[string]*book.Targets, error) {
	chosen, err := ChooseModes(slices.Clone(modes), f.modes)
	if err != nil {
		return nil, err
	}
	inFile, err := f.readTargets(modes)
	if err != nil {
		return nil, err
	}
	wanted := map[string]*book.Targets{}
	for _, mode := range chosen {
		targets, named := inFile[mode.Name]
		switch {
		case inFile == nil:
			targets = f.typed
		case !named && f.modes != nil:
			return nil, fmt.Errorf("%s has no targets for the mode %s", f.targets, mode.Name)
		case !named:
			continue
		}
		if targets, err = f.resolve(targets, inquiryOf(mode)); err != nil {
			return nil, err
		}
		targets.Built = inquiryOf(mode).Targets.Built
		wanted[mode.Name] = &targets
	}
	return wanted, nil
}

// record returns the folder's settings, if it has any, with this weighing added.
func (f *weighFlags) record(dir string, modes book.Index, wanted map[string]*book.Targets) ([]byte, error) {
	path := filepath.Join(dir, book.SettingsName)
	kept, err := textfile.Read(path, tomlfile.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	own, steps, err := reweighing.Split(kept)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var added []reweighing.Step
	for _, mode := range modes {
		if targets := wanted[mode.Name]; targets != nil {
			added = reweighing.Add(added, mode.Name, *targets)
		}
	}
	return reweighing.Join(own, append(steps, added...)), nil
}
