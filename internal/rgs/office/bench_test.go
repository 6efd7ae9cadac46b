//go:build unix

package office_test

import (
	"database/sql"
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/pgtest"
)

var rounds = flag.Int64("rounds", 20_000, "how many rounds the benchmark's ledger has")

// BenchmarkPages times each page on a year of play, in two games of six modes and three currencies.
func BenchmarkPages(b *testing.B) {
	b.Run("SQLite", func(b *testing.B) { benchmarkPages(b, "sqlite", filepath.Join(b.TempDir(), "ledger.db")) })
	b.Run("PostgreSQL", func(b *testing.B) { benchmarkPages(b, "pgx", pgtest.Start(b).NewDatabase()) })
}

func benchmarkPages(b *testing.B, driver, location string) {
	c := newCasino(b, location, "a", "b", "c", "d", "e", "f")
	db, err := sql.Open(driver, location)
	c.must(err)
	defer db.Close()
	c.fill(db, *rounds)
	if driver == "pgx" {
		c.exec(db, `ANALYZE`) // as autovacuum would have. Nothing does that to SQLite
	}

	daysAgo := func(days int) string { return time.Now().UTC().AddDate(0, 0, -days).Format(time.DateOnly) }
	middle, day := *rounds/20*10, daysAgo(350)
	for _, page := range [][3]string{
		{"home", acme, "/office/"},
		{"search", acme, "/office/search?q=p1"},
		{"player", acme, "/office/players/p2"},
		{"busiest player", acme, "/office/players/p1"},
		{"busiest player's old wins", acme, "/office/players/p1?wins=on&to=" + daysAgo(300)},
		{"player with transfers", brava, "/office/players/p10"},
		{"round", acme, roundPath(middle + 1)},
		{"stuck", acme, "/office/stuck"},
		{"changes", acme, "/office/changes"},
		{"report of 30 days", acme, "/office/report"},
		{"report of a year", acme, "/office/report?from=" + daysAgo(365)},
		{"summary of a year", acme, "/operator/summary?from=" + daysAgo(365) + "T00:30:00Z&until=" + daysAgo(1) + "T00:30:00Z"},
		{"statement", acme, "/office/statement?date=" + day},
		{"statement with no wallet", brava, "/office/statement?date=" + day},
		{"CSV of a statement", acme, "/office/statement.csv?date=" + day},
		{"CSV of a day's rounds", acme, "/office/rounds.csv?from=" + day + "&to=" + day},
		{"CSV of a player's rounds", acme, "/office/players/p2/rounds.csv"},
		{"CSV of a year's totals", acme, "/office/totals.csv?from=" + daysAgo(365)},
	} {
		b.Run(page[0], func(b *testing.B) {
			for b.Loop() {
				answer := c.operate(page[1], "GET "+page[2], "")
				if answer.Code != 200 {
					b.Fatal(answer.text())
				}
				if strings.HasPrefix(page[0], "CSV") {
					b.ReportMetric(float64(strings.Count(answer.Body.String(), "\n")-1), "rows")
				}
			}
		})
	}
}

func (c *casino) exec(db *sql.DB, statement string, args ...any) {
	c.Helper()
	_, err := db.ExecContext(c.Context(), statement, args...)
	c.must(err)
}

// numbers is a table of n, from $1 to before $2.
const numbers = `WITH RECURSIVE numbers (n) AS (SELECT CAST($1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $2) `

