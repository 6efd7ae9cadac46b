package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

// Approval returns the command "book approval".
func Approval() *cobra.Command {
	return &cobra.Command{
		Use: "approval", Short: "Print the approval rules that stats applies, to start from", Args: cobra.NoArgs,
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			_, err := command.OutOrStdout().Write(approval.DefaultText())
			return err
		}),
	}
}

type statsFlags struct {
	ReportFlags
	kinds    Kinds
	approval string
	modes    []string
}

// Stats returns the command "book stats".
func Stats(kinds Kinds) *cobra.Command {
	f := statsFlags{kinds: kinds}
	command := &cobra.Command{
		Use:   "stats DIR",
		Short: "Give any book's RTP, volatility and odds, and hold it to the approval rules",
		Args:  cobra.ExactArgs(1),
		RunE:  cmdline.Work(func(command *cobra.Command, args []string) error { return f.stats(command, args[0]) }),
	}
	f.AddTo(command)
	command.Flags().StringVar(&f.approval, "approval", "", "a `file` of approval rules, as \"book approval\" prints")
	command.Flags().StringSliceVar(&f.modes, "mode", nil, "describe only this mode; may be repeated")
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
	return f.Show(command, func(w io.Writer, format string) error {
		return report.Write(w, format, described.Report(dir, rules), described.Summary(rules, f.kinds.JSONKey))
	})
}
