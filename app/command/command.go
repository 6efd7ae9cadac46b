// Package command gives a game's program commands of its own, and the replay
// commands. Package app takes them beside its own. A game with no money in it
// calls [Main], and links no server.
package command

import (
	"context"
	"flag"
	"io"

	"example.com/downbeat/internal/cli/cmdline"
)

// Command is one thing that a program can be asked to do.
type Command struct {
	// Name is the words that call it, such as "freeplay" or "arena serve".
	Name string
	// Args names its arguments, all of which must be given.
	Args []string
	// Summary and Example are for its help.
	Summary, Example string
	// Define declares its flags, and returns what runs once they are read.
	// Without it, the command only heads those whose names begin with its own.
	Define func(*flag.FlagSet) Action
}

// Action is a command's work. Results go to stdout and messages to stderr, and
// ctx ends on Ctrl-C. An error ends the program with status 1, or 2 if it is a [Misuse].
type Action = func(ctx context.Context, args []string, stdout, stderr io.Writer) error

// Misuse marks an error as one in the call, such as a flag that is missing.
func Misuse(err error) error { return cmdline.Misuse(err) }

// Main runs a program of these commands, with --help and --version, and exits.
func Main(name string, commands ...Command) {
	cmdline.Main(func(ctx context.Context, args []string, stdout, stderr io.Writer) int {
		root := cmdline.Group(name, "")
		for _, c := range commands {
			cmdline.Mount(root, cmdline.Command(c))
		}
		return cmdline.Run(ctx, root, args, stdout, stderr)
	})
}
