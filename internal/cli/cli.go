// Package cli is the downbeat command: flags in, one call, words out.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // a check failed, or an input is bad
	exitMisuse = 2 // the call is wrong
)

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := group("downbeat", "Serve, generate and perform the rounds of an outcome-first game",
		serveCommand(),
		group("book", "Make books of rounds", generateCommand()),
		performCommand(),
		group("fair", "Check the provably fair draw", fairVerifyCommand()),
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
// cobra's own, or one from a command's PreRunE.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func work(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := run(command, args); err != nil {
			return failure{err}
		}
		return nil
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

func require(command *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(command.MarkFlagRequired(flag)) // fails only on a misspelt name
	}
}

// newProgress returns a bar on standard error. In a log it redraws seldom.
func newProgress(command *cobra.Command, doing string, rounds int) *progressbar.ProgressBar {
	stderr, redraw := command.ErrOrStderr(), 5*time.Second
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		redraw = 100 * time.Millisecond
	}
	return progressbar.NewOptions(rounds,
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetDescription(doing), progressbar.OptionThrottle(redraw),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(), progressbar.OptionSetWidth(24),
		progressbar.OptionOnCompletion(func() { fmt.Fprintln(stderr) }))
}

func printJSON(command *cobra.Command, result any) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// save writes a file, unless no path was asked for.
func save(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
