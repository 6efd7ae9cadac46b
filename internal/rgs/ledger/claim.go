package ledger

import (
	"context"
	"fmt"
)

// Claim gives the ledger's unlisted game to a program, and fails if it is another's.
// An open round can be shown only by the game that dealt it.
func (l *Ledger) Claim(ctx context.Context, game string) error {
	return l.setOwner(ctx, game, `UPDATE ledger SET owner = $1 WHERE owner IS NULL`)
}

// TakeOver gives the ledger to a game, whoever has had it.
func (l *Ledger) TakeOver(ctx context.Context, game string) error {
	return l.setOwner(ctx, game, `UPDATE ledger SET owner = $1`)
}

// Admit fails if the ledger is another game's, and leaves one that is nobody's as it is.
func (l *Ledger) Admit(ctx context.Context, game string) error {
	return l.read(ctx).admit(game)
}

func (l *Ledger) setOwner(ctx context.Context, game, statement string) error {
	return l.write(ctx, func(c *call) error {
		if err := c.exec(statement, game); err != nil {
			return err
		}
		return c.admit(game)
	})
}

func (c *call) admit(game string) error {
	var owner string
	if err := c.row(`SELECT coalesce(owner, $1) FROM ledger`, game).Scan(&owner); err != nil || owner == game {
		return err
	}
	const refusal = "the ledger belongs to the game %q, so %q needs another --data or --db; if it is to have this one, add --take-over"
	return fmt.Errorf(refusal, owner, game)
}
