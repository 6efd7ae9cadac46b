//go:build unix

package ledger

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

// unguard drops every trigger, as the database's owner can.
func (f *fixture) unguard() {
	query := `SELECT 'DROP TRIGGER ' || name FROM sqlite_schema WHERE type = 'trigger'`
	if IsPostgres(f.location) {
		query = `SELECT 'DROP TRIGGER ' || tgname || ' ON ' || tgrelid::regclass FROM pg_trigger WHERE NOT tgisinternal`
	}
	drops, err := column[string](f.read(f.Context()), query)
	f.must(nil, err)
	f.sql(strings.Join(drops, ";"))
}

func TestCheckFindsEachKindOfDamage(t *testing.T) {
	slowAndSerial(t)
	const (
		round = `INSERT INTO rounds (game_id, ordinal, player_id, seed_pair, nonce, edition_id, mode, book_id, payout_multiple, amount_micros, debit_micros, payout_micros, played_at) `
		entry = `INSERT INTO entries (player_id, round_id, reason, account, amount_micros, created_at) `
		// The live seeds do draw this round, and its money is all entered.
		forgedWin = round + `VALUES (1, 3, 1, 7, 0, 1, 'base', -1, 480, 100, 200, 480, 0);` +
			entry + `SELECT 1, max(id), 'bet', 'player', -200, 0 FROM rounds;` + entry + `SELECT 1, max(id), 'bet', 'house', 200, 0 FROM rounds;` +
			entry + `SELECT 1, max(id), 'win', 'player', 480, 0 FROM rounds;` + entry + `SELECT 1, max(id), 'win', 'house', -480, 0 FROM rounds;
			UPDATE players SET balance_micros = balance_micros + 280;`
		pair         = `INSERT INTO revealed_seeds (player_id, seed_pair, server_seed, client_seed, bets, revealed_at, epoch_id) `
		otherEdition = `INSERT INTO editions (digest, mode, cost_multiple, table_sha256, events_sha256) SELECT digest, 'BASE', 200, table_sha256, events_sha256 FROM editions;`
	)
	gift := func(round, why, account, amount string) string {
		return entry + `VALUES (1, ` + round + `, '` + why + `', 'player', ` + amount + `, 0), (1, ` + round + `, '` + why + `', '` + account + `', -(` + amount + `), 0);
			UPDATE players SET balance_micros = balance_micros + ` + amount + `;`
	}
	damages := [][2]string{
		{`UPDATE players SET balance_micros = balance_micros + 1`, "the balance is"},
		{`UPDATE entries SET amount_micros = 1 WHERE id = 4`, "and not to zero"},
		{`UPDATE entries SET account = 'demo' WHERE id = 4`, "mixes play money"},
		{`UPDATE entries SET player_id = 9 WHERE id = 1`, "player 9: there is no such player"},
		{`DELETE FROM entries WHERE id = 2`, "entry 1 has no other side"},
		{`DELETE FROM entries WHERE id = (SELECT max(id) FROM entries)`, "has no other side"},
		{gift("NULL", "bonus", "operator", "5"), `cannot be a "bonus"`},
		{gift("NULL", "debit", "operator", "5"), `cannot be a "debit"`},
		{gift("NULL", "credit", "house", "5"), `is against "house"`},
		{`DELETE FROM entries WHERE id <= 2; UPDATE players SET balance_micros = 0;` + gift("NULL", "credit", "operator", "10000000"), "below zero"},
		{`DROP INDEX one_entry_for_each_reason;` + gift("1", "win", "house", "4800000"), "round 1: 9600000 was paid"},

		{`UPDATE rounds SET book_id = 2 WHERE id = 2`, "round 2: it is the book's 2"},
		{`UPDATE rounds SET amount_micros = 5 WHERE id = 2`, "round 2: 2000000 was taken"},
		{`UPDATE rounds SET payout_micros = 5 WHERE id = 1`, "round 1: 4800000 was paid and 5 recorded"},
		{`UPDATE rounds SET mode = 'bonus'`, `of the mode "bonus"`},
		{`UPDATE rounds SET edition_id = 9`, "its book is missing"},
		{`DELETE FROM entries WHERE reason = 'win'`, "round 1: 0 was paid"},
		{`DELETE FROM rounds WHERE id = 2`, "is for no round"},
		{`UPDATE standings SET open_payout_micros = 7`, "the open win, 7,"},
		{`UPDATE standings SET open_round_id = 2, open_since = 1`, "the open win, 0,"},
		{`UPDATE standings SET open_round_id = 1, open_payout_micros = 4800000, open_since = 1`, "round 1: 4800000 was paid"},

		{`UPDATE standings SET next_nonce = 4`, "does not have one round for each"},
		{forgedWin, "its pair of seeds does not exist"},
		{forgedWin + pair + `SELECT 1, 7, 'x', client_seed, 1, 0, epoch_id FROM standings`, "2 pairs of seeds are not numbered"},
		{pair + `SELECT 1, 0, 'x', client_seed, 3, 0, epoch_id FROM standings`, "2 pairs of seeds are not numbered"},
		{pair + `SELECT 1, 1, 'x', client_seed, 0, 0, epoch_id FROM standings; UPDATE players SET seed_pairs = 2`, "is not their last"},
		{`UPDATE standings SET next_server_seed = server_seed`, "is that of 2 pairs"},
		{`INSERT INTO players (operator, currency, created_at) VALUES ('', 'EUR', 0);
			INSERT INTO standings (player_id, game_id, seed_pair, epoch_id, server_seed, client_seed, next_server_seed)
			SELECT 2, 1, 0, epoch_id, server_seed, client_seed, 'x' FROM standings`, "player 1: the server seed of pair 0"}, // and an expired one's

		{otherEdition + `UPDATE rounds SET edition_id = (SELECT max(id) FROM editions) WHERE id = 2`, "round 2 is of other books"},
		{otherEdition + `INSERT INTO lineups SELECT max(present_epoch), max(editions.id) FROM games, editions`, "2 books for one mode"},
		{`UPDATE standings SET epoch_id = 99`, "out of order"},
		{`UPDATE games SET present_epoch = 1`, "a game is in epoch 1"},
		{`UPDATE rounds SET game_id = 2`, "round 1 is of game 2"},
		{`UPDATE rounds SET ordinal = 9 WHERE id = 2`, "3 rounds are not numbered"},
		{`UPDATE players SET owed_micros = 1`, "they are owed 1"},
		{`UPDATE hourly_totals SET won_low = won_low + 1`, "the totals of hour"},
		{`UPDATE hourly_totals SET bet_squares = 0`, "the totals of hour"},
		{`UPDATE hourly_totals SET bet_cubes = bet_squares`, "the totals of hour"},
		{`UPDATE hourly_totals SET last_round_id = 1`, "the totals of hour"},
		{`DELETE FROM ledger`, "has 0 rows"},
		{`UPDATE files SET bytes = (SELECT client_seed FROM standings)`, "is damaged"},
		{`UPDATE editions SET digest = 'x'`, "another digest"},
	}
	checkFinds(t, func(f *fixture) { f.play(3); f.holds(8_800_000) }, damages)
}

