// Package survey finds whether the races that are shown give their results away by more than honest ones would.
//
// An honest race is a first try: no rehearsal has chosen it, and it is not cast.
package survey

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/downbeat/app"
	"example.com/downbeat/examples/race/internal/game"
	"example.com/downbeat/examples/race/internal/round"
)

// race is a sample of the audit's.
type race struct {
	game.Summary
	chance     float64 // with which its mode draws it
	backedLane int
}

// racesOf reads the samples. A first try has no colours, so its backed marble is
// the one that ends where the book says. The luck of a small sample of the book then falls on both alike.
func racesOf(shownSamples, firstTries []app.Sample) (shown, honest []race) {
	for i, sample := range shownSamples {
		cast, first := sample.Summary.(game.Summary), firstTries[i].Summary.(game.Summary)
		if !cast.Finished { // it was never cast, and the audit has failed it already
			continue
		}
		lane, honestLane := slices.Index(cast.Colours[:], round.Backed(sample.Mode)), -1
		if lane >= 0 { // a renamed mode may back no colour
			honestLane = int(first.AtEnd[cast.AtEnd.Of(lane)])
		}
		shown, honest = append(shown, race{cast, sample.Chance, lane}), append(honest, race{first, sample.Chance, honestLane})
	}
	return shown, honest
}

// clue is something that a player can see of each marble before the end.
type clue struct {
	heading, noun string
	// lanes returns the lane that has each of the clue's eight values.
	lanes func(race) game.Places
}

func clues() []clue {
	return []clue{
		{"Chances by lane", "lane", func(race) game.Places { return game.Places{0, 1, 2, 3, 4, 5, 6, 7} }},
		{"Chances by place at a third of the way", "place", func(r race) game.Places { return r.AtThird }},
		{"Chances by place at half of the way", "place", func(r race) game.Places { return r.AtHalf }},
	}
}

// Compare is the game's [app.Game.Survey].
func Compare(shownSamples, firstTries []app.Sample) []app.Finding {
	shown, honest := racesOf(shownSamples, firstTries)
	if len(shown) == 0 {
		return nil
	}
	findings := []app.Finding{preface(shown)}
	for _, c := range clues() {
		findings = append(findings, c.compare(shown, honest))
	}
	return append(findings, coloursInLanes(shown))
}

func preface(shown []race) app.Finding {
	const even = 1.0 / round.Marbles
	var all share
	for _, r := range shown {
		all.add(r.chance, false)
	}
	return app.Finding{Heading: "What gives a result away", Notes: []string{
		"Each figure is a chance in %, weighted by the book's, with its distance from the honest one in standard errors.",
		fmt.Sprintf("One fails at %v standard errors, which with %d races is about %.1f points on a chance of 1 in 8, or %.1f if backed.",
			mostErrors, len(shown), 100*noticeableGap(even, all.size()), 100*noticeableGap(even, even*all.size())),
		`"Backed" counts only the player's own marble. "Honest" is the same figure over first tries, which no rehearsal has chosen.`,
	}}
}

// question asks how often a marble with some value of a clue ends within some places.
type question struct {
	column, marble, result string
	places                 int
	backedOnly             bool
}

func questions() []question {
	return []question{
		{"Wins", "The marble", "wins", 1, false},
		{"Backed", "A backed marble", "wins", 1, true},
		{"Top three", "The marble", "is in the top three", 3, false},
		{"Backed", "A backed marble", "is in the top three", 3, true},
	}
}

func (c clue) compare(shown, honest []race) app.Finding {
	finding := app.Finding{Heading: c.heading, Table: [][]string{{c.noun}}}
	for _, q := range questions() {
		finding.Table[0] = append(finding.Table[0], q.column, "honest")
	}
	for value := range round.Marbles {
		row := []string{strconv.Itoa(value + 1)}
		for _, q := range questions() {
			got, expected := c.answer(q, value, shown), c.answer(q, value, honest)
			errors := got.errorsFromShare(expected)
			row = append(row, got.beside(errors), expected.String())
			if tooFar(errors) {
				finding.Faults = append(finding.Faults, fmt.Sprintf("%s in %s %d %s in %v%% of races, and in %v%% of honest ones.",
					q.marble, c.noun, value+1, q.result, got, expected))
			}
		}
		finding.Table = append(finding.Table, row)
	}
	return finding
}

func (c clue) answer(q question, value int, races []race) (succeeds share) {
	for _, r := range races {
		lanes := c.lanes(r)
		gotSoFar, lane := lanes != game.Places{}, int(lanes[value])
		if gotSoFar && (lane == r.backedLane || !q.backedOnly) {
			succeeds.add(r.chance, r.AtEnd.Of(lane) < q.places)
		}
	}
	return succeeds
}

// coloursInLanes holds each colour, and the backed marble, to an even share of the lanes.
func coloursInLanes(shown []race) app.Finding {
	finding := app.Finding{
		Heading: "Starts in each lane", Notes: []string{"An honest draw gives 12.5 to each."}, Table: [][]string{{"lane"}},
	}
	for lane := range round.Marbles {
		finding.Table[0] = append(finding.Table[0], strconv.Itoa(lane+1))
	}
	addRow := func(name string, startsIn func(r race, lane int) bool) {
		row := []string{name}
		for lane := range round.Marbles {
			var starts share
			for _, r := range shown {
				starts.add(r.chance, startsIn(r, lane))
			}
			errors := starts.errorsFromChance(1.0 / round.Marbles)
			row = append(row, starts.beside(errors))
			if tooFar(errors) {
				finding.Faults = append(finding.Faults, fmt.Sprintf("The %s marble starts in lane %d in %v%% of races.", name, lane+1, starts))
			}
		}
		finding.Table = append(finding.Table, row)
	}
	for _, colour := range round.Colours() {
		addRow(colour, func(r race, lane int) bool { return r.Colours[lane] == colour })
	}
	addRow("backed", func(r race, lane int) bool { return r.backedLane == lane })
	return finding
}
