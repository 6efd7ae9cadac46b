package ledger

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Swept is what a sweep did.
type Swept struct {
	Settled int // wins
	Erased  int // demo players
}

// Sweep credits the wins that have been open for longer than patience, forgets
// expired sessions and answers, and erases the demo players whose sessions those
// were. Any number of servers may sweep at once.
func (l *Ledger) Sweep(ctx context.Context, patience time.Duration) (swept Swept, err error) {
	cutoff := l.now().Add(-patience).UnixMilli()
	var settleErr, eraseErr error
	swept.Settled, settleErr = l.eachPlayer(ctx, `open_since > 0 AND open_since <= $1`, []any{cutoff}, func(c *call) error {
		_, err := c.settle()
		return err
	})
	forgetErr := l.write(ctx, (*call).forgetExpired)
	swept.Erased, eraseErr = l.eachPlayer(ctx, `EXISTS (SELECT 1 FROM expired_players e WHERE e.id = players.id)`,
		nil, (*call).erase)
	return swept, errors.Join(settleErr, forgetErr, eraseErr)
}

// eachPlayer does work on the players that meet a condition, and counts them.
// A busy one is left for the next sweep, and no player's fault holds up another.
func (l *Ledger) eachPlayer(ctx context.Context, condition string, args []any, work func(*call) error) (done int, err error) {
	ids, err := column[int64](l.read(ctx), `SELECT id FROM players WHERE `+condition, args...)
	for _, id := range ids {
		failure := l.tryWrite(ctx, func(c *call) error {
			// It may have stopped meeting the condition since.
			err := c.load(ErrNoPlayer, fmt.Sprintf(`%s AND id = $%d`, condition, len(args)+1), append(args, id)...)
			if err != nil {
				return err
			}
			return work(c)
		})
		switch {
		case failure == nil:
			done++
		case ctx.Err() != nil:
			return done, failure
		case err == nil && !errors.Is(failure, ErrNoPlayer) && !errors.Is(failure, playerBusy{id}):
			err = failure
		}
	}
	return done, err
}

func (c *call) forgetExpired() error {
	err := c.deleteBatch(`DELETE FROM sessions WHERE token_sha256 IN
		(SELECT token_sha256 FROM sessions WHERE expires_at <= $2 LIMIT $1)`, c.nowMilli)
	if err != nil {
		return err
	}
	return c.deleteBatch(`DELETE FROM answers WHERE (player_id, key_sha256) IN
		(SELECT player_id, key_sha256 FROM answers WHERE expires_at <= $2 LIMIT $1)`, c.nowMilli)
}

// erase removes an expired demo player, and all that they did.
func (c *call) erase() error {
	// Settling a win between two batches would leave entries for a round that is gone.
	if err := c.tidy(`UPDATE players SET open_since = 0 WHERE id = $1`, c.id); err != nil {
		return err
	}
	const someRounds = `(SELECT id FROM rounds WHERE player_id = $2 ORDER BY seed_pair, nonce LIMIT $1)`
	for _, side := range []string{`account = 'player'`, `account = 'demo'`} { // each has its own index
		if err := c.tidy(`DELETE FROM entries WHERE `+side+` AND round_id IN `+someRounds, batchRows, c.id); err != nil {
			return err
		}
	}
	for _, statement := range []string{
		`DELETE FROM rounds WHERE id IN ` + someRounds,
		`DELETE FROM revealed_seeds WHERE player_id = $2 AND seed_pair IN
			(SELECT seed_pair FROM revealed_seeds WHERE player_id = $2 LIMIT $1)`,
		`DELETE FROM answers WHERE player_id = $2 AND key_sha256 IN
			(SELECT key_sha256 FROM answers WHERE player_id = $2 LIMIT $1)`,
	} {
		if err := c.deleteBatch(statement, c.id); err != nil {
			return err
		}
	}
	if err := c.exec(`DELETE FROM entries WHERE round_id IS NULL AND player_id = $1`, c.id); err != nil {
		return err
	}
	return c.exec(`DELETE FROM players WHERE id = $1`, c.id)
}
