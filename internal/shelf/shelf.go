// Package shelf holds any game's books open for play: it draws a round, and
// finds its events without reading the rounds before it.
package shelf

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// Table is a mode's table, with the hashes that commit a server to its files.
type Table struct {
	book.Mode
	Rows                              []book.Row
	TableSHA256, EventsSHA256, Digest string

	wheel fair.Wheel
}

// ReadTable reads a mode's table and hashes its two files.
func ReadTable(mode book.Mode) (*Table, error) {
	rows, err := mode.ReadTable()
	if err != nil {
		return nil, err
	}
	t := &Table{Mode: mode, Rows: rows}
	if t.TableSHA256, err = hashFile(mode.TablePath); err != nil {
		return nil, err
	}
	if t.EventsSHA256, err = hashFile(mode.EventsPath); err != nil {
		return nil, err
	}
	t.Digest = fair.Digest(t.TableSHA256, t.EventsSHA256)

	weights := make([]uint64, len(rows))
	for i, row := range rows {
		weights[i] = row.Weight
	}
	t.wheel, err = fair.NewWheel(weights)
	return t, err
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

// Draw returns the position of the row that the seeds draw.
func (t *Table) Draw(seeds fair.Seeds) int { return t.wheel.Draw(seeds) }

// Find returns the position of the row with an id.
func (t *Table) Find(id uint64) (position int, found bool) {
	// Ids nearly always rise, but the format does not promise it.
	if position, found = slices.BinarySearchFunc(t.Rows, id, func(row book.Row, id uint64) int { return cmp.Compare(row.ID, id) }); found {
		return position, true
	}
	position = slices.IndexFunc(t.Rows, func(row book.Row) bool { return row.ID == id })
	return position, position >= 0
}

// Book is one mode, ready to play.
type Book struct {
	*Table
	cache *cache
}

// Round returns the round at a position in the table.
func (b *Book) Round(position int) (book.Round, error) {
	events, err := b.cache.events(position)
	return book.Round{ID: b.Rows[position].ID, Payout: b.Rows[position].Payout, Events: events}, err
}

// Shelf is a book folder, ready to play. It is safe for concurrent use.
type Shelf struct {
	Books []*Book
	index book.Index
}

// Open opens a book folder. The first time that it meets a book, it checks the
// rounds against their table and files them in cacheDir, which only one
// program may be filling at a time.
func Open(ctx context.Context, dir, cacheDir string) (*Shelf, error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, err
	}
	s := &Shelf{Books: make([]*Book, len(index)), index: index}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, mode := range index {
		group.Go(func() error {
			table, err := ReadTable(mode)
			if err != nil {
				return err
			}
			cache, err := openCache(ctx, cacheDir, table)
			if err == nil {
				s.Books[i] = &Book{table, cache}
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Find returns the book of a mode, named in any letter case.
func (s *Shelf) Find(name string) (*Book, error) {
	mode, err := s.index.Find(name)
	if err != nil {
		return nil, err
	}
	return s.Books[slices.Index(s.index, mode)], nil
}

// Close releases the shelf's files.
func (s *Shelf) Close() (err error) {
	for _, b := range s.Books {
		if b != nil {
			err = errors.Join(err, b.cache.close())
		}
	}
	return err
}
