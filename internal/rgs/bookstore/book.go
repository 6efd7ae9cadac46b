package bookstore

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/ledger"
)

// ErrNoRound is the answer for an id that a book does not have.
var ErrNoRound = errors.New("the book has no such round")

// Book is one edition, ready to play.
type Book struct {
	table   *Table
	cache   atomic.Pointer[cache] // replaced if it is found damaged
	edition ledger.Edition
	maxWin  book.Multiple
}

// Round is one round of a book.
type Round struct {
	ID     uint64
	Payout book.Multiple
	Events Events
}

func readBook(files book.Mode, edition ledger.Edition) (*Book, error) {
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
	return b, nil
}

// Edition says which book this is.
func (b *Book) Edition() ledger.Edition { return b.edition }

// MaxWin is the most that a round that can be drawn pays.
func (b *Book) MaxWin() book.Multiple { return b.maxWin }

func (b *Book) round(id uint64) (Round, error) {
	position, found := b.table.find(id)
	if !found {
		return Round{}, ErrNoRound
	}
	events, err := b.cache.Load().events(position)
	return Round{ID: id, Payout: b.table.Rows[position].Payout, Events: events}, err
}

// sample reads a round at random, so that wide damage is found before a player meets it.
func (b *Book) sample() error {
	_, err := b.cache.Load().events(rand.N(len(b.table.Rows)))
	return err
}
