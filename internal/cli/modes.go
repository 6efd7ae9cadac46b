package cli

import (
	"context"
	"fmt"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/stats"
)

// ReadModes returns the named modes of a folder, or all of them.
func ReadModes(dir string, names []string) (book.Index, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, err
	}
	return ChooseModes(index, names)
}

// ReadMode returns one.
func ReadMode(dir, name string) (book.Mode, error) {
	modes, err := ReadModes(dir, []string{name})
	if err != nil {
		return book.Mode{}, err
	}
	return modes[0], nil
}

// ReadRound returns a round of a mode, if the table has it in the same place with the same payout.
func ReadRound(ctx context.Context, mode book.Mode, id uint64) (book.Round, error) {
	rows, err := mode.ReadTable()
	if err != nil {
		return book.Round{}, err
	}
	place := slices.IndexFunc(rows, func(row book.Row) bool { return row.ID == id })
	if place < 0 {
		return book.Round{}, fmt.Errorf("%s has no round %d", mode.TablePath, id)
	}
	var found book.Round
	err = stats.Match(ctx, mode, rows[:place+1], func(_ book.Row, round book.Round) bool {
		found = round
		return true
	})
	return found, err
}

// ChooseModes keeps the index's order, and drops a name that is given twice.
func ChooseModes(index book.Index, names []string) (book.Index, error) {
	var chosen book.Index
	for _, name := range names {
		mode, err := index.Find(name)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, mode)
	}
	return slices.DeleteFunc(index, func(mode book.Mode) bool { return chosen != nil && !slices.Contains(chosen, mode) }), nil
}
