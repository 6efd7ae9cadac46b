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

	// A stored answer lacks these.
	GameID   int64  `json:"-"`
	GameName string `json:"-"`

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

// Play takes a bet from the player's balance, uses up a nonce, draws the round and
// records it: all of these or none. A round that pays nothing is closed at once.
func (l *Ledger) Play(ctx context.Context, caller Caller, b Bet) (Placed, error) {
	n := caller.needs()
	n.roundID = true
	return change(ctx, l, n, func(c *call) (Placed, error) {
		if err := c.loadBetweenBets(n.sessionHash); err != nil {
			return Placed{}, err
		}
		return idempotent(c, caller.Key, c.keyExpiryMilli(), func(c *call) (Placed, error) { return c.play(b) })
	})
}

func (c *call) play(b Bet) (Placed, error) {
	t, err := c.accept(b)
	if err == nil {
		err = c.afford(-t.cost, t.maxWin)
	}
	if err == nil {
		t.roundID, err = c.beginRound()
	}
	if err != nil {
		return Placed{}, err
	}
	round, err := c.draw(b, t)
	if err != nil {
		return Placed{}, err
	}
	c.owed += round.Payout
	err = c.transfer(bet, -t.cost, round.ID)
	return Placed{c.balance, round}, err
}

// Cancel settles the fate of the bet with the caller's key. If that bet has been
// placed, it stands, and is returned. If not, the answer is nil, and it never will be.
func (l *Ledger) Cancel(ctx context.Context, caller Caller) (*Placed, error) {
	if caller.Key.Value == "" {
		return nil, ErrNoKey
	}
	caller.Key.Request = anyRequest
	n := caller.needs()
	return change(ctx, l, n, func(c *call) (*Placed, error) {
		if err := c.loadBetweenBets(n.sessionHash); err != nil {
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

// terms are those of a bet that has been accepted.
type terms struct {
	amount, cost, maxWin Micros
	roundID              int64
	debit                debitRef // if it comes from the operator's wallet
}

// accept gives every reason but the balance to refuse a bet. It comes before the draw, so that a refusal says nothing of the result.
func (c *call) accept(b Bet) (t terms, err error) {
	if b.Lineup != c.game.Lineup {
		return t, ErrOtherBooks
	}
	if t.amount, err = b.Amount(c.balance.Currency); err != nil {
		return t, err
	}
	if c.open.roundID != 0 {
		return t, ErrRoundOpen
	}
	if err := c.meets(b.Expected, b.Book.Edition()); err != nil {
		return t, err
	}
	var costErr, winErr error
	t.cost, costErr = t.amount.times(b.Book.Edition().Cost)
	t.maxWin, winErr = t.amount.times(b.Book.MaxWin())
	if err := cmp.Or(costErr, winErr); err != nil {
		return t, err
	}
	return t, c.withinLimits(b, t.cost)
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

// beginRound sees that the seeds are fit to draw from, and returns an id that no round or debit has.
func (c *call) beginRound() (id int64, err error) {
	c.tx.lastRoundID = c.ahead.roundID
	return c.ahead.roundID, c.renew()
}

// draw uses up a nonce and records its round, open if it pays. The caller moves the money and saves the player.
func (c *call) draw(b Bet, t terms) (Round, error) {
	drawn, err := b.Book.Draw(c.seeds)
	if err != nil {
		return Round{}, err
	}
	payout, err := t.amount.times(drawn.Payout)
	if err != nil {
		return Round{}, err
	}
	r := Round{
		ID: t.roundID, Mode: b.Mode, Amount: t.amount, Payout: payout, Played: time.UnixMilli(c.nowMilli).UTC(), Open: payout > 0,
		Edition: b.Book.Edition(), BookID: drawn.ID, PayoutMultiple: drawn.Payout,
		ServerSeedHash: fair.Hash(c.seeds.Server), ClientSeed: c.seeds.Client, Nonce: c.seeds.Nonce,
	}
	c.put(newRound, r.ID, c.id, c.played, c.game.ID, c.seedPair, int64(r.Nonce), r.Edition.ID, r.Mode, int64(r.BookID),
		int64(r.PayoutMultiple), int64(t.amount), int64(t.cost), int64(payout), c.nowMilli)
	if !c.demo() {
		key := totalKey{c.named.Operator, c.balance.Currency, c.nowMilli / hourMillis, c.game.ID, r.Edition.ID}
		c.tx.totals.add(key, r.ID, t.cost, payout)
	}
	c.played++
	c.boundLoss(t.cost - payout)

	c.seeds.Nonce++
	if r.Open {
		c.open = openWin{roundID: r.ID, payout: payout, sinceMilli: c.nowMilli, debit: t.debit}
	}
	c.saveStanding()
	return r, nil
}
