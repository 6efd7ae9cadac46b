package bookstore

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"slices"
	"sort"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/ledger"
)

// Table is a mode's rows, ready to draw from.
type Table struct {
	Rows  []book.Row
	wheel fair.Wheel
	byID  []int32 // positions; nil if the ids rise, as they nearly always do
}

// ReadTable reads a mode's table.
func ReadTable(mode book.Mode) (*Table, error) {
	rows, err := mode.ReadTable()
	if err != nil {
		return nil, err
	}
	weights := make([]uint64, len(rows))
	for i, row := range rows {
		weights[i] = row.Weight
	}
	t := &Table{Rows: rows}
	if !slices.IsSortedFunc(rows, func(a, b book.Row) int { return cmp.Compare(a.ID, b.ID) }) {
		for position := range rows {
			t.byID = append(t.byID, int32(position))
		}
		slices.SortFunc(t.byID, func(a, b int32) int { return cmp.Compare(rows[a].ID, rows[b].ID) })
	}
	for rank := 1; rank < len(rows); rank++ {
		if id := rows[t.position(rank)].ID; id == rows[t.position(rank-1)].ID {
			return nil, book.Fault{Path: mode.TablePath, Err: fmt.Errorf("the id %d comes twice", id)}
		}
	}
	t.wheel, err = fair.NewWheel(weights)
	return t, err
}

// Row returns the row that the seeds draw.
func (t *Table) Row(seeds fair.Seeds) book.Row { return t.Rows[t.wheel.Draw(seeds)] }

// position returns that of the row with the rank-th smallest id.
func (t *Table) position(rank int) int {
	if t.byID == nil {
		return rank
	}
	return int(t.byID[rank])
}

// find returns the position of the row with an id.
func (t *Table) find(id uint64) (position int, found bool) {
	rank, found := sort.Find(len(t.Rows), func(rank int) int { return cmp.Compare(id, t.Rows[t.position(rank)].ID) })
	if !found {
		return 0, false
	}
	return t.position(rank), true
}

// Identify hashes a mode's two files, which is what commits a server to them. The edition has no ID yet.
func Identify(mode book.Mode) (ledger.Edition, error) {
	table, tableErr := hashFile(mode.TablePath)
	events, eventsErr := hashFile(mode.EventsPath)
	return ledger.Edition{
		Digest: fair.Digest(table, events), Mode: mode.Name, Cost: mode.Cost, TableSHA256: table, EventsSHA256: events,
	}, cmp.Or(tableErr, eventsErr)
}

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
