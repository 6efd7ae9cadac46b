// Package cli is the downbeat command: flags in, one call, words out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // a check failed, or an input is bad
	exitMisuse = 2 // the call is wrong
)

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := group("downbeat", "Serve, generate and perform outcome-first games, and replay deterministic ones",
		serveCommand(),
		exportCommand(),
		group("book", "Make, check and explain books of rounds",
			settingsCommand(), generateCommand(), verifyCommand(), statsCommand(), weighCommand(), findCommand(), approvalCommand()),
		performCommand(),
		auditCommand(),
		freeplayCommand(),
		group("arena", "Play the reference shooter", arenaServeCommand(), arenaBotsCommand()),
		group("replay", "Describe, verify and compare replays", replayCommands()...),
		group("fair", "Check the provably fair draw", fairVerifyCommand()),
		group("ledger", "Check, back up and restore the ledger", ledgerCommands()...),
	)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteContextC(ctx)
	_, failed := errors.AsType[failure](err)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "downbeat: interrupted")
		return exitFailed
	case failed:
		fmt.Fprintln(stderr, "downbeat:", err)
		return exitFailed
	default:
		fmt.Fprintf(stderr, "downbeat: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitMisuse
	}
}

// failure is an error in a command's work. Any other error is in the call:
// cobra's own, one from a command's PreRunE, or a misuse.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// misuse is an error in the call that shows only once the work has begun.
type misuse struct{ error }

func work(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := run(command, args)
		if _, wrongCall := errors.AsType[misuse](err); err == nil || wrongCall {
			return err
		}
		return failure{err}
	}
}

// group is a command that only holds others.
func group(name, summary string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{
		Use: name, Short: summary, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			command.SetOut(command.ErrOrStderr())
			return errors.Join(command.Help(), errors.New("a command is needed"))
		},
	}
	parent.AddCommand(commands...)
	return parent
}

func printCommand(name, summary string, text func() []byte) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: summary, Args: cobra.NoArgs,
		RunE: work(func(command *cobra.Command, _ []string) error {
			_, err := command.OutOrStdout().Write(text())
			return err
		}),
	}
}

func require(command *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(command.MarkFlagRequired(flag)) // fails only on a misspelt name
	}
}
