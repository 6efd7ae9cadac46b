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

// cause says why an epoch began.
type cause string

const (
	newBooks   cause = "books"
	retirement cause = "retirement"
)

// Adopt makes some published editions the game's books. If they are not its
// books already, every pair of seeds ends, and other lineups take no more bets.
func (l *Ledger) Adopt(ctx context.Context, editions []Edition) (Lineup, error) {
	var ids []int64
	var lines []string
	for _, e := range editions {
		// The id alone would not do: after a restore it may be given to another edition.
		ids, lines = append(ids, e.ID), append(lines, fmt.Sprintf("%d %s %d %q", e.ID, e.Digest, e.Cost, e.Mode))
	}
	slices.Sort(ids)
	slices.Sort(lines)
	lineup := Lineup(fair.Hash(strings.Join(lines, "\n")))

	return change(ctx, l, func(c *call) (Lineup, error) {
		present, err := c.lockGame()
		if err == nil && !slices.Equal(ids, present) {
			err = c.beginEpoch(newBooks, ids)
		}
		if err != nil {
			return "", err
		}
		return lineup, c.exec(`UPDATE game SET lineup_sha256 = $1`, string(lineup))
	})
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
func (l *Ledger) RetireSeeds(ctx context.Context) error { return l.write(ctx, (*call).retireSeeds) }

func (c *call) retireSeeds() error {
	present, err := c.lockGame()
	if err != nil {
		return err
	}
	return c.beginEpoch(retirement, present)
}

// lockGame makes changes of epoch take turns, and returns the ids of the present editions in order.
func (c *call) lockGame() (editionIDs []int64, err error) {
	c.game.epoch, err = c.returning(`UPDATE game SET present_epoch = present_epoch RETURNING present_epoch`)
	if err != nil {
		return nil, err
	}
	return column[int64](c, `SELECT edition_id FROM epoch_editions WHERE epoch_id = $1 ORDER BY 1`, c.game.epoch)
}

func (c *call) beginEpoch(why cause, editionIDs []int64) error {
	c.game.epoch++
	if err := c.exec(`INSERT INTO epochs (id, cause, began_at) VALUES ($1, $2, $3)`, c.game.epoch, string(why), c.nowMilli); err != nil {
		return err
	}
	for _, id := range editionIDs {
		if err := c.exec(`INSERT INTO epoch_editions (epoch_id, edition_id) VALUES ($1, $2)`, c.game.epoch, id); err != nil {
			return err
		}
	}
	return c.exec(`UPDATE game SET present_epoch = $1`, c.game.epoch)
}
