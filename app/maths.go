package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/reweighing"
	"example.com/downbeat/internal/cli"
)

// Maths is what a settings file means.
type Maths struct {
	// Seed and the designs fix every byte of the books.
	Seed  uint64
	Modes []Mode
	// Rules is what the page and the motion must know of the settings. Package
	// encoding/json writes it, for the page's shell.rules and for [stage.Take.Rules].
	Rules any
	// Rates are for a page that states how often something happens, which weighing changes. Each
	// counts in one round the times that it did, out of the times that it could have. The page gets
	// the rate over each weighed book, as a key of that mode. They are called from several goroutines.
	Rates map[string]func(events []byte) (times, outOf int)

	// The rest are seldom needed.

	// Restate returns the settings that a folder of these modes keeps in place of
	// the text that was loaded, as when Load fills in defaults that may change.
	Restate func(modes []string) []byte
	// OtherMode returns the Details of a mode that a folder of this game has and
	// the settings do not, such as a renamed one. Without it, or after an error, the page leaves that mode out.
	OtherMode func(name string, first book.Round) (map[string]any, error)

	rulesJSON   []byte
	reweighings []reweighing.Step
}

// Mode is one way to play.
type Mode struct {
	Design book.Design
	// Check holds a round to the game's rules: above all, that its events earn its payout. It is
	// called from several goroutines, with every round in "book verify", "book stats", audit
	// and export, and with a sample in serve and in "book generate", where a round has no ID yet.
	Check func(book.Round) error
	// Details are added to the mode's name, cost and odds, as the page gets them.
	Details map[string]any
}

// finish refuses what the page could not be told.
func (m *Maths) finish() (err error) {
	if len(m.Modes) == 0 {
		return errors.New("there are no modes")
	}
	for _, key := range manifestKeys {
		if m.Rates[key] != nil {
			return fmt.Errorf("the rate %q has the name of one of the shell's own figures", key)
		}
	}
	for _, mode := range m.Modes {
		for _, key := range manifestKeys {
			if _, taken := mode.Details[key]; taken {
				return fmt.Errorf("mode %s: the detail %q is the shell's own", mode.Design.Name, key)
			}
		}
	}
	if m.rulesJSON, err = json.Marshal(m.Rules); err != nil {
		return fmt.Errorf("the Rules cannot be given to the page: %w", err)
	}
	return nil
}

// resolve has the designs' groups select by the game's kinds.
func (m *Maths) resolve(kinds cli.Kinds) error {
	for i := range m.Modes {
		design := &m.Modes[i].Design
		design.Targets = slices.Clone(design.Targets)
		for j := range design.Targets {
			if err := kinds.Resolve(design.Name, &design.Targets[j]); err != nil {
				return fmt.Errorf("mode %s: %w", design.Name, err)
			}
		}
	}
	return nil
}

func (m Maths) find(name string) (Mode, bool) {
	i := slices.IndexFunc(m.Modes, func(mode Mode) bool { return strings.EqualFold(mode.Design.Name, name) })
	if i < 0 {
		return Mode{}, false
	}
	return m.Modes[i], true
}