// checkFinds does each damage to a sound ledger, whose check must then say the words that go with it.
func checkFinds(t *testing.T, play func(*fixture), damages [][2]string) {
	onBoth(t, map[string]func(*fixture){"each": func(f *fixture) {
		play(f)
		f.unguard()
		for _, damage := range damages {
			tx, err := f.pool().BeginTx(f.Context(), nil)
			f.must(nil, err)
			f.must(tx.Exec(damage[0]))
			proof, err := check(&call{querier: tx, ctx: f.Context()}, f.Ledger, func(Edition) (Drawer, error) { return riggedRow, nil })
			f.must(nil, errors.Join(err, tx.Rollback()))
			if faults := strings.Join(proof.Faults, "\n"); !strings.Contains(faults, damage[1]) {
				f.Errorf("%s: got %q", damage[0], faults)
			}
		}
	}})
}

func TestCheckFindsAnIndexThatDisagreesWithItsTable(t *testing.T) {
	f := newFixture(t, filepath.Join(t.TempDir(), "ledger.db"))
	f.sql(`PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, '(expires_at)', '(player_id)') WHERE name = 'sessions_by_expiry'`)
	f.Ledger = f.open()
	if faults := f.prove().Faults; len(faults) == 0 || !strings.Contains(faults[0], "the database is damaged") {
		t.Errorf("got %q", faults)
	}
}

func TestCheckFailsWithoutAnyOneTable(t *testing.T) {
	for _, table := range []string{
		"answers", "unclaimed_answers", "loss_marks", "heartbeats", "sessions", "lineups", "files", "entries",
		"games", "ledger", "standings", "wallet_transactions", "wallet_calls", "changes", "hourly_totals",
	} {
		f := newFixture(t, filepath.Join(t.TempDir(), "ledger.db"))
		f.sql("DROP TABLE " + table)
		proof, err := f.Check(t.Context(), func(Edition) (Drawer, error) { return riggedRow, nil })
		if err == nil && proof.FaultCount == 0 {
			t.Errorf("it is sound without %s", table)
		}
	}
}
