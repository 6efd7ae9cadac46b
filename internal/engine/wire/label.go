package wire

import (
	"fmt"
	"strings"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/sim"
)

// Label names a game and the schemas of its four types.
type Label struct {
	Game    string
	Schemas [4]uint64
}

// LabelOf returns a game's label, or the reason why its types have none.
func LabelOf[Setup, State any, Input, Pulse comparable](game sim.Game[Setup, State, Input, Pulse]) (label Label, err error) {
	label.Game = game.Name
	for i, schema := range []func() (uint64, error){schemaOf[Setup], schemaOf[State], schemaOf[Input], schemaOf[Pulse]} {
		if label.Schemas[i], err = schema(); err != nil {
			return Label{}, err
		}
	}
	return label, nil
}

func schemaOf[T any]() (uint64, error) {
	s, err := schema.For[T]()
	if err != nil {
		return 0, err
	}
	return s.Hash(), nil
}

// Mismatch says how a label is not the wanted one, in words that follow "it is of", or returns "".
func (l Label) Mismatch(wanted Label) string {
	if l.Game != wanted.Game {
		return fmt.Sprintf("another game: %.64q, not %.64q", l.Game, wanted.Game)
	}
	var changed []string
	for i, name := range []string{"Setup", "State", "Input", "Pulse"} {
		if l.Schemas[i] != wanted.Schemas[i] {
			changed = append(changed, name)
		}
	}
	if changed == nil {
		return ""
	}
	return fmt.Sprintf("another schema: the fields of %s differ in that version of %.64q", strings.Join(changed, " and "), l.Game)
}

// SettingsDiff lists the fields in which two setups differ, as in "Gravity 9 != 10", or returns "".
func SettingsDiff[Setup any](a, b *Setup) string { return SettingsDiffIn(nil, a, b) }

// SettingsDiffIn is [SettingsDiff] of the fields that a former version had.
func SettingsDiffIn[Setup any](view schema.View, a, b *Setup) string {
	const mostListed = 8
	var fields []string
	view.Diff("", a, b, func(path, a, b string) {
		if len(fields) < mostListed {
			fields = append(fields, fmt.Sprintf("%s %.100s != %.100s", strings.TrimPrefix(path, "."), a, b))
		}
	})
	return strings.Join(fields, ", ")
}
