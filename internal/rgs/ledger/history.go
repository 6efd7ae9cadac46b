package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math"
	"time"

	"example.com/downbeat/fair"
)

// Page asks for some of a player's rounds, newest first.
type Page struct {
	// Before is a round's id, or zero to start from the newest.
	Before int64
	Size   int
}

// History returns a page of a caller's own rounds, in their session's game.
func (l *Ledger) History(ctx context.Context, caller Caller, page Page) ([]Round, error) {
	c, err := l.readRenewed(ctx, caller)
	if err != nil {
		return nil, err
	}
	return l.page(c, page, c.game.ID)
}

// History returns a page of a player's rounds, in all games.
func (o Operator) History(ctx context.Context, name string, page Page) ([]Round, error) {
	c, err := o.ledger.readAllRenewed(ctx, func(c *call) error { return c.loadNamed(o.id, name) })
	if err != nil {
		return nil, err
	}
	return o.ledger.page(c, page, anyGame)
}

// Round returns a round that was drawn for one of the operator's players, and that player's name.
func (o Operator) Round(ctx context.Context, id int64) (round Round, player string, err error) {
	c, err := o.ledger.readAllRenewed(ctx, func(c *call) error { return c.loadPlayerOf(o.id, id) })
	if err != nil {
		return Round{}, "", err
	}
	rounds, err := o.ledger.rounds(c, `r.id = $2`, id)
	if len(rounds) == 0 {
		return Round{}, "", cmp.Or(err, error(ErrNoRound))
	}
	return rounds[0], c.named.Name, nil
}

// secure returns once a failover to a synchronous standby cannot undo what has been read of a player.
// PostgreSQL shows a commit whose wait for the standby was cut short, by a time-out or a restart. Undone, that would
// bring back a seed that was revealed, or roll back a draw that was seen. Taking the player's lock makes a commit that must wait for it.
func (l *Ledger) secure(read *call) error {
	if !l.replicates() {
		return nil
	}
	return l.write(read.ctx, func(c *call) error { return c.loadPlayer(ErrNoPlayer, `id = $1`, read.id) })
}

const anyGame int64 = 0

func (l *Ledger) page(c *call, page Page, gameID int64) ([]Round, error) {
	const inGame = `(game_id = $3 OR $3 = 0)`
	before := int64(math.MaxInt64)
	if page.Before != 0 {
		err := c.row(`SELECT ordinal FROM rounds WHERE player_id = $1 AND id = $2 AND `+inGame, c.id, page.Before, gameID).Scan(&before)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, Refusal{Kind: Invalid, Message: "before must be the id of one of the player's rounds"}
		} else if err != nil {
			return nil, err
		}
	}
	return l.rounds(c, `r.id IN (SELECT id FROM rounds WHERE player_id = $1 AND ordinal < $2 AND `+inGame+`
		ORDER BY ordinal DESC LIMIT $4)`, before, gameID, page.Size)
}

// rounds returns those of the player's that meet a condition on their ids, newest first. Its arguments start at $2.
func (l *Ledger) rounds(c *call, condition string, args ...any) ([]Round, error) {
	rounds := []Round{}
	var r Round
	var bookID, playedMilli int64
	var serverSeed string
	var open openWin
	fields := append([]any{
		&r.ID, &r.GameID, &r.GameName, &r.Mode, &r.Amount, &r.Payout, &playedMilli, &bookID, &r.PayoutMultiple, &r.Nonce,
		&r.RevealedSeed, &serverSeed, &r.ClientSeed, &open.roundID, &open.resume,
	}, r.Edition.fields()...)
	// The sum keeps either database from walking all of the player's rounds, for the sake of their order.
	err := c.each(`SELECT r.id, g.id, g.name, r.mode, amount_micros, payout_micros, played_at, book_id, payout_multiple, nonce,
			coalesce(s.server_seed, ''), coalesce(s.server_seed, t.server_seed), coalesce(s.client_seed, t.client_seed),
			open_round_id, open_resume_event, `+editionColumns+`
		FROM rounds r JOIN editions e ON e.id = edition_id JOIN games g ON g.id = r.game_id
		JOIN standings t ON t.player_id = r.player_id AND t.game_id = r.game_id
		LEFT JOIN revealed_seeds s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair
		WHERE r.player_id + 0 = $1 AND `+condition+` ORDER BY ordinal DESC`, append([]any{c.id}, args...), fields, func() error {
		round := r
		round.BookID, round.Played, round.ServerSeedHash = uint64(bookID), time.UnixMilli(playedMilli).UTC(), fair.Hash(serverSeed)
		if round.ID == open.roundID {
			round.Open, round.ResumeEvent = true, open.resumeEvent()
		}
		rounds = append(rounds, round)
		return nil
	})
	if err == nil {
		err = l.secure(c)
	}
	if err != nil {
		return nil, err
	}
	return rounds, nil
}
