package ledger

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/fair"
)

// A pair of seeds fixes results only together with a table and a cost, and only
// while its server seed is secret. So each pair is bound to an epoch, and a new
// epoch begins when the books change or a restore may have brought back seeds
// that were since revealed. That ends every pair at once, however many players
// there are. Each player's row catches up when it is next used.

// Lineup names the editions that a server offers.
type Lineup string

// game is the row of that table.
type game struct {
	epoch  int64
	lineup Lineup
}

// Adopt makes some published editions the game's books. If they replace others,
// every pair of seeds ends, and other lineups take no more bets.
func (l *Ledger) Adopt(ctx context.Context, editions []Edition) (lineup Lineup, replaced bool, err error) {
	var ids []int64
	var lines []string
	for _, e := range editions {
		// The id alone would not do: after a restore it may be given to another edition.
		ids, lines = append(ids, e.ID), append(lines, fmt.Sprintf("%d %s %d %q", e.ID, e.Digest, e.Cost, e.Mode))
	}
	slices.Sort(ids)
	slices.Sort(lines)
	lineup = Lineup(fair.Hash(strings.Join(lines, "\n")))

	replaced, err = change(ctx, l, func(c *call) (bool, error) {
		if err := c.lockGame(); err != nil {
			return false, err
		}
		present, err := column[int64](c,
			`SELECT edition_id FROM lineups JOIN epochs USING (lineup_id) WHERE id = $1 ORDER BY 1`, c.game.epoch)
		differs := !slices.Equal(ids, present)
		if err == nil && differs {
			err = c.beginLineup(ids)
		}
		if err != nil {
			return false, err
		}
		return differs && len(present) > 0, c.exec(`UPDATE game SET lineup_sha256 = $1`, string(lineup))
	})
	return lineup, replaced, err
}

func (c *call) beginLineup(editionIDs []int64) error {
	if err := c.beginEpoch(c.game.epoch + 1); err != nil {
		return err
	}
	var rows [][]any
	for _, id := range editionIDs {
		rows = append(rows, []any{c.game.epoch, id})
	}
	return c.insert(c.exec, `lineups (lineup_id, edition_id)`, rows...)
}

// Offers returns [ErrOtherBooks] unless a lineup is the game's.
func (l *Ledger) Offers(ctx context.Context, books Lineup) error {
	var present Lineup
	err := l.read(ctx).row(`SELECT lineup_sha256 FROM game`).Scan(&present)
	if err == nil && present != books {
		return ErrOtherBooks
	}
	return err
}

// RetireSeeds ends every pair of seeds. Neither a live server seed nor a next one is used again.
func (l *Ledger) RetireSeeds(ctx context.Context) error {
	version, err := storedVersion(ctx, l.pool())
	switch {
	case err != nil:
		return err
	case version == 1:
		return l.retireVersion1(ctx)
	}
	return l.write(ctx, (*call).retireSeeds)
}

func (c *call) retireSeeds() error {
	if err := c.lockGame(); err != nil {
		return err
	}
	var lineupID int64
	if err := c.row(`SELECT lineup_id FROM epochs WHERE id = $1`, c.game.epoch).Scan(&lineupID); err != nil {
		return err
	}
	return c.beginEpoch(lineupID)
}

// lockGame makes changes of epoch take turns.
func (c *call) lockGame() (err error) {
	c.game.epoch, err = c.returning(`UPDATE game SET present_epoch = present_epoch RETURNING present_epoch`)
	return err
}

func (c *call) beginEpoch(lineupID int64) error {
	c.game.epoch++
	err := c.exec(`INSERT INTO epochs (id, lineup_id, began_at) VALUES ($1, $2, $3)`, c.game.epoch, lineupID, c.nowMilli)
	if err != nil {
		return err
	}
	return c.exec(`UPDATE game SET present_epoch = $1`, c.game.epoch)
}
