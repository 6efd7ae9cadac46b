package shelf

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
)

// Table is a mode's rows, ready to draw from.
type Table struct {
	Rows  []book.Row
	wheel fair.Wheel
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
	wheel, err := fair.NewWheel(weights)
	return &Table{rows, wheel}, err
}

// Row returns the row that the seeds draw.
func (t *Table) Row(seeds fair.Seeds) book.Row { return t.Rows[t.wheel.Draw(seeds)] }

// find returns the position of the row with an id.
func (t *Table) find(id uint64) (position int, found bool) {
	// Ids nearly always rise, but the format does not promise it.
	if position, found = slices.BinarySearchFunc(t.Rows, id, func(row book.Row, id uint64) int { return cmp.Compare(row.ID, id) }); found {
		return position, true
	}
	position = slices.IndexFunc(t.Rows, func(row book.Row) bool { return row.ID == id })
	return position, position >= 0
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
