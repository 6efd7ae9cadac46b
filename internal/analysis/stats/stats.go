// Package stats explains any game's books: their figures beside their design
// and targets, how two of them differ, and the rounds worth looking at.
package stats

import (
	"fmt"
	"math"

	"example.com/downbeat/book"
)

// Book is the figures of some modes.
type Book []Mode

// Mode is the figures of one. [Describe] gives those of its table, and a [Census] the rest.
type Mode struct {
	book.Stats
	Name string

	// Kinds is its wins by kind, likeliest first. KindName is what the game calls a kind.
	Kinds    []Part
	KindName string
	Bands    []Band
	Groups   []Group
	// Goals are the targets of the mode as a whole.
	Goals []Goal
	Built *Built

	weight    uint64 // of all its rounds
	byPayout  map[book.Multiple]tally
	riskStars int
}

// Describe reads the modes' tables.
func Describe(modes book.Index) (Book, error) {
	var described Book
	for _, mode := range modes {
		rows, err := mode.ReadTable()
		if err != nil {
			return nil, err
		}
		described = append(described, describe(mode, rows))
	}
	return described, nil
}

func describe(files book.Mode, rows []book.Row) Mode {
	m := Mode{Stats: book.Describe(rows, files.Cost), Name: files.Name, byPayout: map[book.Multiple]tally{}}
	for _, row := range rows {
		m.weight += row.Weight
		m.byPayout[row.Payout] = m.byPayout[row.Payout].plus(tallyOf(row))
	}
	return m
}

// neverDrawn counts the rounds with no weight.
func (m Mode) neverDrawn() int { return m.Rounds - m.tallyIn(allPayouts).rounds }

// payoutRange is a line of the table of payouts, and a bin of the histogram.
type payoutRange struct {
	name string
	span
}

// rangesUpTo gives losses, wins under 1x, and each doubling from there.
func rangesUpTo(maxWin book.Multiple) []payoutRange {
	ranges := []payoutRange{{"0x", span{0, 0}}, {"under 1x", span{1, 99}}}
	for least := book.Multiple(100); least <= maxWin; least *= 2 {
		if least > maxWin/2 {
			return append(ranges, payoutRange{fmt.Sprintf("%vx and up", least), span{least, math.MaxUint64}})
		}
		ranges = append(ranges, payoutRange{fmt.Sprintf("%vx to under %vx", least, 2*least), span{least, 2*least - 1}})
	}
	return ranges
}

// Ranges divides the mode by its payouts.
func (m Mode) Ranges() []Part { return m.partsIn(rangesUpTo(m.MaxWin().Payout)) }

func (m Mode) partsIn(ranges []payoutRange) []Part {
	var parts []Part
	for _, r := range ranges {
		parts = append(parts, m.part(r.name, m.tallyIn(r.span)))
	}
	return parts
}
