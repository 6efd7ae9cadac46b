package ledger

import (
	"context"
	"database/sql"
	"errors"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// Bet asks for a round.
type Bet struct {
	Amount Micros
	// Currency, if set, must be the player's.
	Currency string
	Mode     string
	Cost     book.Multiple
	Digest   string
	// Draw returns the round of the book that the seeds pick.
	Draw func(fair.Seeds) (book.Round, error)
}

// Round is a bet that has been placed.
type Round struct {
	ID             int64
	Mode           string
	Amount, Payout Micros
	Cost           book.Multiple
	// Open is true of a win that has yet to be credited.
	Open bool
	// ResumeEvent is where the client last said that it had got to.
	ResumeEvent *string

	Drawn                              book.Round
	Digest, ServerSeedHash, ClientSeed string
	Nonce                              uint64
}

// Play takes a bet, uses up a nonce, draws the round and records it: all of
// these or none. A round that pays nothing is closed at once.
func (l *Ledger) Play(ctx context.Context, session string, bet Bet) (balance Balance, round *Round, err error) {
	balance, err = l.asPlayer(ctx, session, func(t *transaction) (err error) {
		round, err = t.play(bet)
		return err
	})
	return balance, round, err
}

func (t *transaction) play(bet Bet) (*Round, error) {
	if bet.Currency != "" && bet.Currency != t.balance.Currency {
		return nil, ErrWrongCurrency
	}
	if open, err := t.openRound(); err != nil {
		return nil, err
	} else if open != nil {
		return nil, ErrRoundOpen
	}
	debit, err := bet.Amount.times(bet.Cost)
	if err != nil {
		return nil, err
	}
	seeds, err := t.liveSeeds()
	if err != nil {
		return nil, err
	}
	round := &Round{
		Mode: bet.Mode, Amount: bet.Amount, Cost: bet.Cost, Digest: bet.Digest,
		ServerSeedHash: fair.Hash(seeds.Server), ClientSeed: seeds.Client, Nonce: seeds.Nonce,
	}
	if round.Drawn, err = bet.Draw(seeds.Seeds); err != nil {
		return nil, err
	}
	if round.Payout, err = bet.Amount.times(round.Drawn.Payout); err != nil {
		return nil, err
	}
	round.Open = round.Payout > 0

	if err := t.record(round, seeds.id); err != nil {
		return nil, err
	}
	if err := t.exec(`UPDATE seed_pairs SET next_nonce = next_nonce + 1 WHERE id = $1`, seeds.id); err != nil {
		return nil, err
	}
	return round, t.transfer("bet", -debit, round.ID)
}

func (t *transaction) record(round *Round, seedPairID int64) error {
	var events, settledAt any = nil, t.nowMilli
	if round.Open {
		events, settledAt = round.Drawn.Events, nil
	}
	return t.row(`INSERT INTO rounds (player_id, seed_pair_id, nonce, mode, book_digest, book_id,
			amount_micros, cost_multiple, payout_multiple, payout_micros, events, opened_at, settled_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id`,
		t.playerID, seedPairID, round.Nonce, round.Mode, round.Digest, int64(round.Drawn.ID),
		round.Amount, round.Cost, round.Drawn.Payout, round.Payout, events, t.nowMilli, settledAt).Scan(&round.ID)
}

// EndRound credits the open round's win and closes it.
func (l *Ledger) EndRound(ctx context.Context, session string) (Balance, error) {
	return l.asPlayer(ctx, session, func(t *transaction) error {
		var roundID int64
		var payout Micros
		err := t.row(`UPDATE rounds SET settled_at = $1, events = NULL WHERE player_id = $2 AND settled_at IS NULL
			RETURNING id, payout_micros`, t.nowMilli, t.playerID).Scan(&roundID, &payout)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoOpenRound
		} else if err != nil {
			return err
		}
		return t.transfer("win", payout, roundID)
	})
}

// SetResumeEvent notes where in the open round the client has got to. A round
// that paid nothing is already closed, and has nothing to resume.
func (l *Ledger) SetResumeEvent(ctx context.Context, session, event string) error {
	_, err := l.asPlayer(ctx, session, func(t *transaction) error {
		return t.exec(`UPDATE rounds SET resume_event = $1 WHERE player_id = $2 AND settled_at IS NULL`, event, t.playerID)
	})
	return err
}

// openRound returns nil if there is none.
func (t *transaction) openRound() (*Round, error) {
	r := &Round{Open: true}
	var bookID int64
	var serverSeed string
	err := t.row(`SELECT rounds.id, mode, amount_micros, payout_micros, cost_multiple, resume_event,
			book_id, payout_multiple, events, book_digest, server_seed, client_seed, nonce
		FROM rounds JOIN seed_pairs ON seed_pairs.id = seed_pair_id WHERE rounds.player_id = $1 AND settled_at IS NULL`, t.playerID).
		Scan(&r.ID, &r.Mode, &r.Amount, &r.Payout, &r.Cost, &r.ResumeEvent,
			&bookID, &r.Drawn.Payout, &r.Drawn.Events, &r.Digest, &serverSeed, &r.ClientSeed, &r.Nonce)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	r.Drawn.ID, r.ServerSeedHash = uint64(bookID), fair.Hash(serverSeed)
	return r, err
}
