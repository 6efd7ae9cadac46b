package book

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"example.com/downbeat/internal/support/rawjson"
)

// Group is some of a mode's rounds, such as those with free games, and what is wanted of them.
// A round is in it if all of the selectors that are set hold.
type Group struct {
	Name string

	// Key selects rounds with these values at their top level: text, numbers or booleans.
	Key map[string]any
	// Event selects rounds with an event whose "type" is this.
	Event string
	// Payout selects rounds by what they pay, in multiples of the bet.
	Payout Range
	// Kind selects the wins of one of the game's own kinds. Package app knows those, and sets Where to match.
	Kind string
	// Where selects any others. It is called from several goroutines, and must not keep the round's bytes.
	Where func(Round) bool `toml:"-"`

	// Chance is that of drawing any of the rounds. At 0 they all lose their weight.
	Chance Range
	// RTP is their part of the mode's.
	RTP Range
}

// Selector returns the test of whether a round is in the group. Several goroutines may use it.
func (g Group) Selector() (func(Round) bool, error) {
	if err := cmp.Or(g.checkSelectors(), g.checkKind()); err != nil {
		return nil, err
	}
	s := newSieve(Targets{Groups: []Group{g}})
	return func(round Round) bool { return s.labelOf(round).groups != 0 }, nil
}

func (g Group) checkSelectors() error {
	if len(g.Key) == 0 && g.Event == "" && g.Payout == (Range{}) && g.Kind == "" && g.Where == nil {
		return errors.New("it needs a key, an event, a payout or a kind to select its rounds by")
	}
	for _, key := range slices.Sorted(maps.Keys(g.Key)) {
		if literalOf(g.Key[key]) == nil {
			return fmt.Errorf("the key %.60q must be given text, a number, true or false", key)
		}
	}
	return checkRange("payout", g.Payout, 0)
}

func (g Group) checkKind() error {
	if g.Kind != "" && g.Where == nil {
		return fmt.Errorf("the group %q selects by kind, and nothing here sorts these rounds into kinds: use their own game's program", g.Name)
	}
	return nil
}

// literalOf returns a key's value as JSON, or nil for a value that is not a plain one.
func literalOf(value any) rawjson.Value {
	text, _ := json.Marshal(value) // what has no JSON has no text
	switch literal := rawjson.Value(text); literal.Type() {
	case jx.String, jx.Number, jx.Bool:
		return literal
	default:
		return nil
	}
}

// selectors describes them, for a message.
func (g Group) selectors() string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(g.Key)) {
		parts = append(parts, fmt.Sprintf("%.60q: %.60s at its top level", key, literalOf(g.Key[key])))
	}
	if g.Event != "" {
		parts = append(parts, fmt.Sprintf("an event of the type %.60q", g.Event))
	}
	if g.Payout != (Range{}) {
		parts = append(parts, fmt.Sprintf("a payout of %s times the bet", g.Payout))
	}
	if g.Kind != "" {
		parts = append(parts, fmt.Sprintf("a win of the kind %.60q", g.Kind))
	} else if g.Where != nil {
		parts = append(parts, "what the game selects it by")
	}
	return strings.Join(parts, " and ")
}
