package ledger

import (
	"context"
	"slices"

	"example.com/downbeat/fair"
)

// retireVersion1 replaces each player's seeds, as that version has no epochs. The
// ledger stays one that its own release can serve, which makes an upgrade safe to undo.
func (l *Ledger) retireVersion1(ctx context.Context) error {
	ids, err := column[int64](l.read(ctx), `SELECT id FROM players ORDER BY id`)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(ids, batchRows) {
		err := l.write(ctx, func(c *call) error {
			for _, id := range some {
				if err := c.replaceVersion1Seeds(id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *call) replaceVersion1Seeds(playerID int64) error {
	// This comes first as it locks the player, against a bet between the other two.
	if err := c.exec(`UPDATE players SET next_server_seed = $1 WHERE id = $2`, fair.NewServerSeed(), playerID); err != nil {
		return err
	}
	err := c.exec(`INSERT INTO revealed_seeds (player_id, seed_pair, server_seed, client_seed, bets, revealed_at)
		SELECT id, seed_pair, server_seed, client_seed, next_nonce, $1 FROM players WHERE id = $2`, c.nowMilli, playerID)
	if err != nil {
		return err
	}
	return c.exec(`UPDATE players SET seed_pair = seed_pair + 1, server_seed = $1, client_seed = $2, next_nonce = 0
		WHERE id = $3`, fair.NewServerSeed(), []byte(firstClientSeed), playerID)
}

// retireVersion2 begins an epoch of its one game.
func (c *call) retireVersion2() error {
	epoch, err := c.returning(`UPDATE game SET present_epoch = present_epoch RETURNING present_epoch`)
	if err != nil {
		return err
	}
	err = c.exec(`INSERT INTO epochs (id, lineup_id, began_at) SELECT id + 1, lineup_id, $1 FROM epochs WHERE id = $2`, c.nowMilli, epoch)
	if err != nil {
		return err
	}
	return c.exec(`UPDATE game SET present_epoch = $1`, epoch+1)
}
