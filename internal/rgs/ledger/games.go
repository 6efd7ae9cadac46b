package ledger

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/fair"
)

// Game is one of the ledger's games, with the books that a server has for it.
type Game struct {
	ID     int64
	Name   string
	Lineup Lineup
}

// Lineup names the editions that a server offers for a game.
type Lineup string

// game is a game with its present books and epoch.
type game struct {
	Game
	epoch int64
}

// keptGame is all that the ledger has of a game.
type keptGame struct {
	game
	listed     bool
	lineupID   int64
	editionIDs []int64 // rising
}

// Offer is a game's name and its published editions.
type Offer struct {
	Name     string
	Editions []Edition
	// Heir says that the settings name it as the unlisted game, under a list.
	Heir bool
}

// Adopted is what became of an offer.
type Adopted struct {
	Game
	// Replaced says that the game had other books. Its pairs of seeds have ended, and other lineups take no more bets.
	Replaced bool
}

// Adopt makes each offer its game's books: all of them or none. Unless they are listed in
// the settings there is one, whose name may have changed since it was last served.
func (l *Ledger) Adopt(ctx context.Context, offers []Offer, listed bool) ([]Adopted, error) {
	return change(ctx, l, needs{}, func(c *call) (adopted []Adopted, err error) {
		if err := c.lockEpochs(); err != nil {
			return nil, err
		}
		for _, offer := range offers {
			games, err := c.games()
			if err != nil {
				return nil, err
			}
			one, err := c.adopt(offer, offer.match(games, offers, listed), listed)
			if err != nil {
				return nil, err
			}
			adopted = append(adopted, one)
		}
		return adopted, nil
	})
}

// match returns the game that an offer continues, or a new one.
func (o Offer) match(games []keptGame, all []Offer, listed bool) keptGame {
	if i := slices.IndexFunc(games, func(g keptGame) bool { return g.Name == o.Name }); i >= 0 {
		return games[i]
	}
	if i := slices.IndexFunc(games, func(g keptGame) bool { return !g.listed }); i >= 0 && (!listed || o.inherits(games[i], all)) {
		return games[i]
	}
	return keptGame{game: game{Game: Game{ID: games[len(games)-1].ID + 1}}}
}

// inherits lets a ledger's past join a list. A ledger of version 1 does not know its game's name, but it knows its books.
func (o Offer) inherits(unlisted keptGame, all []Offer) bool {
	switch {
	case slices.ContainsFunc(all, func(other Offer) bool { return other.Name == unlisted.Name }):
		return false
	case slices.ContainsFunc(all, func(other Offer) bool { return other.Heir }):
		return o.Heir
	}
	isOld := func(e Edition) bool { return slices.Contains(unlisted.editionIDs, e.ID) }
	return unlisted.editionIDs == nil || slices.ContainsFunc(o.Editions, isOld)
}

// HasUnlisted reports whether the ledger has a game that was served with no list, and that none has taken up.
func (l *Ledger) HasUnlisted(ctx context.Context) (bool, error) {
	games, err := l.read(ctx).games()
	return slices.ContainsFunc(games, func(g keptGame) bool { return !g.listed && g.editionIDs != nil }), err
}

func (c *call) adopt(offer Offer, g keptGame, listed bool) (_ Adopted, err error) {
	lineup, ids := lineupOf(offer.Editions)
	differs := !slices.Equal(ids, g.editionIDs)
	if differs {
		if g.epoch, err = c.beginLineup(g.ID, ids); err != nil {
			return Adopted{}, err
		}
	}
	err = c.exec(`INSERT INTO games (id, name, listed, present_epoch, lineup_sha256) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (id) DO UPDATE SET name = $2, listed = $3, present_epoch = $4, lineup_sha256 = $5`,
		g.ID, offer.Name, listed || g.listed, g.epoch, string(lineup))
	return Adopted{Game{g.ID, offer.Name, lineup}, differs && g.editionIDs != nil}, err
}

func lineupOf(editions []Edition) (_ Lineup, ids []int64) {
	var lines []string
	for _, e := range editions {
		// The id alone would not do: after a restore it may be given to another edition.
		ids, lines = append(ids, e.ID), append(lines, fmt.Sprintf("%d %s %d %q", e.ID, e.Digest, e.Cost, e.Mode))
	}
	slices.Sort(ids)
	slices.Sort(lines)
	return Lineup(fair.Hash(strings.Join(lines, "\n"))), ids
}

func (c *call) beginLineup(gameID int64, editionIDs []int64) (epoch int64, err error) {
	if epoch, err = c.beginEpoch(gameID, ownLineup); err != nil {
		return 0, err
	}
	var rows [][]any
	for _, id := range editionIDs {
		rows = append(rows, []any{epoch, id})
	}
	return epoch, c.insert(c.exec, `lineups (lineup_id, edition_id)`, rows...)
}

// games returns them in the order of their ids. There is always one.
func (c *call) games() (all []keptGame, err error) {
	var g keptGame
	var editionID *int64
	err = c.each(`SELECT g.id, name, listed, present_epoch, e.lineup_id, edition_id
		FROM games g JOIN epochs e ON e.id = present_epoch LEFT JOIN lineups l ON l.lineup_id = e.lineup_id ORDER BY 1, 6`,
		nil, []any{&g.ID, &g.Name, &g.listed, &g.epoch, &g.lineupID, &editionID}, func() error {
			if len(all) == 0 || all[len(all)-1].ID != g.ID {
				all = append(all, g)
			}
			if last := &all[len(all)-1]; editionID != nil {
				last.editionIDs = append(last.editionIDs, *editionID)
			}
			return nil
		})
	return all, err
}

// Offers returns [ErrOtherBooks] unless a server's books are still the game's.
func (l *Ledger) Offers(ctx context.Context, g Game) error {
	var present Lineup
	err := l.read(ctx).row(`SELECT coalesce(max(lineup_sha256), '') FROM games WHERE id = $1`, g.ID).Scan(&present)
	if err == nil && present != g.Lineup {
		return ErrOtherBooks
	}
	return err
}
