package ledger

import "slices"

// discrepancy is a query that finds nothing in a sound ledger of some versions.
// Each row gives a player, or 0, and two numbers for the message.
type discrepancy struct {
	since, until   int64
	message, query string
}

// asNewest begins a query, so that it finds the tables that an earlier version lacks.
func (k *checking) asNewest() string {
	if k.version >= 3 {
		return ""
	}
	return `WITH standings AS NOT MATERIALIZED (SELECT id AS player_id, * FROM players),
		wallet_transactions (round_id, kind, amount_micros) AS (SELECT 0, CAST('' AS TEXT), 0) `
}

func (k *checking) structure() error {
	for _, d := range slices.Concat(ofMoney, ofSeeds, ofWallets) {
		if k.version < d.since || k.version > d.until {
			continue
		}
		var playerID, a, b int64
		err := k.each(k.asNewest()+d.query, nil, []any{&playerID, &a, &b}, func() error {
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

var ofMoney = []discrepancy{
	{
		1, newestVersion, "entry %d, of %d, is for no round of theirs",
		`SELECT e.player_id, e.id, e.amount_micros FROM entries e
		LEFT JOIN rounds r ON r.id = round_id AND r.player_id = e.player_id
		WHERE CASE WHEN reason IN ('bet', 'win') THEN r.id IS NULL ELSE round_id IS NOT NULL END`,
	}, {
		1, newestVersion, "the open win, %[2]d, is not that of round %[1]d",
		`SELECT t.player_id, open_round_id, open_payout_micros FROM standings t
		LEFT JOIN rounds r ON r.id = open_round_id AND r.player_id = t.player_id AND r.seed_pair <= t.seed_pair
		WHERE open_payout_micros <> coalesce(payout_micros, 0)
			OR (open_round_id <> 0) <> (open_payout_micros > 0) OR (open_round_id <> 0) <> (open_since > 0)`,
	}, {
		3, newestVersion, "round %d is open in game %d, which is not its own, or its win would go to the wrong place",
		`SELECT t.player_id, r.id, t.game_id FROM standings t JOIN rounds r ON r.id = open_round_id
		WHERE r.game_id <> t.game_id
			OR open_debit_id <> coalesce((SELECT min(transaction_id) FROM wallet_transactions WHERE round_id = r.id), '')`,
	}, {
		3, newestVersion, "they are owed %d, and their open wins come to %d",
		`SELECT id, owed_micros, coalesce(sum(open_payout_micros), 0)
		FROM players LEFT JOIN standings ON player_id = id AND open_debit_id = ''
		GROUP BY id, owed_micros HAVING owed_micros <> coalesce(sum(open_payout_micros), 0)`,
	}, {
		3, newestVersion, "their %d rounds are not numbered as the %d that they have played",
		`SELECT p.id, count(r.id), rounds_played FROM players p LEFT JOIN rounds r ON player_id = p.id
		GROUP BY p.id, rounds_played HAVING ` + notCounting("ordinal", "rounds_played"),
	}, {
		3, newestVersion, "the totals of hour %d in game %d are not those of its rounds",
		`SELECT 0, hour, game_id FROM (
			SELECT operator, hour, game_id, edition_id, currency, rounds, bet_high, bet_low, won_high, won_low,
				bet_squares, bet_cubes, first_round_id, last_round_id, CAST(NULL AS BIGINT) AS id FROM hourly_totals
			UNION ALL
			SELECT operator, played_at / 3600000, game_id, edition_id, currency, -1, -(debit_micros >> 32),
				-(debit_micros & 4294967295), -(payout_micros >> 32), -(payout_micros & 4294967295),
				-CAST(debit_micros AS DOUBLE PRECISION) * debit_micros,
				-CAST(debit_micros AS DOUBLE PRECISION) * debit_micros * debit_micros, NULL, NULL, r.id
			FROM rounds r JOIN players p ON p.id = player_id WHERE name IS NOT NULL
		) both_sides GROUP BY operator, hour, game_id, edition_id, currency
		HAVING sum(rounds) <> 0 OR sum(bet_high) <> 0 OR sum(bet_low) <> 0 OR sum(won_high) <> 0 OR sum(won_low) <> 0
			OR abs(sum(bet_squares)) > 1e-6 * sum(abs(bet_squares)) OR abs(sum(bet_cubes)) > 1e-6 * sum(abs(bet_cubes))
			OR min(first_round_id) <> min(id) OR max(last_round_id) <> max(id)`,
	}, {
		3, newestVersion, "the table ledger has %d rows, and not %d",
		`SELECT 0, n, 1 FROM (SELECT count(*) AS n FROM ledger) counted WHERE n <> 1`,
	},
}

// notCounting is true of a group unless a column has each number from 0 to just under a count, once.
func notCounting(column, count string) string {
	return `(count(` + column + `) <> ` + count + ` OR count(DISTINCT ` + column + `) <> ` + count +
		` OR coalesce(min(` + column + `), 0) <> 0 OR coalesce(max(` + column + `), -1) <> ` + count + ` - 1)`
}

// pairs is every pair of seeds, revealed or live, with some further columns that the two tables share.
func pairs(columns string) string {
	return `(SELECT player_id, seed_pair, bets, ` + columns + ` FROM revealed_seeds
		UNION ALL SELECT player_id, seed_pair, next_nonce, ` + columns + ` FROM standings)`
}

var ofSeeds = []discrepancy{
	{
		1, newestVersion, "seed pair %d does not have one round for each of its %d nonces",
		`SELECT player_id, seed_pair, sum(bets) FROM (
			SELECT player_id, seed_pair, bets, CAST(NULL AS BIGINT) AS nonce FROM ` + pairs("server_seed") + ` s
			UNION ALL SELECT player_id, seed_pair, 0, nonce FROM rounds
		) both_sides GROUP BY 1, 2 HAVING ` + notCounting("nonce", "sum(bets)"),
	}, {
		1, 2, "their %d revealed pairs of seeds are not those that came before pair %d",
		`SELECT coalesce(id, player_id), count(s.seed_pair), coalesce(p.seed_pair, 0)
		FROM players p FULL JOIN revealed_seeds s ON player_id = id
		GROUP BY id, player_id, p.seed_pair HAVING id IS NULL OR ` + notCounting("s.seed_pair", "p.seed_pair"),
	}, {
		3, newestVersion, "their %d pairs of seeds are not numbered as the %d that have begun",
		`SELECT player_id, count(seed_pair), sum(begun) FROM (
			SELECT player_id, seed_pair, 0 AS begun FROM ` + pairs("server_seed") + ` s
			UNION ALL SELECT id, NULL, seed_pairs FROM players
		) both_sides GROUP BY 1 HAVING ` + notCounting("seed_pair", "sum(begun)"),
	}, {
		1, newestVersion, "the server seed of pair %d is that of %d pairs",
		`SELECT * FROM (SELECT player_id, seed_pair, count(*) OVER (PARTITION BY server_seed) uses FROM (
			SELECT player_id, seed_pair, server_seed FROM ` + pairs("server_seed") + ` s UNION ALL
			SELECT player_id, seed_pair + 1, next_server_seed FROM standings
		) s) s WHERE uses > 1`,
	}, {
		2, newestVersion, "round %d is of other books than its seeds are bound to, in epoch %d",
		`SELECT r.player_id, r.id, epoch_id
		FROM rounds r JOIN ` + pairs("epoch_id") + ` s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair
		WHERE NOT EXISTS (SELECT 1 FROM epochs e JOIN lineups l USING (lineup_id)
			WHERE e.id = s.epoch_id AND l.edition_id = r.edition_id)`,
	}, {
		3, newestVersion, "round %d is of game %d, and its seeds of another",
		`SELECT r.player_id, r.id, r.game_id
		FROM rounds r JOIN ` + pairs("epoch_id") + ` s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair
		JOIN epochs e ON e.id = epoch_id WHERE e.game_id <> r.game_id`,
	}, {
		2, 2, "seed pair %d is of epoch %d, which is out of order", epochsOutOfOrder("player_id"),
	}, {
		3, newestVersion, "seed pair %d is of epoch %d, which is out of order", epochsOutOfOrder("player_id, e.game_id"),
	}, {
		3, newestVersion, "their live pair of seeds, %d, is not their last in game %d",
		`SELECT player_id, seed_pair, t.game_id FROM standings t JOIN epochs e ON e.id = epoch_id
		WHERE e.game_id <> t.game_id OR EXISTS (SELECT 1 FROM revealed_seeds s JOIN epochs e ON e.id = s.epoch_id
			WHERE s.player_id = t.player_id AND s.seed_pair > t.seed_pair AND e.game_id = t.game_id)`,
	}, {
		// The first epoch holds all that version 1 served.
		2, newestVersion, "epoch %d has %d books for one mode",
		`SELECT 0, lineup_id, count(*) FROM lineups JOIN editions ON id = edition_id
		WHERE lineup_id <> 1 GROUP BY lineup_id, lower(mode) HAVING count(*) > 1`,
	}, {
		2, 2, "the game is in epoch %d, and the last to begin was %d",
		`SELECT 0, present, newest
		FROM (SELECT coalesce(sum(present_epoch), 0) present FROM game) g, (SELECT coalesce(max(id), 1) newest FROM epochs) e
		WHERE present <> newest`,
	}, {
		3, newestVersion, "a game is in epoch %d, and its last to begin was %d",
		`SELECT 0, coalesce(present_epoch, 0), coalesce(newest, 0)
		FROM games g FULL JOIN (SELECT game_id, max(id) newest FROM epochs GROUP BY 1) e ON game_id = g.id
		WHERE coalesce(present_epoch, 0) <> coalesce(newest, 0)`,
	},
}

func epochsOutOfOrder(within string) string {
	return `SELECT player_id, seed_pair, epoch_id FROM (
			SELECT player_id, seed_pair, epoch_id, e.id AS known, lag(epoch_id) OVER (PARTITION BY ` + within + ` ORDER BY seed_pair) earlier
			FROM ` + pairs("epoch_id") + ` s LEFT JOIN epochs e ON e.id = epoch_id
		) s WHERE epoch_id < earlier OR known IS NULL`
}
