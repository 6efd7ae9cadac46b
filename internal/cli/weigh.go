package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

type weighFlags struct {
	FolderFlags
	target book.Target
	modes  []string
	asked  []string // the targets, as they were typed
}

// Weigh returns the command "book weigh".
func Weigh() *cobra.Command {
	var f weighFlags
	command := &cobra.Command{
		Use:   "weigh DIR --rtp 0.965 --out DIR",
		Short: "Move any book's weights to a target, as little as possible",
		Long: `Copy a book folder, with its weights moved to a target by the least relative entropy.
Only what a flag asks for is held. A value may be written as 0.25, 25% or 1/4.`,
		Args: cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return f.weigh(command, args[0]) }),
	}
	flags := command.Flags()
	f.AddTo(command)
	f.ratio(flags, &f.target.RTP, "rtp", 2, "the mean payout over the cost")
	f.ratio(flags, &f.target.HitRate, "hit-rate", 1, "the chance of any win")
	f.ratio(flags, &f.target.MaxWinChance, "max-win-chance", 1, "the chance of the largest payout")
	f.ratio(flags, &f.target.RoundChanceLimit, "round-chance-limit", 1, "a chance that no single round may reach")
	flags.StringSliceVar(&f.modes, "mode", nil, "reweigh only this mode, and copy the others; may be repeated")
	cmdline.Require(command, "rtp")
	return command
}

func (f *weighFlags) ratio(flags *pflag.FlagSet, into **big.Rat, name string, most int64, usage string) {
	flags.Func(name, usage+", as a `ratio`", func(text string) error {
		number, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
		ratio, ok := new(big.Rat).SetString(strings.TrimSpace(number))
		if ok && percent {
			ratio.Quo(ratio, big.NewRat(100, 1))
		}
		if !ok || ratio.Sign() < 0 || ratio.Cmp(big.NewRat(most, 1)) > 0 {
			return fmt.Errorf("it must be from 0 to %d, written as 0.965, 96.5%% or 193/200", most)
		}
		*into, f.asked = ratio, append(f.asked, "--"+name+" "+strings.Join(strings.Fields(text), ""))
		return nil
	})
}

func (f *weighFlags) weigh(command *cobra.Command, dir string) error {
	modes, err := book.ReadIndex(dir)
	if err != nil {
		return err
	}
	chosen, err := ChooseModes(slices.Clone(modes), f.modes)
	if err != nil {
		return err
	}
	options := book.Options{Replace: f.Force}
	if options.Game, err = book.ReadGame(dir); err != nil {
		return err
	}
	if options.Settings, err = f.history(command, dir); err != nil {
		return err
	}
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Weighing rounds", cmdline.UnknownRounds)
	options.Progress = bar.Add
	err = book.Reweigh(command.Context(), f.Out, modes, func(mode book.Mode) *book.Target {
		if len(f.modes) == 0 || slices.Contains(chosen, mode) {
			return &f.target
		}
		return nil
	}, options)
	bar.Close()
	return f.Conclude(command, err)
}

// history returns the folder's settings, if any, with a note of this weighing.
// They still give its rounds, but no longer its weights.
func (f *weighFlags) history(command *cobra.Command, dir string) ([]byte, error) {
	kept, err := textfile.Read(filepath.Join(dir, book.SettingsName), tomlfile.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, mode := range f.modes {
		f.asked = append(f.asked, "--mode "+mode)
	}
	return fmt.Appendf(kept, "\n# The weights were then moved by: %s %s\n", command.CommandPath(), strings.Join(f.asked, " ")), err
}
