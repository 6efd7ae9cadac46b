package app

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/stats"
)

// followsSettings verifies the whole folder, as a page must not promise rules that its books do not follow.
func (f folder) followsSettings(command *cobra.Command) error {
	checks := map[string]roundCheck{}
	var strangers []error
	for _, files := range f.modes {
		check, err := f.pageCheckOf(files)
		checks[files.Name], strangers = check, append(strangers, err)
	}
	checked, err := f.verify(command, f.modes, func(mode book.Mode) roundCheck { return checks[mode.Name] })
	if err != nil {
		return err
	}
	f.warnOfMisses(command, checked)
	return errors.Join(append(strangers, f.wrongCosts(f.modes))...)
}

// pageCheckOf holds a mode that the page plays under another name to the mode of the settings that its first round follows.
func (f folder) pageCheckOf(files book.Mode) (roundCheck, error) {
	mode, named := f.maths.find(files.Name)
	if _, playable := f.detailsOf(files); named || !playable {
		return mode.Check, nil
	}
	first, err := firstRound(files)
	if err != nil {
		return nil, err
	}
	for _, mode := range f.maths.Modes {
		if mode.Check == nil || mode.Check(first) == nil {
			return mode.Check, nil
		}
	}
	return nil, fmt.Errorf("%s does not follow its settings: they have no mode %s, and none whose rules give its rounds", f.dir, files.Name)
}

func firstRound(files book.Mode) (book.Round, error) {
	for round, err := range files.Rounds() {
		return round, err
	}
	return book.Round{}, fmt.Errorf("%s has no rounds", files.EventsPath)
}

// wrongCosts names each mode whose cost in the index is not the one in the folder's own settings.
func (f folder) wrongCosts(modes book.Index) error {
	var wrong []error
	for _, files := range modes {
		if mode, named := f.maths.find(files.Name); named && f.kept && files.Cost != mode.Design.Cost {
			const message = "%s does not follow its settings: %s costs %vx, and the settings say %vx"
			wrong = append(wrong, fmt.Errorf(message, f.dir, files.Name, files.Cost, mode.Design.Cost))
		}
	}
	return errors.Join(wrong...)
}

// watch adds to a mode's check a census of the targets in the folder's own settings, which no one round can show.
// Once the mode has proved sound, misses lists those that it does not meet.
func (f folder) watch(files book.Mode, check roundCheck) (watching roundCheck, misses func() []string) {
	none := func() []string { return nil }
	mode, named := f.maths.find(files.Name)
	if !named || !f.kept {
		return check, none
	}
	rows, err := files.ReadTable()
	if err != nil {
		return check, none // verifying reports it
	}
	census, err := stats.NewCensus(stats.Inquiry{Files: files, Targets: standingTargets(mode.Design)})
	if err != nil {
		return check, func() []string { return []string{err.Error()} }
	}
	count := census.Start(rows)
	watching = func(round book.Round) error {
		count(round)
		if check == nil {
			return nil
		}
		return check(round)
	}
	return watching, func() []string { return census.Mode(true).Misses() }
}

// warnOfMisses is no refusal: another tool may have moved the weights, and a page states the books' own odds.
func (f folder) warnOfMisses(command *cobra.Command, checked []checkedMode) {
	var misses []string
	for _, mode := range checked {
		misses = append(misses, mode.misses...)
	}
	if misses != nil {
		const message = "warning: the weights in %s are not those of its settings, which would generate other books:\n%s\n"
		command.PrintErrf(message, f.dir, strings.Join(misses, "\n"))
	}
}
