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
	return errors.Join(append(strangers, f.drift(checked))...)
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

// watch adds to a mode's check a census of what the folder's own settings ask of its cost and its weights, which no one round can show.
// Once the mode has proved sound, departures lists where it differs.
func (f folder) watch(files book.Mode, check roundCheck) (watching roundCheck, departures func() []string) {
	mode, named := f.maths.find(files.Name)
	if !named || !f.kept {
		return check, func() []string { return nil }
	}
	rows, tableErr := files.ReadTable()
	census, err := stats.NewCensus(stats.Inquiry{Files: files, Targets: standingTargets(mode.Design)})
	switch {
	case tableErr != nil: // verifying reports it
		return check, func() []string { return nil }
	case err != nil:
		return check, func() []string { return []string{err.Error()} }
	case files.Cost != mode.Design.Cost:
		cost := fmt.Sprintf("%s costs %vx, and the settings say %vx", files.Name, files.Cost, mode.Design.Cost)
		return check, func() []string { return []string{cost} }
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

// drift says where verified modes depart from the folder's own settings.
func (f folder) drift(checked []checkedMode) error {
	var found []string
	for _, mode := range checked {
		found = append(found, mode.departures...)
	}
	if found == nil {
		return nil
	}
	return fmt.Errorf("%s does not follow its settings. Generate it again, or put the settings back:\n%s", f.dir, strings.Join(found, "\n"))
}
