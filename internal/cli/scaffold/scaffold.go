// Package scaffold is "downbeat new": it copies an example out as a Go module of its own.
package scaffold

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"al.essio.dev/pkg/shellescape"

	"example.com/downbeat/app/command"
)

// Command returns the command.
func Command() command.Command {
	return command.Command{
		Name: "new", Args: []string{"DIR"}, Summary: "Start a game of your own, as a Go module",
		Example: "  downbeat new 'Lucky Drop'\n  downbeat new pong --template netplay",
		Define: func(flags *flag.FlagSet) command.Action {
			kind := flags.String("template", "book", "the `kind` of game: book (a plinko) or netplay (two paddles and a ball)")
			source := flags.String("source", "", "the `checkout` of Downbeat to build on, if not the one that this program was built from")
			return func(_ context.Context, args []string, stdout, _ io.Writer) error {
				chosen, found := templates[*kind]
				if !found {
					return command.Misuse(errors.New("--template must be book or netplay"))
				}
				return chosen.create(args[0], *source, stdout)
			}
		},
	}
}

func (t template) create(dir, source string, stdout io.Writer) error {
	if dir == "" {
		return command.Misuse(errors.New("the folder needs a name"))
	}
	path, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if entries, err := os.ReadDir(path); len(entries) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	checkout, mod, err := readCheckout(source)
	if err != nil {
		return err
	}
	title := filepath.Base(path)
	name := nameOf(title)
	files, err := t.files(checkout, name, title)
	if err != nil {
		return err
	}
	if err := addModule(files, modulePath(name), checkout, mod); err != nil {
		return err
	}
	if err := os.CopyFS(path, files); err != nil {
		return err
	}
	const next = "Wrote the game %s. To play it:\n\n  cd %s\n  go generate ./...\n  go build .\n  ./%[1]s serve\n"
	_, err = fmt.Fprintf(stdout, next, name, shellescape.Quote(dir))
	return err
}

func modulePath(name string) string { return "example.com/" + name }
