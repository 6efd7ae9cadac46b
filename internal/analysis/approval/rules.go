// Package approval says whether a book can be submitted to a platform, and how
// large a bet it would be allowed. The platform's rules change, so they are
// dated data, and this package only knows their measures.
package approval

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

const newestVersion = 2

//go:embed approval.toml
var defaultText string

// DefaultText returns the file of the default rules, which explains each key.
func DefaultText() []byte { return []byte(defaultText) }

// Rules is one platform's rules at one date.
type Rules struct {
	Version      int
	Source, AsOf string
	Rules        []Rule
	// Templates is the range of the bet templates' maximum bets, in dollars.
	Templates struct{ Least, Most float64 }
	// Ratings rise. Version 1 has none.
	Ratings []Rating
}

// Kind says what comes of breaking a rule.
type Kind string

// The kinds of rule.
const (
	Publishing Kind = "publishing" // the platform refuses the files
	Submission Kind = "submission" // it will not review the game
	Advice     Kind = "advice"     // a reviewer may ask about it
	Risk       Kind = "risk"       // the largest bet falls
)

func (k Kind) blocks() bool { return k == Publishing || k == Submission }

// Rule holds one measure within bounds.
type Rule struct {
	Name, Measure string
	Kind          Kind
	// Risk is version 1's only word on a rule's kind.
	Risk bool

	Least, Most, Below *float64
	// Places is the decimals to which a value is rounded before it is compared.
	Places *int
	// Wanted stands for bounds in advice that has no figure.
	Wanted string
	// Class groups risks, which count as one however many of them fail.
	Class string
	// Limits is a risk's Most for each rating.
	Limits []float64

	// What some measures need.
	From, FromCosts, Share, Step float64

	// slack is the share of a value by which it may pass Least or Most.
	slack float64
}

// Read reads a file of rules, or with no path the default ones.
func Read(path string) (rules Rules, err error) {
	text := DefaultText()
	if path != "" {
		text, err = textfile.Read(path, tomlfile.MaxBytes)
	}
	if err != nil {
		return rules, err
	}
	if err := tomlfile.Decode(text, &rules, newestVersion); err != nil {
		return rules, fmt.Errorf("%s: %w", path, err)
	}
	if len(rules.Rules) == 0 {
		return rules, fmt.Errorf("%s has no rules", path)
	}
	for i, rule := range rules.Rules {
		if rules.Version < newestVersion {
			rules.Rules[i], err = rule.upgraded()
		}
		if err := cmp.Or(err, rules.Rules[i].check(rules)); err != nil {
			return rules, fmt.Errorf("%s: rule %d, %.60q: %w", path, i+1, rule.Name, err)
		}
	}
	if err := rules.checkRatings(); err != nil {
		return rules, fmt.Errorf("%s: %w", path, err)
	}
	return rules, nil
}

// upgraded gives a rule of version 1 its meaning: it blocks unless it is a risk, and is met to within a billionth.
func (r Rule) upgraded() (Rule, error) {
	if r.Kind != "" || r.Class != "" || r.Wanted != "" || r.Places != nil || r.Limits != nil {
		return r, errors.New("kind, class, limits, places and wanted need version = 2")
	}
	r.Kind, r.slack = Submission, 1e-9
	if r.Risk {
		r.Kind, r.Risk = Risk, false
	}
	return r, nil
}

func (r Rule) check(rules Rules) error {
	const mostPlaces = 12
	measure, known := measures[r.Measure]
	switch {
	case !known:
		return fmt.Errorf("the measure %.40q is not one of %s", r.Measure, strings.Join(slices.Sorted(maps.Keys(measures)), ", "))
	case r.Risk:
		return errors.New(`in version 2, write kind = "risk" in place of risk = true`)
	case !slices.Contains([]Kind{Publishing, Submission, Advice, Risk}, r.Kind):
		return fmt.Errorf("its kind is %.40q, and must be publishing, submission, advice or risk", r.Kind)
	case r.Wanted != "" && (r.Kind != Advice || r.bounded()):
		return errors.New("wanted is only for advice that has no bounds")
	case r.Wanted == "" && !r.bounded():
		return errors.New("it needs least, most or below")
	case r.Kind != Risk && (r.Class != "" || r.Limits != nil):
		return errors.New("only a risk has a class or limits")
	case r.Limits != nil && (r.Most != nil || len(r.Limits) != len(rules.Ratings) || len(r.Limits) == 0):
		return fmt.Errorf("limits stands in place of most, and needs a figure for each of the %d ratings", len(rules.Ratings))
	case r.Places != nil && (*r.Places < 0 || *r.Places > mostPlaces):
		return fmt.Errorf("places must be from 0 to %d", mostPlaces)
	case r.Measure == "largestBet" && (r.Kind == Risk || len(rules.Ratings) == 0):
		return errors.New("the largest bet comes from the ratings and the risks, so it needs ratings and cannot be a risk")
	case slices.ContainsFunc(r.figures(), math.IsNaN):
		return errors.New("nan is not a figure")
	case measure.needs.given != nil && !measure.needs.given(r):
		return fmt.Errorf("its measure needs %s", measure.needs.keys)
	}
	return nil
}

func (r Rule) bounded() bool {
	return r.Least != nil || r.Most != nil || r.Below != nil || r.Limits != nil
}

func (r Rule) figures() []float64 {
	figures := append([]float64{r.From, r.FromCosts, r.Share, r.Step}, r.Limits...)
	for _, bound := range []*float64{r.Least, r.Most, r.Below} {
		if bound != nil {
			figures = append(figures, *bound)
		}
	}
	return figures
}

// at returns the rule as it stands at one of the ratings.
func (r Rule) at(rating int) Rule {
	if r.Limits != nil {
		r.Most = &r.Limits[rating]
	}
	return r
}

// class is the rule's own name if it has no other.
func (r Rule) class() string { return cmp.Or(r.Class, r.Name) }
