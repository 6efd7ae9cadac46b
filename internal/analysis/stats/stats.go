// Package stats explains any game's books: their figures, their standing under
// approval rules, and the rounds worth looking at.
package stats

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/downbeat/book"
)

// Book is the figures of some modes.
type Book []Mode

// Mode is the figures of one.
type Mode struct {
	book.Stats
	Name string
	// Kinds is its wins by kind, once [Book.SortWins] has found any.
	Kinds []Part

	files book.Mode
}

// Part is some of a mode's rounds.
type Part struct {
	Name   string  `json:"name"`
	Rounds int     `json:"rounds"`
	Chance float64 `json:"probability"`
	RTP    float64 `json:"rtp"`
}

// Describe reads the modes' tables.
func Describe(modes book.Index) (Book, error) {
	var described Book
	for _, mode := range modes {
		rows, err := mode.ReadTable()
		if err != nil {
			return nil, err
		}
		described = append(described, Mode{Stats: book.Describe(rows, mode.Cost), Name: mode.Name, files: mode})
	}
	return described, nil
}

// Ranges divides the mode into losses, wins under 1x, and each doubling from there.
func (m Mode) Ranges() []Part {
	var parts []Part
	add := func(name string, least, most book.Multiple) {
		part := Part{Name: name}
		part.Chance, part.RTP = m.Between(least, most)
		for _, outcome := range m.Outcomes {
			if outcome.Payout >= least && outcome.Payout <= most {
				part.Rounds += outcome.Rounds
			}
		}
		parts = append(parts, part)
	}
	add("0x", 0, 0)
	add("under 1x", 1, 99)
	for least := book.Multiple(100); least <= m.MaxWin().Payout; least *= 2 {
		if least > m.MaxWin().Payout/2 {
			add(fmt.Sprintf("%vx and up", least), least, math.MaxUint64)
			break
		}
		add(fmt.Sprintf("%vx to under %vx", least, 2*least), least, 2*least-1)
	}
	return parts
}

// SortWins reads the rounds, to divide each mode's wins by the kind that their
// events show.
func (b Book) SortWins(ctx context.Context, kindOf func(mode string, events []byte) string) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range b {
		group.Go(func() error { return b[i].sortWins(ctx, kindOf) })
	}
	return group.Wait()
}

func (m *Mode) sortWins(ctx context.Context, kindOf func(mode string, events []byte) string) error {
	rows, err := m.files.ReadTable()
	if err != nil {
		return err
	}
	var total float64
	for _, row := range rows {
		total += float64(row.Weight)
	}
	kinds := map[string]Part{}
	err = m.files.Match(ctx, rows, func(row book.Row, events []byte) bool {
		if row.Payout == 0 || row.Weight == 0 {
			return true
		}
		kind := kindOf(m.Name, events)
		part, chance := kinds[kind], float64(row.Weight)/total
		kinds[kind] = Part{cmp.Or(kind, "Other"), part.Rounds + 1, part.Chance + chance, part.RTP + chance*float64(row.Payout)/float64(m.Cost)}
		return true
	})
	if err == nil {
		m.Kinds = slices.SortedFunc(maps.Values(kinds), func(a, b Part) int { return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Name, b.Name)) })
	}
	return err
}
