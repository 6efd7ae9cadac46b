package app

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
)

type verifyFlags struct {
	config    string
	modes     []string
	filesOnly bool
}

func (g Game) verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check that a book folder is sound",
		Long: `Check any book folder: its index, its ids, and each table against its rounds.
Rounds of this game are also held to its rules, under the settings that made them.`,
		Args: cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return g.verify(command, args[0], f) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.config, "config", "", "the settings `file` that made the rounds, if the folder has lost its own")
	flags.StringSliceVar(&f.modes, "mode", nil, "verify only this mode; may be repeated")
	flags.BoolVar(&f.filesOnly, "files-only", false, "do not hold rounds to the game's rules")
	command.MarkFlagsMutuallyExclusive("config", "files-only")
	return command
}

func (g Game) verify(command *cobra.Command, dir string, f verifyFlags) error {
	modes, err := cli.ReadModes(dir, f.modes)
	if err != nil {
		return err
	}
	books, err := g.openToVerify(dir, f)
	if err != nil {
		return err
	}
	if books.foreign != nil {
		command.PrintErrf("note: %v\n", books.foreign)
	}
	var faults []error
	for _, mode := range modes {
		rounds, err := books.verify(command, mode)
		_, how := books.checkOf(mode)
		switch {
		case command.Context().Err() != nil:
			return command.Context().Err()
		case err != nil:
			command.Printf("%s: NOT SOUND; %s\n", mode.Name, how)
			faults = append(faults, err)
		default:
			command.Printf("%s: %d rounds are sound; %s\n", mode.Name, rounds, how)
		}
	}
	if faults != nil {
		return fmt.Errorf("%s is not sound. The first faults:\n%w", dir, errors.Join(faults...))
	}
	return nil
}

// openToVerify leaves the folder's own settings unread if a flag overrules them.
func (g Game) openToVerify(dir string, f verifyFlags) (folder, error) {
	switch {
	case f.filesOnly:
		return folder{}, nil
	case f.config != "":
		maths, err := g.loadFile(f.config)
		return folder{maths: maths, kept: true}, err
	default:
		return g.open(dir)
	}
}

func (f folder) verify(command *cobra.Command, mode book.Mode) (rounds int, err error) {
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Verifying "+mode.Name, cmdline.UnknownRounds)
	defer bar.Close()
	check, _ := f.checkOf(mode)
	return mode.Verify(command.Context(), book.VerifyOptions{Check: check, Progress: bar.Add})
}

// checkOf returns the game's check of a mode's rounds, if it has one, and words for it.
func (f folder) checkOf(files book.Mode) (check func(book.Round) error, how string) {
	const filesOnly = "checked as files only"
	mode, found := f.maths.find(files.Name)
	switch {
	case !found && !f.kept:
		return nil, filesOnly
	case !found:
		return nil, filesOnly + ", as the settings have no such mode"
	case mode.Check == nil:
		return nil, filesOnly + ", as the mode has no Check"
	case f.kept:
		return mode.Check, "replayed from the settings"
	default:
		return mode.Check, "replayed from the default settings, as the folder keeps none"
	}
}