// fill gives the ledger rounds that end now. Of each ten, p1 plays one, other players of
// acme seven, and brava's two. Each of those players has 100. One credit in 25,000 is stuck, and one lands two days late.
func (c *casino) fill(db *sql.DB, rounds int64) {
	const yearMillis, batch = 365 * 24 * 3_600_000, 200_000
	groups, startMilli := max(rounds/1000, 1), time.Now().UnixMilli()-yearMillis
	c.exec(db, numbers+`INSERT INTO players (operator, name, currency, created_at)
		SELECT CASE WHEN (n - 2) % 9 < 7 THEN 'acme' ELSE 'brava' END, 'p' || n,
			substr('EURUSDJPY', CAST(1 + n / 9 % 3 * 3 AS INT), 3), 1
		FROM numbers`, 1, 2+9*groups)
	c.exec(db, `INSERT INTO standings (player_id, game_id, seed_pair, epoch_id, server_seed, client_seed, next_server_seed)
		SELECT p.id, g.id, g.id, present_epoch, 'seed', $1, 'next' FROM players p, games g`, []byte("default"))

	const inBatch = `r.id > $1 AND r.id <= $2`
	for first := int64(0); first < rounds; first += batch {
		for _, statement := range []string{
			numbers + fmt.Sprintf(`INSERT INTO rounds (id, player_id, ordinal, nonce, seed_pair, game_id, edition_id, mode, book_id,
					payout_multiple, amount_micros, debit_micros, payout_micros, played_at)
				SELECT n + 1, player, ordinal, ordinal, game, game, edition, '', 1, pays, bet, 2 * bet, bet * pays / 100,
					%d + n * %d / %d
				FROM (SELECT n, CASE WHEN n %% 10 = 0 THEN 1 ELSE 1 + n / 10 %% %[4]d * 9 + n %% 10 END AS player,
						CASE WHEN n %% 10 = 0 THEN n / 10 ELSE n / 10 / %[4]d END AS ordinal,
						1 + n %% 13 %% 12 / 6 AS game, 1 + n %% 13 %% 12 AS edition, 100000 * (1 + n %% 17) AS bet,
						CASE WHEN (n * n %% 1000000007 * 48271 + n) %% 2147483647 %% 5 < 2 THEN 480 ELSE 0 END AS pays
					FROM numbers) drawn`, startMilli, int64(yearMillis), rounds, groups),
			`INSERT INTO wallet_transactions SELECT r.id, step, kind, '00000000-0000-4000-8000-' || (100000000000 + 2 * r.id + step),
					'acme', player_id, (SELECT name FROM games WHERE id = game_id),
					CASE step WHEN 1 THEN debit_micros ELSE payout_micros END, played_at,
					CASE WHEN step = 2 AND r.id % 25000 = 2 THEN 'pending' ELSE 'done' END, 1, 0,
					played_at * CASE WHEN step = 2 AND r.id % 25000 = 2 THEN 0 ELSE 1 END
						+ CASE WHEN step = 2 AND r.id % 25000 = 3 THEN 172800000 ELSE 0 END
				FROM rounds r CROSS JOIN (SELECT 1 AS step, 'debit' AS kind UNION ALL SELECT 2, 'credit') steps
				WHERE (r.id - 1) % 10 < 8 AND ` + inBatch,
			`INSERT INTO wallet_calls SELECT round_id, step, created_at, 50, 'ok', '' FROM wallet_transactions
				WHERE round_id > $1 AND round_id <= $2 AND state = 'done'`,
			`INSERT INTO entries (player_id, round_id, reason, account, amount_micros, created_at)
				SELECT player_id, r.id, reason, account,
					side * CASE reason WHEN 'bet' THEN -debit_micros ELSE payout_micros END, played_at
				FROM rounds r CROSS JOIN (SELECT 'bet' AS reason UNION ALL SELECT 'win') reasons
				CROSS JOIN (SELECT 'player' AS account, 1 AS side UNION ALL SELECT 'house', -1) sides
				WHERE (r.id - 1) % 10 >= 8 AND (reason = 'bet' OR payout_micros > 0) AND ` + inBatch,
			`INSERT INTO entries (player_id, reason, account, amount_micros, created_at)
				SELECT player_id, 'credit', 'player', 50000000, played_at FROM rounds r WHERE r.id % 200 = 0 AND ` + inBatch,
			`INSERT INTO changes (operator, actor, made_at, player_id, round_id, action, detail)
				SELECT 'acme', 'Sam', played_at, player_id, r.id, 'retry', '' FROM rounds r WHERE r.id % 1000 = 2 AND ` + inBatch,
			`INSERT INTO hourly_totals SELECT operator, played_at / 3600000, game_id, edition_id, currency, $1, count(*),
					0, sum(debit_micros), 0, sum(payout_micros), sum(1.0 * debit_micros * debit_micros),
					sum(1.0 * debit_micros * debit_micros * debit_micros), min(r.id), max(r.id)
				FROM rounds r CROSS JOIN players p WHERE p.id = player_id AND ` + inBatch + ` GROUP BY 1, 2, 3, 4, 5`,
		} {
			c.exec(db, statement, first, min(first+batch, rounds))
		}
	}
	c.exec(db, `UPDATE players SET rounds_played = (SELECT count(*) FROM rounds WHERE player_id = players.id)`)
}
