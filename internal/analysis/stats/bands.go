package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
)

// Band is the rounds that pay within a band of the design, with the chance that it was given there.
type Band struct {
	Part
	Designed float64 `json:"designedProbability"`

	span
}

// inNoBand names the rounds that the settings could not have built.
const inNoBand = "in no band"

// bands joins those that overlap, as a payout does not show which of them built it.
func (m Mode) bands(designed []book.Band) []Band {
	var bands []Band
	var total float64
	for _, band := range slices.SortedFunc(slices.Values(designed), func(a, b book.Band) int { return cmp.Compare(a.Min, b.Min) }) {
		if len(bands) == 0 || band.Min > bands[len(bands)-1].most {
			bands = append(bands, Band{span: span{least: band.Min}})
		}
		last := &bands[len(bands)-1]
		last.most = max(last.most, band.Max)
		last.Designed += float64(band.Chance)
		total += float64(band.Chance)
	}
	var outside tally
	for _, outcome := range m.Outcomes {
		if !slices.ContainsFunc(bands, func(b Band) bool { return b.least <= outcome.Payout && outcome.Payout <= b.most }) {
			outside = outside.plus(m.byPayout[outcome.Payout])
		}
	}
	for i, band := range bands {
		name := fmt.Sprintf("%vx to %vx", band.least, band.most)
		if band.least == band.most {
			name = times(band.least)
		}
		bands[i].Part, bands[i].Designed = m.part(name, m.tallyIn(band.span)), band.Designed/total
	}
	if bands != nil && outside.rounds > 0 {
		bands = append(bands, Band{Part: m.part(inNoBand, outside)})
	}
	return bands
}

// drift is how far weighing moved the band: the same for a half as for a double.
func (b Band) drift() float64 { return math.Abs(math.Log(b.Chance / b.Designed)) }

var bandColumns = []string{"Band", "Designed", "Weighed", "Change", "RTP"}

func (b Band) cells() []string {
	change := report.Change(b.Designed, b.Chance)
	return []string{b.Name, report.Percent(b.Designed), report.Percent(b.Chance), change, report.Percent(b.RTP)}
}

func (m Mode) bandsTable() report.Section {
	section := report.Section{Heading: "Designed and weighed chances", Columns: bandColumns}
	for _, band := range m.Bands {
		section.Add(band.cells()...)
	}
	return section
}

func (b Book) furthestBands() report.Section {
	section := report.Section{
		Heading: "Designed and weighed chances: the band that moved furthest in each mode",
		Columns: append([]string{"Mode"}, bandColumns...),
	}
	for _, m := range b {
		if m.Bands != nil {
			band := slices.MaxFunc(m.Bands, func(a, b Band) int { return cmp.Compare(a.drift(), b.drift()) })
			section.Add(append([]string{m.Name}, band.cells()...)...)
		}
	}
	return section
}
