package cli

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/settings"
)

type verifyFlags struct {
	config    string
	modes     []string
	filesOnly bool
}

func verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check that a book folder is sound",
		Long: `Check any book folder: its index, its ids, and each table against its rounds.
Rounds of the top game are also played again from their seeds, and must match in every value.`,
		Args: cobra.ExactArgs(1),
		RunE: work(func(command *cobra.Command, args []string) error { return f.verify(command, args[0]) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.config, "config", "", "the settings `file` that made the rounds, if the folder has lost its own")
	flags.StringSliceVar(&f.modes, "mode", nil, "verify only this mode; may be repeated")
	flags.BoolVar(&f.filesOnly, "files-only", false, "do not hold rounds to the top game's rules")
	command.MarkFlagsMutuallyExclusive("config", "files-only")
	return command
}

func (f verifyFlags) verify(command *cobra.Command, dir string) error {
	modes, err := readModes(dir, f.modes)
	if err != nil {
		return err
	}
	rulesFor, err := f.rules(dir, modes)
	if err != nil {
		return err
	}
	var faults []error
	for _, mode := range modes {
		check, how := rulesFor(mode)
		bar := newProgress(command, "Verifying "+mode.Name, unknownRounds)
		rounds, err := mode.Verify(command.Context(), book.VerifyOptions{Check: check, Progress: bar.add})
		bar.close()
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

// rules returns what gives each mode its game's check, if any, and words for it.
func (f verifyFlags) rules(dir string, modes book.Index) (func(book.Mode) (check func(book.Round) error, how string), error) {
	const filesOnly = "checked as files only"
	if f.filesOnly {
		return func(book.Mode) (func(book.Round) error, string) { return nil, filesOnly }, nil
	}
	s, known, err := settings.Kept(dir)
	if err != nil && !slices.ContainsFunc(modes, launches) {
		err = nil // another game's settings
	}
	if f.config != "" {
		s, err = settings.Read(f.config)
		known = true
	}
	if err != nil {
		return nil, err
	} else if !known {
		s = settings.Default()
	}
	designed, err := s.Modes()
	return func(mode book.Mode) (func(book.Round) error, string) {
		switch design, found := settings.Find(designed, mode.Name); {
		case found && known:
			return design.Builder.Verify, "replayed from the settings"
		case found && launches(mode):
			return design.Builder.Verify, "replayed from the default settings, as the folder keeps none"
		case known:
			return nil, filesOnly + ", as the settings have no such mode"
		default:
			return nil, filesOnly
		}
	}, err
}

// launches reports whether a mode looks like one of the top game's.
func launches(mode book.Mode) bool {
	for round := range mode.Rounds() {
		return bytes.Contains(round.Events, []byte(`"archetype"`))
	}
	return false
}
