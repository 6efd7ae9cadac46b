package approval

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/downbeat/internal/analysis/report"
)

// Headline is the verdict in one line.
func (v Verdict) Headline() string {
	standing, tense := "Can be submitted.", "is"
	if v.Blocked() {
		standing, tense = "Blocked from submission: "+shortList(v.causes(), "; ")+".", "would be"
	} else if len(v.unread()) > 0 {
		standing = fmt.Sprintf("No verdict on the whole book: %d of its %d modes read, with no blocker.", len(v.modes), len(v.index))
	}
	if len(v.unread()) > 0 {
		tense += " at most"
	}
	if len(v.bets) == 0 {
		return standing + " These rules do not give the largest bet."
	}
	var bets []string
	for _, b := range v.bets {
		bets = append(bets, b.amount()+" at "+stars(b.stars))
	}
	return fmt.Sprintf("%s The largest bet %s %s.", standing, tense, strings.Join(bets, " and "))
}

func (v Verdict) causes() []string {
	causes := []string{}
	if len(v.faults()) > 0 {
		causes = append(causes, "The files are not sound")
	}
	for _, r := range v.blockers() {
		causes = append(causes, r.Name)
	}
	return causes
}

// Grounds follows the headline with what was read, and with whatever blocks the book.
func (v Verdict) Grounds() []report.Section {
	sections := []report.Section{{Notes: v.coverage()}}
	if v.Blocked() {
		sections = append(sections, report.Section{Heading: "What blocks it", Notes: v.obstacles()})
	}
	return sections
}

func (v Verdict) coverage() []string {
	rounds, replayed := 0, 0
	for _, m := range v.modes {
		rounds += m.rounds
		if m.replayed {
			replayed++
		}
	}
	how := "as files only"
	if replayed == len(v.modes) {
		how = "as files and against the game's rules"
	} else if replayed > 0 {
		how = fmt.Sprintf("as files, and in %d of the modes against the game's rules", replayed)
	}
	notes := []string{fmt.Sprintf("Covers %d of %d modes of %s, with %s rounds. Tables and events were checked %s.",
		len(v.modes), len(v.index), v.dir, report.Number(float64(rounds)), how)}
	if unread := v.unread(); len(unread) > 0 {
		notes = append(notes, "Not read, but for their costs: "+strings.Join(unread, ", ")+". They may block the book or lower its bet.")
	}
	if v.rules.Version < newestVersion {
		notes = append(notes, "A rules file of version 1 has no advice, and no rule on how the files are written.")
	}
	source := cmp.Or(v.rules.Source, "an unnamed source") + ", as of " + cmp.Or(v.rules.AsOf, "an unknown date")
	return append(notes, "The rules are from "+source+". They judge the maths only, and approval is the platform's to give.")
}

func (v Verdict) obstacles() (notes []string) {
	const faultsShown = 3 // of each mode
	for _, m := range v.modes {
		for _, fault := range m.faults[:min(len(m.faults), faultsShown)] {
			notes = append(notes, "Not sound: "+fault.Error())
		}
		if len(m.faults) > faultsShown {
			notes = append(notes, fmt.Sprintf(`Not sound: %s has more faults, which "book verify" lists`, m.files.Name))
		}
	}
	for _, r := range v.blockers() {
		breaches := r.breaches()
		note := fmt.Sprintf("%s: %s%s, and must be %s", r.Name, r.values(breaches), inModes(breaches), r.wanted())
		if breaches[0].where != "" {
			note += ". Downbeat reads such files, and the platform will not. See " + breaches[0].where
		}
		notes = append(notes, note)
	}
	return notes
}

// Tables gives each rule a line, under its kind, with the range of its values over the modes.
func (v Verdict) Tables() []report.Section {
	sections := []report.Section{
		v.table(Publishing, "Publishing: the platform refuses files that break these"),
		v.table(Submission, "Submission: a game that breaks these is not reviewed"),
		v.riskTable(),
		v.table(Advice, "Advice: reviewers judge these, and none blocks a book"),
	}
	return slices.DeleteFunc(sections, func(s report.Section) bool { return s.Rows == nil })
}

