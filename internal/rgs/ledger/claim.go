package ledger

import (
	"context"
	"fmt"
)

// Claim gives the ledger to a game for good, and fails if it is another's.
// A player has one open round, which only the game that dealt it can show.
// An empty name claims nothing.
func (l *Ledger) Claim(ctx context.Context, game string) error {
	if game == "" {
		return nil
	}
	owner, err := change(ctx, l, func(c *call) (owner string, err error) {
		if err := c.exec(`UPDATE game SET game_name = $1 WHERE game_name IS NULL`, game); err != nil {
			return "", err
		}
		err = c.row(`SELECT game_name FROM game`).Scan(&owner)
		return owner, err
	})
	if err == nil && owner != game {
		return fmt.Errorf("the ledger belongs to the game %q, so %q cannot use it: give it another --data or --db", owner, game)
	}
	return err
}
