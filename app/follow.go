package app

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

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
	var found []string
	for _, files := range modes {
		mode, named := f.maths.find(files.Name)
		if !named || !f.kept {
			continue
		}
		rows, err := files.ReadTable()
		if err != nil {
			return err
		}
		if files.Cost != mode.Design.Cost {
			found = append(found, fmt.Sprintf("%s costs %vx, and the settings say %vx", files.Name, files.Cost, mode.Design.Cost))
		} else {
			found = append(found, missedTargets(mode.Design, book.Describe(rows, files.Cost))...)
		}
	}
	if found == nil {
		return nil
	}
	return fmt.Errorf("%s does not follow its settings. Generate it again, or put the settings back:\n%s", f.dir, strings.Join(found, "\n"))
}

// missedTargets goes by the design's last weighing, which need not have held what earlier ones did.
func missedTargets(design book.Design, got book.Stats) (missed []string) {
	exactly := func(figure *big.Rat) book.Range {
		if figure == nil {
			return book.Range{}
		}
		value, _ := figure.Float64()
		return book.Exactly(book.Figure(fmt.Sprint(value)))
	}
	wanted := book.Targets{
		RTP: exactly(design.Target.RTP), HitRate: exactly(design.Target.HitRate), MaxWinChance: exactly(design.Target.MaxWinChance),
	}
	if len(design.Targets) > 0 {
		wanted = design.Targets[len(design.Targets)-1]
	}
	hold := func(name string, value float64, target book.Range) {
		if !target.Holds(value) {
			missed = append(missed, fmt.Sprintf("in %s %s is %.7g, and the settings say %v", design.Name, name, value, target))
		}
	}
	hold("the RTP", got.RTP, wanted.RTP)
	hold("the hit rate", got.HitRate, wanted.HitRate)
	hold("the maximum win's chance", got.MaxWin().Chance, wanted.MaxWinChance)
	hold("the standard deviation", got.Std, wanted.Std)
	return missed
}
