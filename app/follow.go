package app

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
)

// followsSettings verifies the whole folder, as a page must not promise rules that its books do not follow.
func (f folder) followsSettings(command *cobra.Command) error {
	checks := map[string]roundCheck{}
	var strangers []error
	for _, files := range f.modes {
		check, err := f.pageCheckOf(files)
		checks[files.Name], strangers = check, append(strangers, err)
	}
	targets := targetWatch{books: f}
	_, err := f.verify(command, f.modes, func(mode book.Mode) roundCheck { return targets.add(mode, checks[mode.Name]) })
	if err != nil {
		return err
	}
	targets.warn(command)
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
