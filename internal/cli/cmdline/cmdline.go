// Package cmdline is what all of the toolkit's programs do alike: exit statuses,
// signals, the version, and where results and messages go. It links no server.
package cmdline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // a check failed, or an input is bad
	exitMisuse = 2 // the call is wrong
)

// Main runs a program on the process's own arguments, and exits.
func Main(run func(ctx context.Context, args []string, stdout, stderr io.Writer) int) {
	// The first signal asks the command to tidy up; a second one ends it at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, version()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil for the process's own
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteContextC(ctx)
	_, failed := errors.AsType[failure](err)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		fmt.Fprintf(stderr, "%s: interrupted\n", root.Name())
		return exitFailed
	case failed:
		fmt.Fprintf(stderr, "%s: %v\n", root.Name(), err)
		return exitFailed
	default:
		fmt.Fprintf(stderr, "%s: %v\nRun '%s --help' for usage.\n", root.Name(), err, command.CommandPath())
		return exitMisuse
	}
}

// failure is an error in a command's work. Any other error is in the call:
// cobra's own, one from a command's PreRunE, or a misuse.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

type misuse struct{ error }

// Misuse marks an error in the call that shows only once the work has begun.
func Misuse(err error) error { return misuse{err} }

// Work marks a command's errors as failures, but for a [Misuse].
func Work(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		err := run(command, args)
		if _, wrongCall := errors.AsType[misuse](err); err == nil || wrongCall {
			return err
		}
		return failure{err}
	}
}

// Group returns a command that only holds others.
func Group(name, summary string, commands ...*cobra.Command) *cobra.Command {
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

// Require makes flags obligatory.
func Require(command *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(command.MarkFlagRequired(flag)) // fails only on a misspelt name
	}
}