func (v Verdict) table(kind Kind, heading string) report.Section {
	section := report.Section{Heading: heading, Columns: []string{"Rule", "Wanted", "Value", "Standing"}}
	for _, r := range v.rulings {
		if r.Kind == kind {
			section.Rows = append(section.Rows, report.Row{
				Cells: []string{r.Name, r.wanted(), r.values(r.findings), r.standing()},
				Fails: kind.blocks() && len(r.breaches()) > 0,
			})
		}
	}
	return section
}

func (v Verdict) riskTable() report.Section {
	const heading = "Risk: these lower the largest bet"
	if len(v.bets) == 0 {
		return v.table(Risk, heading)
	}
	section := report.Section{Heading: heading, Columns: []string{"Class", "Rule", "Value"}}
	for _, b := range v.bets {
		section.Columns = append(section.Columns, "At "+stars(b.stars))
		section.Notes = append(section.Notes, b.explained())
	}
	for _, r := range v.rulings {
		if r.Kind != Risk {
			continue
		}
		cells := []string{r.class(), r.Name, r.values(r.findings)}
		for rating := range v.bets {
			cells = append(cells, r.at(rating).wanted()+": "+r.at(rating).standing())
		}
		section.Rows = append(section.Rows, report.Row{Cells: cells})
	}
	return section
}

func (b bet) amount() string {
	if !b.fits {
		return "none (no template fits)"
	}
	return dollars(float(b.largest))
}

func (b bet) explained() string {
	classes := "every class is within its limits"
	if len(b.failed) == 1 {
		classes = "1 class fails (" + b.failed[0] + ")"
	} else if len(b.failed) > 1 {
		classes = fmt.Sprintf("%d classes fail (%s)", len(b.failed), strings.Join(b.failed, ", "))
	}
	sentence := fmt.Sprintf("At %s %s, and the caps allow a bet of %s", stars(b.stars), classes, dollars(float(b.largest)))
	if !b.fits {
		return sentence + ", which is below every bet template."
	}
	return sentence + "."
}

func (r ruling) standing() string {
	breaches := r.breaches()
	switch {
	case len(breaches) == 0 && r.incomplete:
		return "not read"
	case !r.bounded():
		return "yours to judge"
	case len(breaches) == 0:
		return "met"
	case r.Kind.blocks():
		return "BLOCKS" + inModes(breaches)
	case r.Kind == Risk:
		return "not met" + inModes(breaches)
	case breaches[0].where != "":
		return "worth a look: " + breaches[0].where
	}
	return "worth a look" + inModes(breaches)
}

// wanted describes the rule's bounds.
func (r Rule) wanted() string {
	var bounds []string
	for i, bound := range []*float64{r.Least, r.Most, r.Below} {
		if bound != nil {
			bounds = append(bounds, [...]string{"at least ", "at most ", "below "}[i]+measures[r.Measure].show(*bound))
		}
	}
	return cmp.Or(r.Wanted, strings.Join(bounds, ", "))
}

// values shows the range of some findings, with their unit.
func (r Rule) values(findings []finding) string {
	if len(findings) == 0 {
		return "-"
	}
	byValue := func(a, b finding) int { return a.value.Cmp(b.value) }
	ends := []string{r.show(slices.MinFunc(findings, byValue)), r.show(slices.MaxFunc(findings, byValue))}
	return strings.Join(slices.Compact(ends), " to ")
}

// show tells a value from a bound with the same digits, where the difference decides the rule.
func (r Rule) show(f finding) string {
	show, value := measures[r.Measure].show, r.compared(f)
	for _, bound := range []*float64{r.Least, r.Most} {
		if bound != nil && !r.allows(f) && value != *bound && show(value) == show(*bound) {
			return "just past " + show(value)
		}
	}
	if r.Below != nil && value < *r.Below && show(value) == show(*r.Below) {
		return "just under " + show(value)
	}
	return show(value)
}

func inModes(findings []finding) string {
	if findings[0].mode == "" {
		return ""
	}
	var names []string
	for _, f := range findings {
		names = append(names, f.mode)
	}
	return " in " + shortList(names, ", ")
}

// shortList keeps a line short. The JSON has every item.
func shortList(items []string, separator string) string {
	const shown = 2
	if len(items) > shown+1 {
		items = append(items[:shown:shown], fmt.Sprintf("and %d more", len(items)-shown))
	}
	return strings.Join(items, separator)
}

func stars(count int) string {
	words := map[int]string{1: "one star", 2: "two stars", 3: "three stars"}
	return cmp.Or(words[count], strconv.Itoa(count)+" stars")
}
