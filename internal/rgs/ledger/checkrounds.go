package ledger

import (
	"fmt"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// pairs is every pair of seeds, revealed or live, with some further columns that the two tables share.
func pairs(columns string) string {
	return `(SELECT player_id, seed_pair, bets, ` + columns + ` FROM revealed_seeds
		UNION ALL SELECT id, seed_pair, next_nonce, ` + columns + ` FROM players)`
}

// discrepancies are queries that find nothing in a sound ledger of a version or
// later. Each row gives a player, or 0, and two numbers for the message.
var discrepancies = []struct {
	since          int64
	message, query string
}{
	{
		1, "entry %d, of %d, is for no round of theirs",
		`SELECT e.player_id, e.id, e.amount_micros FROM entries e
		LEFT JOIN rounds r ON r.id = round_id AND r.player_id = e.player_id
		WHERE CASE WHEN reason IN ('bet', 'win') THEN r.id IS NULL ELSE round_id IS NOT NULL END`,
	}, {
		1, "the open win, %[2]d, is not that of round %[1]d",
		`SELECT p.id, open_round_id, open_payout_micros FROM players p
		LEFT JOIN rounds r ON r.id = open_round_id AND player_id = p.id
		WHERE open_payout_micros <> coalesce(payout_micros, 0)
			OR (open_round_id <> 0) <> (open_payout_micros > 0) OR (open_round_id <> 0) <> (open_since > 0)`,
	}, {
		1, "seed pair %d does not have one round for each of its %d nonces",
		`SELECT s.player_id, s.seed_pair, bets FROM ` + pairs("server_seed") + ` s
		LEFT JOIN rounds r ON r.player_id = s.player_id AND r.seed_pair = s.seed_pair
		GROUP BY 1, 2, 3
		HAVING count(r.id) <> bets OR count(DISTINCT nonce) <> bets OR coalesce(min(nonce), 0) <> 0
			OR coalesce(max(nonce), -1) <> bets - 1`,
	}, {
		1, "their %d revealed pairs of seeds are not those that came before pair %d",
		`SELECT coalesce(id, player_id), count(s.seed_pair), coalesce(p.seed_pair, 0)
		FROM players p FULL JOIN revealed_seeds s ON player_id = id
		GROUP BY id, player_id, p.seed_pair
		HAVING id IS NULL OR count(s.seed_pair) <> p.seed_pair OR count(DISTINCT s.seed_pair) <> p.seed_pair
			OR min(s.seed_pair) < 0 OR max(s.seed_pair) >= p.seed_pair`,
	}, {
		1, "the server seed of pair %d is that of %d pairs",
		`SELECT * FROM (SELECT player_id, seed_pair, count(*) OVER (PARTITION BY server_seed) uses FROM (
			SELECT player_id, seed_pair, server_seed FROM ` + pairs("server_seed") + ` s UNION ALL
			SELECT id, seed_pair + 1, next_server_seed FROM players
		) s) s WHERE uses > 1`,
	}, {
		2, "round %d is of other books than its seeds are bound to, in epoch %d",
		`SELECT r.player_id, r.id, epoch_id
		FROM rounds r JOIN ` + pairs("epoch_id") + ` s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair
		WHERE NOT EXISTS (SELECT 1 FROM epochs e JOIN lineups l USING (lineup_id)
			WHERE e.id = s.epoch_id AND l.edition_id = r.edition_id)`,
	}, {
		2, "seed pair %d is of epoch %d, which is out of order",
		`SELECT player_id, seed_pair, epoch_id
		FROM (SELECT player_id, seed_pair, epoch_id, lag(epoch_id) OVER (PARTITION BY player_id ORDER BY seed_pair) earlier
			FROM ` + pairs("epoch_id") + ` s) s
		WHERE epoch_id < earlier OR epoch_id NOT IN (SELECT id FROM epochs)`,
	}, {
		// The first epoch holds all that version 1 served.
		2, "epoch %d has %d books for one mode",
		`SELECT 0, lineup_id, count(*) FROM lineups JOIN editions ON id = edition_id
		WHERE lineup_id <> 1 GROUP BY lineup_id, lower(mode) HAVING count(*) > 1`,
	}, {
		2, "the game is in epoch %d, and the last to begin was %d",
		`SELECT 0, present, newest
		FROM (SELECT coalesce(sum(present_epoch), 0) present FROM game) g, (SELECT coalesce(max(id), 1) newest FROM epochs) e
		WHERE present <> newest`,
	},
}

func (k *checking) structure() error {
	for _, d := range discrepancies {
		if d.since > k.version {
			continue
		}
		var playerID, a, b int64
		err := k.each(d.query, nil, []any{&playerID, &a, &b}, func() error {
			if playerID == 0 {
				k.fault(d.message, a, b)
			} else {
				k.playerFault(playerID, d.message, a, b)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// recorded is a round, with its seeds and what its entries moved.
type recorded struct {
	id, playerID, editionID, bookID, multiple int64
	mode                                      string
	seeded, open                              bool
	seeds                                     fair.Seeds
	amount, cost, payout                      Micros
	taken, paid                               Micros
}

func (k *checking) rounds() error {
	entered := func(why reason) string {
		return `(SELECT coalesce(sum(amount_micros), 0) FROM entries
			WHERE round_id = r.id AND account = 'player' AND reason = '` + string(why) + `')`
	}
	var r recorded
	return k.each(`SELECT r.id, r.player_id, edition_id, book_id, payout_multiple, mode,
			s.player_id IS NOT NULL OR coalesce(p.seed_pair = r.seed_pair, FALSE), coalesce(open_round_id = r.id, FALSE),
			coalesce(s.server_seed, p.server_seed, ''), coalesce(s.client_seed, p.client_seed, ''), nonce,
			amount_micros, debit_micros, payout_micros, -`+entered(bet)+`, `+entered(win)+`
		FROM rounds r LEFT JOIN players p ON p.id = r.player_id
		LEFT JOIN revealed_seeds s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair`, nil, []any{
		&r.id, &r.playerID, &r.editionID, &r.bookID, &r.multiple, &r.mode,
		&r.seeded, &r.open,
		&r.seeds.Server, &r.seeds.Client, &r.seeds.Nonce,
		&r.amount, &r.cost, &r.payout, &r.taken, &r.paid,
	}, func() error {
		k.Rounds++
		if fault := k.judge(r); fault != "" {
			k.playerFault(r.playerID, "round %d: %s", r.id, fault)
		}
		return nil
	})
}

// judge says what is wrong with a round, if anything.
func (k *checking) judge(r recorded) string {
	b, known := k.books[r.editionID]
	switch {
	case !r.seeded:
		return "its pair of seeds does not exist"
	case !known:
		return "its book is missing"
	case !strings.EqualFold(r.mode, b.Mode):
		return fmt.Sprintf("it is of the mode %.40q, and its book of %s", r.mode, b.Mode)
	}
	row := b.draw(r.seeds)
	cost, costErr := r.amount.times(b.Cost)
	payout, payoutErr := r.amount.times(row.Payout)
	due := payout
	if r.open {
		due = 0
	}
	switch {
	case row.ID != uint64(r.bookID) || row.Payout != book.Multiple(r.multiple):
		return fmt.Sprintf("it is the book's %d, paying %vx, and its seeds draw %d, paying %vx",
			uint64(r.bookID), book.Multiple(r.multiple), row.ID, row.Payout)
	case costErr != nil || cost == 0 || r.cost != cost || r.taken != cost:
		return fmt.Sprintf("%d was taken and %d recorded, for a bet that costs %d", r.taken, r.cost, cost)
	case payoutErr != nil || r.payout != payout || r.paid != due:
		return fmt.Sprintf("%d was paid and %d recorded, for a win of %d", r.paid, r.payout, payout)
	}
	return ""
}
