package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/games/tops/math/script"
)

func approvalCommand() *cobra.Command {
	return printCommand("approval", "Print the approval rules that stats applies, to start from", approval.DefaultText)
}

type statsFlags struct {
	reportFlags
	approval string
	modes    []string
}

func statsCommand() *cobra.Command {
	var f statsFlags
	command := &cobra.Command{
		Use:   "stats DIR",
		Short: "Give any book's RTP, volatility and odds, and hold it to the approval rules",
		Args:  cobra.ExactArgs(1),
		RunE:  work(func(command *cobra.Command, args []string) error { return f.stats(command, args[0]) }),
	}
	f.addFlags(command)
	command.Flags().StringVar(&f.approval, "approval", "", "a `file` of approval rules, as \"book approval\" prints")
	command.Flags().StringSliceVar(&f.modes, "mode", nil, "describe only this mode; may be repeated")
	return command
}

func (f statsFlags) stats(command *cobra.Command, dir string) error {
	rules, err := approval.Read(f.approval)
	if err := cmp.Or(err, f.check()); err != nil {
		return err
	}
	modes, err := readModes(dir, f.modes)
	if err != nil {
		return err
	}
	described, err := stats.Describe(modes)
	if err != nil {
		return err
	}
	if err := described.SortWins(command.Context(), finisherName); command.Context().Err() != nil {
		return command.Context().Err()
	} else if err != nil {
		command.PrintErrln("warning: there are no wins by finisher:", err) // all else needs only the tables
	}
	return f.show(command, described.Report(dir, rules), described.Summary(rules))
}

func finisherName(events []byte) string {
	if finisher, found := script.LastFinisher(events); found {
		return finisher.String()
	}
	return ""
}
