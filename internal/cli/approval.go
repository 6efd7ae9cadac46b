package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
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

// Checks gives a game's own check of each mode in a folder. Either function may return nil.
type Checks func(dir string) func(book.Mode) func(book.Round) error

// judge reads some modes of a folder for their verdict.
func judge(command *cobra.Command, rules approval.Rules, dir string, modes book.Index, checks Checks) (approval.Verdict, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return approval.Verdict{}, err
	}
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Reading rounds", cmdline.UnknownRounds)
	defer bar.Close()
	folder := approval.Folder{Dir: dir, Index: index, Chosen: modes, CheckOf: checks(dir), Progress: bar.Add}
	verdict, err := rules.Judge(command.Context(), folder)
	if err != nil {
		return verdict, fmt.Errorf("%s is not sound, and is blocked from submission: %w", dir, err)
	}
	return verdict, nil
}
