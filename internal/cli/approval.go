package cli

import (
	"github.com/spf13/cobra"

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
