package ledger

import (
	"context"
	"time"
)

// statementPart is a query for some of a day's lines. Both the sums and the list are read from it, so they agree.
// Its lines are in the order of their columns major and minor, which are positive. $1 is the operator, and $2 the least major.
type statementPart struct {
	query string
	args  []any
}

// walletLines shows transactions w as they stood at the time $3. The column major and a condition must follow.
// A join would have PostgreSQL read every player again for each hour.
const walletLines = `SELECT (SELECT currency FROM players WHERE id = w.player_id) AS currency,
		w.game_name AS game, w.kind, CASE WHEN w.ended_at < $3 THEN w.state ELSE 'pending' END AS state,
		w.transaction_id, w.round_id, (SELECT name FROM players WHERE id = w.player_id) AS player, w.amount_micros AS amount,
		w.created_at AS began, CASE WHEN w.ended_at < $3 THEN w.ended_at END AS ended, w.round_id * 2 + w.step AS minor, `

const fromWallet = ` FROM wallet_transactions w WHERE w.operator = $1 AND `

// madeBetween is the wallet transactions that were made from $2 until $4.
const madeBetween = walletLines + `w.created_at AS major` + fromWallet + `w.created_at >= $2 AND w.created_at < $4`

// madeEarlier is the same, with sums that keep both databases off the large index of every transaction's time.
const madeEarlier = walletLines + `w.created_at + 0 AS major` + fromWallet + `w.created_at + 0 >= $2 AND w.created_at + 0 < $4`

// broughtForward is those that were pending as the day began, at $4: the ones that still are, and the ones that have
// ended since. Each of the two has a small index. PostgreSQL takes the second for a third of the table, unless its range
// has an end that it cannot see, as here.
const broughtForward = madeEarlier + ` AND w.state = 'pending'
	UNION ALL ` + madeEarlier + ` AND w.ended_at / 86400000 > w.created_at / 86400000
		AND w.ended_at >= $4 AND w.ended_at < (SELECT 9223372036854775807)`

// betLines is an hour's bets from this ledger.
const betLines = `SELECT p.currency, (SELECT name FROM games WHERE id = r.game_id) AS game, 'bet' AS kind, 'done' AS state,
		'' AS transaction_id, r.id AS round_id, p.name AS player, r.debit_micros AS amount,
		r.played_at AS began, r.played_at AS ended, r.id AS major, 1 AS minor
	FROM rounds r CROSS JOIN players p WHERE ` + playedInHour + `
		AND (SELECT step FROM wallet_transactions WHERE round_id = r.id AND step = 1) IS NULL`

// winLines is an hour's wins as they stood at the time $6: all of those in this ledger, and those in a wallet that had no credit yet.
const winLines = `SELECT p.currency, coalesce(d.game_name, (SELECT name FROM games WHERE id = r.game_id)) AS game,
		CASE WHEN d.step IS NULL THEN 'win' ELSE 'credit' END AS kind, CASE WHEN e.id IS NULL THEN 'open' ELSE 'done' END AS state,
		'' AS transaction_id, r.id AS round_id, p.name AS player, r.payout_micros AS amount,
		r.played_at AS began, e.created_at AS ended, r.id AS major, 1 AS minor
	FROM rounds r CROSS JOIN players p
	LEFT JOIN wallet_transactions d ON d.round_id = r.id AND d.step = 1
	LEFT JOIN entries e ON e.round_id = r.id AND e.reason = 'win' AND e.account = 'player' AND e.created_at < $6
	WHERE ` + playedInHour + ` AND r.payout_micros > 0
		AND (SELECT step FROM wallet_transactions WHERE round_id = r.id AND step = 2 AND created_at < $6) IS NULL`

// transferLines is the deposits and withdrawals from $2 until $3.
const transferLines = `SELECT p.currency, '' AS game, CASE WHEN e.reason = 'credit' THEN 'deposit' ELSE 'withdrawal' END AS kind,
		'done' AS state, coalesce(e.transfer_key, '') AS transaction_id, 0 AS round_id, p.name AS player,
		abs(e.amount_micros) AS amount, e.created_at AS began, e.created_at AS ended, e.created_at AS major, e.id AS minor
	FROM entries e CROSS JOIN players p WHERE p.id = e.player_id AND p.operator = $1
		AND e.round_id IS NULL AND e.account || '' = 'player' AND e.created_at >= $2 AND e.created_at < $3`

// statementParts splits a day by the hour, so that no one query is long.
func (o Operator) statementParts(ctx context.Context, day time.Time) ([]statementPart, error) {
	startMilli, endMilli := day.UnixMilli(), day.AddDate(0, 0, 1).UnixMilli()
	hours, err := o.busyHours(ctx, startMilli, endMilli)
	if err != nil {
		return nil, err
	}
	parts := []statementPart{{broughtForward, []any{o.id, 0, endMilli, startMilli}}}
	for fromMilli := startMilli; fromMilli < endMilli; fromMilli += hourMillis {
		parts = append(parts, statementPart{madeBetween, []any{o.id, fromMilli, endMilli, fromMilli + hourMillis}})
	}
	for _, hour := range hours {
		parts = append(parts, statementPart{betLines, o.during(hour)}, statementPart{winLines, append(o.during(hour), endMilli)})
	}
	return append(parts, statementPart{transferLines, []any{o.id, startMilli, endMilli}}), nil
}
