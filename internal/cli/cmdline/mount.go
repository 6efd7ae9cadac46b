package cmdline

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Command is the public command.Command, which documents it and converts to it.
type Command struct {
	Name             string
	Args             []string
	Summary, Example string
	Define           func(*flag.FlagSet) func(ctx context.Context, args []string, stdout, stderr io.Writer) error
}

// Mount adds a command to a program, under the groups that its name begins with.
// It panics on a name that is empty or taken, as that is a slip in the program.
func Mount(root *cobra.Command, c Command) {
	words := strings.Fields(c.Name)
	if len(words) == 0 {
		panic("a command has no name")
	}
	parent, name := root, words[len(words)-1]
	for _, word := range words[:len(words)-1] {
		parent = groupIn(parent, word)
	}
	if c.Define == nil {
		groupIn(parent, name).Short = c.Summary
		return
	}
	if child(parent, name) != nil {
		panic(fmt.Sprintf("there are two commands named %q", c.Name))
	}
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	run := c.Define(flags)
	command := &cobra.Command{
		Use: strings.Join(append([]string{name}, c.Args...), " "), Short: c.Summary, Example: c.Example,
		Args: cobra.ExactArgs(len(c.Args)),
		RunE: Work(func(command *cobra.Command, args []string) error {
			return run(command.Context(), args, command.OutOrStdout(), command.ErrOrStderr())
		}),
	}
	flags.VisitAll(func(theirs *flag.Flag) {
		ours := pflag.PFlagFromGoFlag(theirs)
		ours.Value = passedOn{ours.Value, flags, theirs.Name}
		if ours.Shorthand == "h" { // which is for help
			ours.Shorthand = ""
		}
		command.Flags().AddFlag(ours)
	})
	parent.AddCommand(command)
}

// Offer adds those of the commands whose names a program has not taken for its own.
func Offer(parent *cobra.Command, commands ...*cobra.Command) {
	for _, command := range commands {
		if child(parent, command.Name()) == nil {
			parent.AddCommand(command)
		}
	}
}

// passedOn sets a flag through its own set, so that [flag.FlagSet.Visit] knows that it was given.
type passedOn struct {
	pflag.Value
	set  *flag.FlagSet
	name string
}

func (p passedOn) Set(text string) error { return p.set.Set(p.name, text) }

func groupIn(parent *cobra.Command, name string) *cobra.Command {
	if child(parent, name) == nil {
		parent.AddCommand(Group(name, ""))
	}
	return child(parent, name)
}

func child(parent *cobra.Command, name string) *cobra.Command {
	children := parent.Commands()
	if i := slices.IndexFunc(children, func(c *cobra.Command) bool { return c.Name() == name }); i >= 0 {
		return children[i]
	}
	return nil
}
