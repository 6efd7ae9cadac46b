package ledger

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// Book is what a bet needs of a mode.
type Book interface {
	Edition() Edition
	// MaxWin is the most that any round pays.
	MaxWin() book.Multiple
	// Draw returns the row that the seeds pick. If it fails, the bet is not taken.
	Draw(fair.Seeds) (book.Row, error)
}

// Bet asks for a round.
type Bet struct {
	// Lineup is that of the server. It takes no bets unless that is the game's.
	Lineup Lineup
	Book   Book
	// Mode is the book's name as the client spelt it.
	Mode string
	// Amount returns the bet in the player's currency, or a [Refusal].
	Amount func(currency string) (Micros, error)
	// RoundDown returns the largest bet in a currency that is at most an amount, or 0.
	RoundDown func(currency string, most Micros) Micros
	Expected  Expected
}

// Expected is what a player was promised of the next draw. The bet is refused unless each part that is given still holds.
type Expected struct {
	// BookVersion is an edition's version or digest.
	BookVersion    string
	ServerSeedHash string
	Nonce          *uint64
}

// Round is a bet that has been placed.
type Round struct {
	ID     int64     `json:"id"`
	Mode   string    `json:"mode"`
	Amount Micros    `json:"amount"`
	Payout Micros    `json:"payout"`
	Played time.Time `json:"played"`
	// Open is true of a win that has yet to be credited.
	Open bool `json:"open"`
	// ResumeEvent is where the client last said that it had got to.
	ResumeEvent *string `json:"resumeEvent,omitzero"`

	// Its events are those of BookID in its edition.
	Edition        Edition       `json:"edition"`
	BookID         uint64        `json:"bookID"`
	PayoutMultiple book.Multiple `json:"payoutMultiple"`

	ServerSeedHash string `json:"serverSeedHash"`
	ClientSeed     string `json:"clientSeed"`
	Nonce          uint64 `json:"nonce"`
	// RevealedSeed is the server seed, once it is no longer in use.
	RevealedSeed string `json:"revealedSeed,omitzero"`
}

// Placed is the answer to a bet.
type Placed struct {
	Balance Balance `json:"balance"`
	Round   Round   `json:"round"`
}

// Play takes a bet, uses up a nonce, draws the round and records it: all of
// these or none. A round that pays nothing is closed at once.
func (l *Ledger) Play(ctx context.Context, caller Caller, b Bet) (Placed, error) {
	return asCaller(ctx, l, caller, func(c *call) (Placed, error) {
		amount, cost, err := c.accept(b)
		if err != nil {
			return Placed{}, err
		}
		if err := c.renew(); err != nil {
			return Placed{}, err
		}
		round, err := c.draw(b, amount)
		if err != nil {
			return Placed{}, err
		}
		round.ID, err = c.execForID(`INSERT`+c.orFail+` INTO rounds (
				player_id, seed_pair, nonce, edition_id, mode, book_id,
				payout_multiple, amount_micros, debit_micros, payout_micros, played_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			c.id, c.seedPair, round.Nonce, round.Edition.ID, round.Mode, int64(round.BookID),
			round.PayoutMultiple, amount, cost, round.Payout, c.nowMilli)
		if err != nil {
			return Placed{}, err
		}
		c.seeds.Nonce++
		if round.Open {
			c.open = openWin{roundID: round.ID, payout: round.Payout, sinceMilli: c.nowMilli}
		}
		err = c.transfer(bet, -cost, round.ID)
		return Placed{c.balance, round}, err
	})
}

// Cancel settles the fate of the bet with the caller's key. If that bet has been
// placed, it stands, and is returned. If not, the answer is nil, and it never will be.
func (l *Ledger) Cancel(ctx context.Context, caller Caller) (*Placed, error) {
	if caller.Key.Value == "" {
		return nil, ErrNoKey
	}
	caller.Key.Request = anyRequest
	return change(ctx, l, func(c *call) (*Placed, error) {
		if err := c.loadCaller(caller); err != nil {
			return nil, err
		}
		bar := func(*call) (*Placed, error) { return nil, ErrCancelled }
		placed, err := idempotent(c, caller.Key, c.keyExpiryMilli(), bar)
		if _, refused := errors.AsType[Refusal](err); refused {
			return nil, nil
		}
		return placed, err
	})
}

// accept gives every reason to refuse a bet before its draw, so that a refusal says nothing of the result.
func (c *call) accept(b Bet) (amount, cost Micros, err error) {
	if b.Lineup != c.game.lineup {
		return 0, 0, ErrOtherBooks
	}
	if amount, err = b.Amount(c.balance.Currency); err != nil {
		return 0, 0, err
	}
	if c.open.roundID != 0 {
		return 0, 0, ErrRoundOpen
	}
	if err := c.meets(b.Expected, b.Book.Edition()); err != nil {
		return 0, 0, err
	}
	cost, costErr := amount.times(b.Book.Edition().Cost)
	maxWin, winErr := amount.times(b.Book.MaxWin())
	if err := cmp.Or(costErr, winErr); err != nil {
		return 0, 0, err
	}
	return amount, cost, cmp.Or(c.withinLimits(b, cost), c.afford(-cost, maxWin))
}

func (c *call) meets(expected Expected, edition Edition) error {
	otherNonce := expected.Nonce != nil && (c.retired() || *expected.Nonce != c.seeds.Nonce)
	switch {
	case expected.BookVersion != "" && !edition.Matches(expected.BookVersion):
		return ErrOutdatedBooks
	case otherNonce || !c.stillPromises(c.seeds.Server, expected.ServerSeedHash):
		return ErrOutdatedSeeds
	}
	return nil
}

func (c *call) draw(b Bet, amount Micros) (Round, error) {
	drawn, err := b.Book.Draw(c.seeds)
	if err != nil {
		return Round{}, err
	}
	payout, err := amount.times(drawn.Payout)
	return Round{
		Mode: b.Mode, Amount: amount, Payout: payout, Played: time.UnixMilli(c.nowMilli).UTC(), Open: payout > 0,
		Edition: b.Book.Edition(), BookID: drawn.ID, PayoutMultiple: drawn.Payout,
		ServerSeedHash: fair.Hash(c.seeds.Server), ClientSeed: c.seeds.Client, Nonce: c.seeds.Nonce,
	}, err
}

// EndRound credits the open round's win and closes it.
func (l *Ledger) EndRound(ctx context.Context, caller Caller) (Balance, error) {
	return asCaller(ctx, l, caller, (*call).settle)
}

func (c *call) settle() (Balance, error) {
	open := c.open
	if open.roundID == 0 {
		return Balance{}, ErrNoOpenRound
	}
	c.open = openWin{}
	err := c.transfer(win, open.payout, open.roundID)
	return c.balance, err
}

// SetResumeEvent notes where in the open round the client has got to. A round
// that paid nothing is already closed, and has nothing to resume.
func (l *Ledger) SetResumeEvent(ctx context.Context, caller Caller, event string) (string, error) {
	return asCaller(ctx, l, caller, func(c *call) (string, error) {
		if c.open.roundID == 0 {
			return event, nil
		}
		c.open.resume = &event
		return event, c.save()
	})
}
