package ledger

// ofWallets has the life of a debit. That a round's debit and credit are of its cost and its win is for [checking.judge].
var ofWallets = []discrepancy{
	{
		3, newestVersion, "round %d has a wallet transaction, at step %d, that cannot be",
		`SELECT player_id, round_id, step FROM wallet_transactions t LEFT JOIN players p ON p.id = player_id
		WHERE p.name IS NULL OR p.operator <> t.operator OR amount_micros < 0 OR (state = 'pending') <> (ended_at = 0) OR NOT (
			step = 1 AND kind = 'debit' AND state IN ('pending', 'done', 'refused', 'void') OR
			step = 2 AND kind IN ('credit', 'rollback') AND state IN ('pending', 'done', 'resolved', 'unpaid'))`,
	}, {
		3, newestVersion, "round %d has %d wallet transactions, which are not one debit and at most one to end it",
		`SELECT min(player_id), round_id, count(*) FROM wallet_transactions GROUP BY round_id
		HAVING min(step) <> 1 OR count(*) <> count(DISTINCT step) OR min(player_id) <> max(player_id)`,
	}, {
		3, newestVersion, "round %d was drawn with no debit that succeeded, or its debit of %d succeeded with no draw",
		`SELECT d.player_id, d.round_id, d.amount_micros FROM wallet_transactions d LEFT JOIN rounds r ON r.id = round_id
		WHERE step = 1 AND ((state = 'done') <> (r.id IS NOT NULL) OR r.player_id <> d.player_id)`,
	}, {
		3, newestVersion, "the debit of round %d, of %d, does not have the one credit or rollback that it should",
		`SELECT d.player_id, d.round_id, d.amount_micros
		FROM wallet_transactions d LEFT JOIN wallet_transactions ending ON ending.round_id = d.round_id AND ending.step = 2
		WHERE d.step = 1 AND (ending.kind = 'rollback' AND ending.amount_micros <> d.amount_micros OR coalesce(ending.kind, '') <> CASE
			WHEN d.state = 'void' THEN 'rollback'
			WHEN d.state = 'done' AND NOT EXISTS (SELECT 1 FROM standings WHERE player_id = d.player_id AND open_round_id = d.round_id)
				THEN 'credit'
			ELSE '' END)`,
	}, {
		3, newestVersion, "they wait for the debit of round %d, and that of round %d is pending",
		`SELECT p.id, debit_round_id, coalesce(round_id, 0)
		FROM players p LEFT JOIN (SELECT player_id, round_id FROM wallet_transactions WHERE step = 1 AND state = 'pending') d
			ON player_id = p.id
		WHERE debit_round_id <> coalesce(round_id, 0)`,
	}, {
		3, newestVersion, "the transaction id of round %d is that of %d transactions",
		`SELECT min(player_id), min(round_id), count(*) FROM wallet_transactions GROUP BY transaction_id HAVING count(*) > 1`,
	},
}
