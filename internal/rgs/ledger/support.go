package ledger

import (
	"context"
	"database/sql"
	"errors"
	"strings"
)

// This file has what support staff can do about a round, and the record of it.

// logChange records a change to the player who is loaded, in the transaction that makes it.
func (c *call) logChange(by Operator, roundID int64, action, detail string) error {
	return c.exec(`INSERT INTO changes (operator, actor, made_at, player_id, round_id, action, detail)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`, by.id, by.person, c.nowMilli, c.id, roundID, action, detail)
}

// Settle credits an open win now, as the player's own client or the sweep would.
func (o Operator) Settle(ctx context.Context, roundID int64) error {
	return o.ledger.write(ctx, func(c *call) error {
		if err := c.loadPlayerOf(o.id, roundID); err != nil {
			return err
		}
		var gameID int64
		if err := c.row(`SELECT game_id FROM rounds WHERE id = $1`, roundID).Scan(&gameID); err != nil {
			return err
		}
		if err := c.loadStanding(gameID); err != nil {
			return err
		}
		if c.open.roundID != roundID {
			return ErrRoundClosed
		}
		if _, err := c.settle(0); err != nil {
			return err
		}
		return c.logChange(o, roundID, "settle", "")
	})
}

func (c *call) loadPlayerOf(operator string, roundID int64) error {
	return c.loadPlayer(ErrNoRound, `operator = $1 AND name IS NOT NULL AND id = (SELECT player_id FROM rounds WHERE id = $2)`,
		operator, roundID)
}

// Retry makes a round's pending credit or rollback due now.
func (o Operator) Retry(ctx context.Context, roundID int64) error {
	return o.changePending(ctx, roundID, "retry", "", `due_at = $3`)
}

// Resolution is a person's word on a credit or a rollback that the wallet will never take.
type Resolution struct {
	// Paid says that the player has had the money by other means. If not, they will not get it.
	Paid bool
	Note string
}

// Resolve ends a round's pending credit or rollback. It moves no money.
func (o Operator) Resolve(ctx context.Context, roundID int64, r Resolution) error {
	if strings.TrimSpace(o.person) == "" || strings.TrimSpace(r.Note) == "" {
		return ErrUnexplained
	}
	action, ending := "resolve as unpaid", unpaid
	if r.Paid {
		action, ending = "resolve as paid", resolved
	}
	return o.changePending(ctx, roundID, action, r.Note, `state = '`+string(ending)+`', due_at = 0, ended_at = $3`)
}

// changePending makes assignments, in which $3 is the time.
func (o Operator) changePending(ctx context.Context, roundID int64, action, detail, assignments string) error {
	return o.ledger.write(ctx, func(c *call) error {
		err := c.row(`UPDATE wallet_transactions SET `+assignments+`
			WHERE round_id = $1 AND step = 2 AND operator = $2 AND state = 'pending' RETURNING player_id`,
			roundID, o.id, c.nowMilli).Scan(&c.id)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNothingPending
		} else if err != nil {
			return err
		}
		return c.logChange(o, roundID, action, detail)
	})
}
