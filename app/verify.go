package app

import (
	"errors"
	"fmt"
	"slices"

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
	index, err := book.ReadIndex(dir)
	if err != nil {
		return err
	}
	modes, err := cli.ChooseModes(slices.Clone(index), f.modes)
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
	targets := targetWatch{books: books}
	checked, err := books.verify(command, modes, func(mode book.Mode) roundCheck {
		check, _ := books.checkOf(mode)
		return targets.add(mode, check)
	})
	if command.Context().Err() != nil {
		return err
	}
	command.Println(soundness(dir, checked, len(index)))
	for _, mode := range checked {
		_, how := books.checkOf(mode.Mode)
		if mode.faults != nil {
			command.Printf("%s: NOT SOUND; %s\n", mode.Name, how)
		} else {
			command.Printf("%s: %d rounds are sound; %s\n", mode.Name, mode.rounds, how)
		}
	}
	if err != nil {
		return err
	}
	if err := books.wrongCosts(modes); err != nil {
		command.PrintErrln("warning:", err)
	}
	targets.warn(command)
	return nil
}

// soundness is the verdict on some of a folder's modes.
func soundness(dir string, checked []checkedMode, modes int) string {
	unsound := 0
	for _, mode := range checked {
		if mode.faults != nil {
			unsound++
		}
	}
	read := fmt.Sprintf("%d of the %d modes of %s", len(checked), modes, dir)
	switch {
	case unsound > 0:
		return fmt.Sprintf("NOT SOUND: read %s, and found faults in %d", read, unsound)
	case len(checked) < modes:
		return fmt.Sprintf("Sound in part: read only %s, with %d rounds", read, roundsOf(checked))
	}
	return fmt.Sprintf("Sound: read %s, with %d rounds", read, roundsOf(checked))
}

// openToVerify leaves the folder's own settings unread if a flag overrules them.
func (g Game) openToVerify(dir string, f verifyFlags) (folder, error) {
	switch {
	case f.filesOnly:
		return folder{dir: dir}, nil
	case f.config != "":
		maths, err := g.loadFile(f.config)
		return folder{dir: dir, maths: maths, kept: true}, err
	default:
		return g.open(dir)
	}
}

// roundCheck holds a round to its game's rules.
type roundCheck = func(book.Round) error

// checkedMode is a mode that has been verified.
type checkedMode struct {
	book.Mode
	rounds int
	faults error
}

func roundsOf(modes []checkedMode) (rounds int) {
	for _, mode := range modes {
		rounds += mode.rounds
	}
	return rounds
}

// verify reads every one of the modes, and fails with the faults of all. A mode with a nil check is checked as files only.
func (f folder) verify(command *cobra.Command, modes book.Index, checkOf func(book.Mode) roundCheck) ([]checkedMode, error) {
	var checked []checkedMode
	var faults []error
	for _, mode := range modes {
		bar := cmdline.NewProgress(command.ErrOrStderr(), "Verifying "+mode.Name, cmdline.UnknownRounds)
		rounds, err := mode.Verify(command.Context(), book.VerifyOptions{Check: checkOf(mode), Progress: bar.Add})
		bar.Close()
		if command.Context().Err() != nil {
			return nil, command.Context().Err()
		}
		checked, faults = append(checked, checkedMode{mode, rounds, err}), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return checked, fmt.Errorf("%s is not sound. The first faults:\n%w", f.dir, err)
	}
	return checked, nil
}

// keptCheckOf holds rounds only to settings that their folder keeps. A folder
// needs none to be played or submitted, and the default ones may not be those that made it.
func (f folder) keptCheckOf(mode book.Mode) roundCheck {
	if !f.kept {
		return nil
	}
	check, _ := f.checkOf(mode)
	return check
}

// checkOf returns the game's check of a mode's rounds, if it has one, and words for it.
func (f folder) checkOf(files book.Mode) (check roundCheck, how string) {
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
