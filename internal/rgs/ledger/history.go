package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// Page asks for some of a player's rounds, newest first.
type Page struct {
	// Before is a round's id, or zero to start from the newest.
	Before int64
	Size   int
}

// History returns a page of a caller's own rounds.
func (l *Ledger) History(ctx context.Context, caller Caller, page Page) ([]Round, error) {
	c, err := l.readRenewed(ctx, func(c *call) error { return c.loadCaller(caller) })
	if err != nil {
		return nil, err
	}
	return c.page(page)
}

// PlayerHistory returns a page of a named player's rounds.
func (l *Ledger) PlayerHistory(ctx context.Context, name string, page Page) ([]Round, error) {
	c, err := l.readRenewed(ctx, func(c *call) error { return c.loadNamed(name) })
	if err != nil {
		return nil, err
	}
	return c.page(page)
}

// page walks the index of seed pairs and nonces, whose order is that of play.
func (c *call) page(page Page) ([]Round, error) {
	pair, nonce := c.seedPair, int64(c.seeds.Nonce) // nothing newer than the player's row, which says what is open
	if page.Before != 0 {
		err := c.row(`SELECT seed_pair, nonce FROM rounds WHERE player_id = $1 AND id = $2`,
			c.id, page.Before).Scan(&pair, &nonce)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, Refusal{Kind: Invalid, Message: "before must be the id of one of the player's rounds"}
		} else if err != nil {
			return nil, err
		}
	}
	return c.rounds(`(r.seed_pair, r.nonce) < ($2, $3) ORDER BY r.seed_pair DESC, r.nonce DESC LIMIT $4`, pair, nonce, page.Size)
}

// rounds returns those of the player's that meet a condition, whose arguments start at $2.
func (c *call) rounds(condition string, args ...any) ([]Round, error) {
	rounds := []Round{}
	var r Round
	var bookID, playedMilli int64
	var serverSeed, clientSeed *string
	fields := append([]any{
		&r.ID, &r.Mode, &r.Amount, &r.Payout, &playedMilli, &bookID,
		&r.PayoutMultiple, &r.Nonce, &serverSeed, &clientSeed,
	}, r.Edition.fields()...)
	err := c.each(`SELECT r.id, r.mode, amount_micros, payout_micros, played_at, book_id,
			payout_multiple, nonce, server_seed, client_seed, `+editionColumns+`
		FROM rounds r JOIN editions e ON e.id = edition_id
		LEFT JOIN revealed_seeds s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair
		WHERE r.player_id = $1 AND `+condition, append([]any{c.id}, args...), fields, func() error {
		round := r
		round.BookID, round.Played = uint64(bookID), time.UnixMilli(playedMilli).UTC()
		round.ServerSeedHash = fair.Hash(*cmp.Or(serverSeed, &c.seeds.Server))
		round.ClientSeed = *cmp.Or(clientSeed, &c.seeds.Client)
		if serverSeed != nil {
			round.RevealedSeed = *serverSeed
		}
		if round.ID == c.open.roundID {
			round.Open, round.ResumeEvent = true, c.open.resume
		}
		rounds = append(rounds, round)
		return nil
	})
	return rounds, err
}
