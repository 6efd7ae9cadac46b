package ledger

import (
	"cmp"
	"context"
	"errors"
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
	const overdue = `SELECT player_id, game_id FROM standings WHERE open_since > 0 AND open_since <= $1`
	cutoff := l.now().Add(-patience).UnixMilli()
	var settleErr, eraseErr error
	swept.Settled, settleErr = l.eachPlayer(ctx, overdue, []any{cutoff}, func(c *call, gameID int64) error {
		if err := c.loadStanding(gameID); err != nil {
			return err
		}
		if c.open.sinceMilli == 0 || c.open.sinceMilli > cutoff {
			return errDoneAlready
		}
		_, err := c.settle(0)
		return err
	})
	// Couriers see to these sooner, unless the operator's wallet has gone from the settings.
	_, voidErr := l.eachPlayer(ctx, overdueDebits, []any{l.now().Add(-time.Minute).UnixMilli()}, (*call).voidOverdue)
	forgetErr := l.write(ctx, (*call).forgetExpired)
	swept.Erased, eraseErr = l.eachPlayer(ctx, `SELECT id, 0 FROM expired_players`, nil, func(c *call, _ int64) error { return c.erase() })
	return swept, errors.Join(settleErr, voidErr, forgetErr, eraseErr)
}

// errDoneAlready is for a chore that someone else has done since it was found.
var errDoneAlready = Refusal{Kind: NotFound, Message: "it has been done already"}

// eachPlayer does a chore for each row of a query, which gives a player to lock and a number for the chore,
// and counts them. A busy player is left for next time, and no player's fault holds up another.
func (l *Ledger) eachPlayer(ctx context.Context, query string, args []any, chore func(*call, int64) error) (done int, err error) {
	var rows [][2]int64
	var row [2]int64
	err = l.read(ctx).each(query, args, []any{&row[0], &row[1]}, func() error {
		rows = append(rows, row)
		return nil
	})
	for _, row := range rows {
		failure := l.tryWrite(ctx, needs{}, func(c *call) error {
			if err := c.loadPlayer(errDoneAlready, `id = $1`, row[0]); err != nil {
				return err
			}
			return chore(c, row[1])
		})
		switch {
		case failure == nil:
			done++
		case ctx.Err() != nil:
			return done, failure
		case err == nil && !errors.Is(failure, errDoneAlready) && !errors.Is(failure, playerBusy{id: row[0]}):
			err = failure
		}
	}
	return done, err
}

func (c *call) forgetExpired() error {
	err := c.inBatches(`DELETE FROM sessions WHERE token_sha256 IN
		(SELECT token_sha256 FROM sessions WHERE expires_at <= $2 LIMIT $1)`, c.nowMilli)
	if err != nil {
		return err
	}
	return c.inBatches(`DELETE FROM answers WHERE (player_id, key_sha256) IN
		(SELECT player_id, key_sha256 FROM answers WHERE expires_at <= $2 LIMIT $1)`, c.nowMilli)
}

// erase removes an expired demo player, and all that they did.
func (c *call) erase() error {
	// SQLite may have given the id to a new player since it was found.
	if expired, err := column[int64](c, `SELECT id FROM expired_players WHERE id = $1`, c.id); len(expired) == 0 {
		return cmp.Or(err, error(errDoneAlready))
	}
	// Settling a win between two batches would leave entries for a round that is gone.
	if err := c.tidy(`UPDATE standings SET open_since = 0 WHERE player_id = $1`, c.id); err != nil {
		return err
	}
	const someRounds = `(SELECT id FROM rounds WHERE player_id = $2 ORDER BY ordinal LIMIT $1)`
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
		if err := c.inBatches(statement, c.id); err != nil {
			return err
		}
	}
	for _, statement := range []string{
		`DELETE FROM entries WHERE round_id IS NULL AND player_id = $1`,
		`DELETE FROM standings WHERE player_id = $1`,
		`DELETE FROM players WHERE id = $1`,
	} {
		if err := c.exec(statement, c.id); err != nil {
			return err
		}
	}
	return nil
}
