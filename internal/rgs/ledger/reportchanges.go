package ledger

import (
	"cmp"
	"context"
	"iter"
	"math"
	"time"
)

// Change is something that an operator or one of its staff did.
type Change struct {
	ID   int64
	Made time.Time
	// Actor is a person's name, or empty for a program.
	Actor, Player string
	// RoundID is 0 for a limit or an exclusion.
	RoundID        int64
	Action, Detail string
}

func (c *Change) fields() []any {
	return []any{&c.ID, (*unixMilli)(&c.Made), &c.Actor, &c.Player, &c.RoundID, &c.Action, &c.Detail}
}

const listedChanges = `SELECT id, made_at, actor, (SELECT name FROM players WHERE id = player_id), round_id, action, detail
	FROM changes WHERE `

// Changes returns a page of changes, newest first: those to one player, or with no name those to all.
func (o Operator) Changes(ctx context.Context, name string, page Page) ([]Change, error) {
	c, beforeID := o.ledger.read(ctx), cmp.Or(page.Before, math.MaxInt64)
	if name == "" {
		return readRows[Change](c, listedChanges+`operator = $1 AND id < $2 ORDER BY id DESC LIMIT $3`, o.id, beforeID, page.Size)
	}
	return readRows[Change](c, listedChanges+`player_id = `+namedPlayer+` AND id < $3 ORDER BY id DESC LIMIT $4`,
		o.id, name, beforeID, page.Size)
}

// RoundChanges returns the changes to one of a player's rounds, newest first.
func (o Operator) RoundChanges(ctx context.Context, name string, roundID int64) ([]Change, error) {
	return readRows[Change](o.ledger.read(ctx), listedChanges+`player_id = `+namedPlayer+` AND round_id = $3 ORDER BY id DESC`,
		o.id, name, roundID)
}

// AllChanges yields every page of [Operator.Changes].
func (o Operator) AllChanges(ctx context.Context, name string) iter.Seq2[Change, error] {
	return inPages(func(after Change) ([]Change, error) {
		ctx, cancel := context.WithTimeout(ctx, longestScan)
		defer cancel()
		return o.Changes(ctx, name, Page{Before: after.ID, Size: reportPageRows})
	})
}
