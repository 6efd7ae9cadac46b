package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

type statsFlags struct {
	ReportFlags
	kinds    Kinds
	checks   Checks
	approval string
	modes    []string
	strict   bool
}

// Stats returns the command "book stats".
func Stats(kinds Kinds, checks Checks) *cobra.Command {
	f := statsFlags{kinds: kinds, checks: checks}
	command := &cobra.Command{
		Use:   "stats DIR",
		Short: "Say whether any book can be submitted, and give its RTP, volatility and odds",
		Args:  cobra.ExactArgs(1),
		RunE:  cmdline.Work(func(command *cobra.Command, args []string) error { return f.stats(command, args[0]) }),
	}
	f.AddTo(command)
	command.Flags().StringVar(&f.approval, "approval", "", "a `file` of approval rules, as \"book approval\" prints")
	command.Flags().StringSliceVar(&f.modes, "mode", nil, "describe only this mode; may be repeated")
	command.Flags().BoolVar(&f.strict, "strict", false, "exit with 1 if the files are not sound, or a rule blocks submission")
	return command
}

func (f statsFlags) stats(command *cobra.Command, dir string) error {
	rules, err := approval.Read(f.approval)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	modes, err := ReadModes(dir, f.modes)
	if err != nil {
		return err
	}
	verdict, err := judge(command, rules, dir, modes, f.checks)
	if err != nil {
		return err
	}
	described, err := stats.Describe(modes)
	if err != nil {
		return err
	}
	if f.kinds.Of != nil && f.kinds.Applies(dir) == nil {
		err := described.SortWins(command.Context(), f.kinds.Of)
		if command.Context().Err() != nil {
			return command.Context().Err()
		} else if err != nil {
			command.PrintErrf("warning: there are no wins by %s: %v\n", f.kinds.Name, err) // all else needs only the tables
		}
	}
	err = f.Show(command, func(w io.Writer, format string) error {
		return report.Write(w, format, described.Report(verdict), described.Summary(verdict, f.kinds.JSONKey))
	})
	if err == nil && f.strict && verdict.Blocked() {
		return fmt.Errorf("%s is blocked from submission", dir)
	}
	return err
}
