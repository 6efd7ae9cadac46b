package shelf

import (
	"context"
	"errors"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
)

// ErrNoRound is the answer for an id that a book does not have.
var ErrNoRound = errors.New("the book has no such round")

// Book is one edition, ready to play.
type Book struct {
	table   *Table
	cache   *cache
	edition ledger.Edition
	maxWin  book.Multiple
}

func openBook(ctx context.Context, files book.Mode, edition ledger.Edition, cacheDir string) (*Book, error) {
	table, err := ReadTable(files)
	if err != nil {
		return nil, err
	}
	b := &Book{table: table, edition: edition}
	for _, row := range table.Rows {
		if row.Weight > 0 {
			b.maxWin = max(b.maxWin, row.Payout)
		}
	}
	b.cache, err = openCache(ctx, cacheDir, edition.Digest, files, table.Rows)
	return b, err
}

// Edition says which book this is.
func (b *Book) Edition() ledger.Edition { return b.edition }

// MaxWin is the most that a round that can be drawn pays.
func (b *Book) MaxWin() book.Multiple { return b.maxWin }

// Draw returns the row that the seeds pick.
func (b *Book) Draw(seeds fair.Seeds) book.Row { return b.table.Row(seeds) }

// Round returns the round with an id.
func (b *Book) Round(id uint64) (book.Round, error) {
	position, found := b.table.find(id)
	if !found {
		return book.Round{}, ErrNoRound
	}
	events, err := b.cache.events(position)
	return book.Round{ID: id, Payout: b.table.Rows[position].Payout, Events: events}, err
}
