// Package approval holds a book to a platform's rules for its maths. The rules
// change, so they are dated data, and this package only knows their measures.
package approval

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

//go:embed approval.toml
var defaultText string

// DefaultText returns the file of the default rules, which explains each key.
func DefaultText() []byte { return []byte(defaultText) }

// Rules is one platform's rules at one date.
type Rules struct {
	Version      int
	Source, AsOf string
	Rules        []Rule
}

// Rule holds one measure within bounds.
type Rule struct {
	Name, Measure      string
	Risk               bool
	Least, Most, Below *float64
	// What some measures need.
	From, FromCosts, Share, Step float64
}

// Read reads a file of rules, or with no path the default ones.
func Read(path string) (rules Rules, err error) {
	text := DefaultText()
	if path != "" {
		if text, err = textfile.Read(path, tomlfile.MaxBytes); err != nil {
			return rules, err
		}
	}
	if err := tomlfile.Decode(text, &rules, 1); err != nil {
		return rules, fmt.Errorf("%s: %w", path, err)
	}
	if len(rules.Rules) == 0 {
		return rules, fmt.Errorf("%s has no rules", path)
	}
	for i, rule := range rules.Rules {
		if err := rule.check(); err != nil {
			return rules, fmt.Errorf("%s: rule %d, %.60q: %w", path, i+1, rule.Name, err)
		}
	}
	return rules, nil
}

func (r Rule) check() error {
	measure, known := measures[r.Measure]
	switch {
	case !known:
		return fmt.Errorf("the measure %.40q is not one of %s", r.Measure, strings.Join(slices.Sorted(maps.Keys(measures)), ", "))
	case r.Least == nil && r.Most == nil && r.Below == nil:
		return errors.New("it needs least, most or below")
	case measure.needs != "" && !measure.given(r):
		return fmt.Errorf("its measure needs %s", measure.needs)
	}
	return nil
}

// Verdict is a rule's value for one mode, or for the whole book.
type Verdict struct {
	Mode   int // its position, or WholeBook
	Value  float64
	Passes bool
}

// WholeBook stands for the mode in a verdict that is on all of them together.
const WholeBook = -1

// Judge returns the rule's verdicts on a book.
func (r Rule) Judge(modes []book.Stats) []Verdict {
	measure := measures[r.Measure]
	if measure.ofBook != nil {
		return []Verdict{r.verdict(WholeBook, measure.ofBook(modes))}
	}
	var verdicts []Verdict
	for i, mode := range modes {
		verdicts = append(verdicts, r.verdict(i, measure.ofMode(mode, r)))
	}
	return verdicts
}

func (r Rule) verdict(mode int, value float64) Verdict {
	slack := 1e-9 * math.Abs(value) // whole weights meet a bound only so closely
	fails := r.Least != nil && value+slack < *r.Least || r.Most != nil && value-slack > *r.Most || r.Below != nil && value >= *r.Below
	return Verdict{mode, value, !fails}
}

// Wanted describes the rule's bounds.
func (r Rule) Wanted() string {
	var bounds []string
	for i, bound := range []*float64{r.Least, r.Most, r.Below} {
		if bound != nil {
			bounds = append(bounds, [...]string{"at least ", "at most ", "below "}[i]+r.Show(*bound))
		}
	}
	return strings.Join(bounds, ", ")
}

// Show returns a value of the rule's measure, with its unit.
func (r Rule) Show(value float64) string { return measures[r.Measure].show(value) }
