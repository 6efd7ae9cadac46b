package bookstore

import (
	"context"
	"fmt"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/ledger"
)

// Till takes a bet's money, and has its round drawn.
type Till interface {
	Play(context.Context, ledger.Caller, ledger.Bet) (ledger.Placed, error)
}

// Play takes a bet on the mode that it names, and returns its events too. They
// are read before the bet is committed, so nobody pays for a round that cannot be shown.
func (s *Store) Play(ctx context.Context, till Till, caller ledger.Caller, bet ledger.Bet) (placed ledger.Placed, _ Events, err error) {
	bet.Lineup = s.game.Lineup
	b, unknown := s.Find(bet.Mode)
	if unknown != nil {
		// The ledger refuses it, after a bad session and after a repeat's first answer.
		bet.Amount = func(string) (ledger.Micros, error) {
			return 0, ledger.Refusal{Kind: ledger.Invalid, Message: fmt.Sprintf("%.500v", unknown)}
		}
	}
	drawn := &drawing{Book: b}
	bet.Book = drawn
	// A bet that meets damage uses no nonce, so it draws the same round once that is mended.
	err = s.mending(ctx, b, func() (err error) {
		placed, err = till.Play(ctx, caller, bet)
		return err
	})
	if err != nil {
		return ledger.Placed{}, Events{}, err
	}
	if drawn.last.Events.Len() > 0 && drawn.last.ID == placed.Round.BookID && b.edition == placed.Round.Edition {
		return placed, drawn.last.Events, nil
	}
	repeated, err := s.Round(ctx, placed.Round.Edition, placed.Round.BookID)
	return placed, repeated.Events, err
}

// drawing is a book as one bet sees it.
type drawing struct {
	*Book
	last Round
}

func (d *drawing) Draw(seeds fair.Seeds) (row book.Row, err error) {
	row = d.table.Row(seeds)
	d.last, err = d.round(row.ID)
	return row, err
}

// Offered returns [ledger.ErrOtherBooks] once a server with other books has started.
func (s *Store) Offered(ctx context.Context) error { return s.archive.Offers(ctx, s.game) }

// Ready reports whether the books are the game's, and can be read.
func (s *Store) Ready(ctx context.Context) error {
	for _, b := range s.Books {
		if err := s.mending(ctx, b, b.sample); err != nil {
			return err
		}
	}
	return s.Offered(ctx)
}
