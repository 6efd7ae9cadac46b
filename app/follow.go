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
	if _, err := f.verify(command, f.modes, func(mode book.Mode) roundCheck { return checks[mode.Name] }); err != nil {
		return err
	}
	return errors.Join(append(strangers, f.drift(f.modes))...)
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

// drift says where the index and the tables depart from the folder's own settings, which no round can show.
func (f folder) drift(modes book.Index) error {
	var departures []error
	for _, files := range modes {
		mode, named := f.maths.find(files.Name)
		if named && f.kept && files.Cost != mode.Design.Cost {
			departures = append(departures, fmt.Errorf("%s costs %vx, and the settings say %vx", files.Name, files.Cost, mode.Design.Cost))
		}
	}
	if err := errors.Join(departures...); err != nil {
		return fmt.Errorf("%s does not follow its settings:\n%w", f.dir, err)
	}
	return nil
}
