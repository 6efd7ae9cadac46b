package ledger

import (
	"context"
)

// A pair of seeds fixes results only together with a table and a cost, and only
// while its server seed is secret. So each pair is bound to an epoch of its game, and a
// new epoch begins when the books change or a restore may have brought back seeds
// that were since revealed. That ends every pair at once, however many players
// there are. Each player's standing catches up when it is next used.

// RetireSeeds ends every pair of seeds. Neither a live server seed nor a next one is used again.
func (l *Ledger) RetireSeeds(ctx context.Context) error {
	version, err := storedVersion(ctx, l.pool())
	switch {
	case err != nil:
		return err
	case version == 1:
		return l.retireVersion1(ctx)
	case version == 2:
		return l.write(ctx, (*call).retireVersion2)
	}
	return l.write(ctx, (*call).retireSeeds)
}

// roundIDsPerMilli is more than any ledger uses, and leaves ids within the 15 digits that a spreadsheet keeps.
const roundIDsPerMilli = 100

func (c *call) retireSeeds() error {
	if err := c.lockEpochs(); err != nil {
		return err
	}
	games, err := c.games()
	if err != nil {
		return err
	}
	for _, g := range games {
		epoch, err := c.beginEpoch(g.ID, g.lineupID)
		if err == nil {
			err = c.exec(`UPDATE games SET present_epoch = $1 WHERE id = $2`, epoch, g.ID)
		}
		if err != nil {
			return err
		}
	}
	// A wallet remembers the ids of the rounds that a restore has lost, so new ones go by the clock.
	err = c.exec(`UPDATE ledger SET least_round_id = $1 WHERE least_round_id < $1 AND EXISTS (SELECT 1 FROM wallet_transactions)`,
		c.nowMilli*roundIDsPerMilli)
	if err == nil && c.skipRoundIDs != "" {
		err = c.exec(c.skipRoundIDs)
	}
	return err
}

// lockEpochs makes changes of epoch take turns.
func (c *call) lockEpochs() error {
	c.changedEpochs = true
	return c.exec(`UPDATE ledger SET owner = owner`)
}

// ownLineup has an epoch begin a lineup, which is then named by the epoch's id.
const ownLineup = 0

func (c *call) beginEpoch(gameID, lineupID int64) (id int64, err error) {
	if err := c.row(`SELECT max(id) + 1 FROM epochs`).Scan(&id); err != nil {
		return 0, err
	}
	if lineupID == ownLineup {
		lineupID = id
	}
	return id, c.exec(`INSERT INTO epochs (id, game_id, lineup_id, began_at) VALUES ($1, $2, $3, $4)`, id, gameID, lineupID, c.nowMilli)
}
