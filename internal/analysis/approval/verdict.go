package approval

import (
	"context"
	"math"
	"math/big"
	"path/filepath"
	"slices"

	"example.com/downbeat/book"
)

// Folder is the books to be judged.
type Folder struct {
	Dir string
	// Index is all of its modes, and Chosen those to be read.
	Index, Chosen book.Index
	// CheckOf, if set, returns the game's own check of a mode's rounds, or nil.
	CheckOf func(book.Mode) func(book.Round) error
	// Watch, if set, is given each mode's table, and returns a function to be given
	// its rounds, from several goroutines. So a report need not read them again.
	Watch func(book.Mode, []book.Row) func(book.Round)
	// Progress, if set, is told of each batch of rounds read.
	Progress func(rounds int)
}

// Verdict is a book's standing under some rules.
type Verdict struct {
	rules    Rules
	dir      string
	index    book.Index
	modes    []mode // those that were read
	oddFiles flaws
	bets     []bet    // for each rating
	rulings  []ruling // for each rule
}

// Judge reads the chosen modes' tables and events. Events that are not sound are part
// of the verdict. A table that cannot be read is an error, as it leaves nothing to measure.
func (r Rules) Judge(ctx context.Context, folder Folder) (Verdict, error) {
	v := Verdict{rules: r, dir: folder.Dir, index: folder.Index}
	for _, files := range folder.Chosen {
		options := book.VerifyOptions{Progress: folder.Progress}
		if folder.CheckOf != nil {
			options.Check = folder.CheckOf(files)
		}
		m, err := readMode(ctx, files, options, folder.Watch)
		if err != nil {
			return Verdict{}, err
		}
		v.modes = append(v.modes, m)
	}
	v.oddFiles = oddFiles(filepath.Join(folder.Dir, "index.json"), folder.Chosen)
	for rating := range r.Ratings { // first, since a rule may be on the largest bet
		v.bets = append(v.bets, v.betAt(rating))
	}
	for _, rule := range r.Rules {
		v.rulings = append(v.rulings, v.judge(rule).at(len(r.Ratings)-1))
	}
	return v, nil
}

// Blocked reports whether what was read is unsound, or breaks a rule of publishing or submission.
func (v Verdict) Blocked() bool { return len(v.faults()) > 0 || len(v.blockers()) > 0 }

// Sound reports whether a mode was read, and its files have no fault.
func (v Verdict) Sound(files book.Mode) bool {
	return slices.ContainsFunc(v.modes, func(m mode) bool { return m.files == files && m.faults == nil })
}

func (v Verdict) faults() (faults []error) {
	for _, m := range v.modes {
		faults = append(faults, m.faults...)
	}
	return faults
}

func (v Verdict) blockers() []ruling {
	return slices.DeleteFunc(slices.Clone(v.rulings), func(r ruling) bool { return !r.Kind.blocks() || len(r.breaches()) == 0 })
}

// unread returns the names of the modes that were not chosen.
func (v Verdict) unread() []string {
	names := []string{}
	for _, files := range v.index {
		if !slices.ContainsFunc(v.modes, func(m mode) bool { return m.files == files }) {
			names = append(names, files.Name)
		}
	}
	return names
}

// ruling is a rule with its values. It has none if what the rule needs was not read.
type ruling struct {
	Rule
	findings []finding
	// incomplete is set if a mode that was chosen could not be measured.
	incomplete bool
}

// finding is a rule's value for one mode, or with no mode for the whole book.
type finding struct {
	mode  string
	value *big.Rat
	// where points to the first flaw, if the measure counts flaws.
	where string
}

func (v Verdict) judge(rule Rule) ruling {
	r, measure := ruling{Rule: rule}, measures[rule.Measure]
	switch {
	case measure.ofBook != nil:
		r.add(finding{value: measure.ofBook(v)})
	case measure.flawsOfBook != nil:
		r.add(measure.flawsOfBook(v).finding(""))
	case measure.ofMode != nil:
		for _, m := range v.modes {
			r.add(finding{mode: m.files.Name, value: measure.ofMode(m, rule)})
		}
	default:
		for _, m := range v.modes {
			r.add(measure.flawsOfMode(m, rule).finding(m.files.Name))
		}
	}
	return r
}

func (r *ruling) add(f finding) {
	if f.value == nil {
		r.incomplete = true
		return
	}
	r.findings = append(r.findings, f)
}

func (f *flaws) finding(mode string) finding {
	switch {
	case f == nil:
		return finding{}
	case f.count == 0:
		return finding{mode: mode, value: whole(0)}
	}
	return finding{mode, whole(f.count), f.first.Error()}
}

func (r ruling) at(rating int) ruling {
	r.Rule = r.Rule.at(rating)
	return r
}

func (r ruling) breaches() []finding { return slices.DeleteFunc(slices.Clone(r.findings), r.allows) }

// compared returns the value that meets the bounds. It becomes a float only
// after all arithmetic, so a value that is exactly on a bound is equal to it.
func (r Rule) compared(f finding) float64 {
	if r.Places == nil {
		return float(f.value)
	}
	rounded, _ := new(big.Rat).SetString(f.value.FloatString(*r.Places)) // halves go away from zero
	return float(rounded)
}

func (r Rule) allows(f finding) bool {
	value := r.compared(f)
	slack := r.slack * math.Abs(value)
	return (r.Least == nil || value+slack >= *r.Least) &&
		(r.Most == nil || value-slack <= *r.Most) &&
		(r.Below == nil || value < *r.Below)
}
