// Package survey finds whether the races that are shown give their results away by more than honest ones would.
//
// An honest race is a first try: no rehearsal has chosen it, and its colours are ignored.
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

func racesOf(samples []app.Sample) []race {
	races := make([]race, len(samples))
	for i, sample := range samples {
		summary := sample.Summary.(game.Summary)
		races[i] = race{summary, sample.Chance, slices.Index(summary.Colours[:], round.Backed(sample.Mode))}
	}
	return races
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
	shown, honest := racesOf(shownSamples), racesOf(firstTries)
	findings := []app.Finding{preface(shown)}
	for _, c := range clues() {
		findings = append(findings, c.compare(shown, honest))
	}
	return append(findings, coloursInLanes(shown))
}

func preface(shown []race) app.Finding {
	var all share
	for _, r := range shown {
		all.add(r.chance, false)
	}
	return app.Finding{Heading: "What gives a result away", Notes: []string{
		"Each figure is a chance in %, weighted by the book's, with its distance from the honest one in standard errors.",
		fmt.Sprintf("One fails at %v standard errors, which with %d races is about %.1f points on a chance of 1 in 8.",
			mostErrors, len(shown), 100*noticeableGap(1.0/round.Marbles, all.size())),
		`"Honest" is of first tries, "shown" of any marble in the races that are shown, and "backed" of the player's own.`,
	}}
}

func (c clue) compare(shown, honest []race) app.Finding {
	finding := app.Finding{Heading: c.heading, Table: [][]string{
		{c.noun, "Wins: honest", "shown", "backed", "Top three: honest", "shown", "backed"},
	}}
	for value := range round.Marbles {
		row := []string{strconv.Itoa(value + 1)}
		for _, result := range []struct {
			verb   string
			places int
		}{{"wins", 1}, {"is in the top three", 3}} {
			expected, _ := c.chances(honest, value, result.places)
			anyMarble, backed := c.chances(shown, value, result.places)
			row = append(row, expected.String())
			for i, got := range []share{anyMarble, backed} {
				errors := got.errorsFromShare(expected)
				row = append(row, got.beside(errors))
				if tooFar(errors) {
					finding.Faults = append(finding.Faults, fmt.Sprintf("%s in %s %d %s in %v%% of races, and in %v%% of honest ones.",
						[...]string{"The marble", "A backed marble"}[i], c.noun, value+1, result.verb, got, expected))
				}
			}
		}
		finding.Table = append(finding.Table, row)
	}
	return finding
}

// chances returns how often the marble with one of the clue's values ends within some places, and how often if it is backed.
func (c clue) chances(races []race, value, places int) (anyMarble, backed share) {
	for _, r := range races {
		lanes := c.lanes(r)
		if lanes == (game.Places{}) { // the race never got so far
			continue
		}
		lane := int(lanes[value])
		succeeds := r.AtEnd.Of(lane) < places
		anyMarble.add(r.chance, succeeds)
		if lane == r.backedLane {
			backed.add(r.chance, succeeds)
		}
	}
	return anyMarble, backed
}

// coloursInLanes holds each colour, and the backed marble, to an even share of the lanes.
func coloursInLanes(shown []race) app.Finding {
	finding := app.Finding{Heading: "Starts in each lane", Notes: []string{"An honest draw gives 12.5 to each."}, Table: [][]string{{"lane"}}}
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
