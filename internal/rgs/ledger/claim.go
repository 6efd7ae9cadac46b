package ledger

import (
	"context"
	"fmt"
)

// Claim gives the ledger to a game, and fails if it is another's.
// A player has one open round, which only the game that dealt it can show.
func (l *Ledger) Claim(ctx context.Context, game string) error {
	return l.setOwner(ctx, game, `UPDATE game SET game_name = $1 WHERE game_name IS NULL`)
}

// TakeOver gives the ledger to a game, whoever has had it.
func (l *Ledger) TakeOver(ctx context.Context, game string) error {
	return l.setOwner(ctx, game, `UPDATE game SET game_name = $1`)
}

// Admit fails if the ledger is another game's, and leaves one that is nobody's as it is.
func (l *Ledger) Admit(ctx context.Context, game string) error {
	_, err := change(ctx, l, func(c *call) (struct{}, error) { return struct{}{}, c.admit(game) })
	return err
}

func (l *Ledger) setOwner(ctx context.Context, game, statement string) error {
	_, err := change(ctx, l, func(c *call) (struct{}, error) {
		if err := c.exec(statement, game); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, c.admit(game)
	})
	return err
}

func (c *call) admit(game string) error {
	var owner string
	if err := c.row(`SELECT COALESCE(game_name, $1) FROM game`, game).Scan(&owner); err != nil || owner == game {
		return err
	}
	const refusal = "the ledger belongs to the game %q, so %q needs another --data or --db; if it is to have this one, add --take-over"
	return fmt.Errorf(refusal, owner, game)
}
