package ledger

import (
	"fmt"
	"slices"
	"strings"
)

// What a bet writes is not run at once, but gathered, so that PostgreSQL can
// take the rows of a whole group of calls in one statement for each table.

// rowKind is one kind of write, as a statement for each database.
type rowKind struct {
	// keys is how many of the last values name the row to update, or 0 for an insert.
	keys int
	// one takes a row's values, and many takes an array for each column.
	one, many string
}

// The kinds, in the order that they are sent.
const (
	newRound = iota
	newEntry
	newAnswer
	newWalletTransaction
	newWalletCall
	savedPlayer
	savedStanding
	savedDebit
	savedDelivery
	addedTotal
	rowKindCount
)

var rowKinds = [rowKindCount]rowKind{
	newRound: inserting("rounds", `id, player_id, ordinal, game_id, seed_pair, nonce, edition_id, mode text, book_id,
		payout_multiple, amount_micros, debit_micros, payout_micros, played_at`, ""),
	newEntry:  inserting("entries", `player_id, round_id, reason text, account text, amount_micros, created_at`, ""),
	newAnswer: inserting("answers", `player_id, key_sha256 text, request_sha256 text, answer bytea, expires_at`, ""),
	newWalletTransaction: inserting("wallet_transactions", `round_id, step, kind text, transaction_id text, operator text,
		player_id, game_name text, amount_micros, created_at, state text, due_at`, ""),
	newWalletCall: inserting("wallet_calls", `round_id, step, sent_at, took_millis, outcome text, detail text`, ""),

	savedPlayer: updating("players", 1, `balance_micros, owed_micros, rounds_played, loss_bound_micros,
		debit_round_id, debit_until, id`, ""),
	savedStanding: updating("standings", 2, `next_nonce,
		open_round_id, open_payout_micros, open_since, open_resume_event bytea, open_debit_id text, open_debit_game text,
		player_id, game_id`, ""),
	savedDebit: savedTransaction,
	// No player's lock covers a delivery, and a group must not wait for one. If it is passed over it is only sent again.
	savedDelivery: {savedTransaction.keys, savedTransaction.one, savedTransaction.many + ` AND EXISTS (
		SELECT 1 FROM wallet_transactions WHERE round_id = t.round_id AND step = t.step FOR NO KEY UPDATE SKIP LOCKED)`},

	addedTotal: inserting("hourly_totals", `operator text, hour, game_id, edition_id, currency text, lane,
		rounds, bet_high, bet_low, won_high, won_low, bet_squares float8, bet_cubes float8,
		first_round_id, last_round_id`, addToTotal),
}

var savedTransaction = updating("wallet_transactions", 2, `state text, attempts, due_at, ended_at, round_id, step`,
	`AND t.state = 'pending'`)

// columnsOf reads a list such as "id, mode text", in which a column with no type is a bigint.
// It returns their names, and a parameter for an array of each.
func columnsOf(list string) (names, arrays []string) {
	for i, column := range strings.Split(list, ",") {
		words := append(strings.Fields(column), "bigint")
		names, arrays = append(names, words[0]), append(arrays, fmt.Sprintf("$%d::%s[]", i+1, words[1]))
	}
	return names, arrays
}

func list(items []string) string { return strings.Join(items, ", ") }

// OR FAIL spares SQLite copying pages in case it must undo one statement: any failure rolls back the whole transaction.
// Its driver binds "?" sooner than "$1".
func inserting(table, columns, onConflict string) rowKind {
	names, arrays := columnsOf(columns)
	into := fmt.Sprintf("INTO %s AS t (%s)", table, list(names))
	return rowKind{
		one:  fmt.Sprintf("INSERT OR FAIL %s VALUES (%s) %s", into, list(slices.Repeat([]string{"?"}, len(names))), onConflict),
		many: fmt.Sprintf("INSERT %s SELECT * FROM unnest(%s) %s", into, list(arrays), onConflict),
	}
}

func updating(table string, keys int, columns, condition string) rowKind {
	names, arrays := columnsOf(columns)
	clauses := func(value func(name string) string) (set, where string) {
		var equations []string
		for _, name := range names {
			equations = append(equations, name+" = "+value(name))
		}
		firstKey := len(names) - keys
		return list(equations[:firstKey]), "t." + strings.Join(equations[firstKey:], " AND t.") + " " + condition
	}
	kind := rowKind{keys: keys}
	set, where := clauses(func(string) string { return "?" })
	kind.one = fmt.Sprintf("UPDATE OR FAIL %s AS t SET %s WHERE %s", table, set, where)
	set, where = clauses(func(name string) string { return "u." + name })
	kind.many = fmt.Sprintf("UPDATE %s AS t SET %s FROM unnest(%s) u (%s) WHERE %s", table, set, list(arrays), list(names), where)
	return kind
}

// gathered is the rows that have yet to be sent, by their kind.
type gathered [rowKindCount][][]any

func (g *gathered) add(kind int, row []any) {
	// One statement cannot update a row twice.
	if key := len(row) - rowKinds[kind].keys; key < len(row) {
		g[kind] = slices.DeleteFunc(g[kind], func(older []any) bool { return slices.Equal(older[key:], row[key:]) })
	}
	g[kind] = append(g[kind], row)
}

// drain hands over the rows of each kind that has any, and forgets them.
func (g *gathered) drain(send func(rowKind, [][]any) error) error {
	for kind, rows := range g {
		if len(rows) == 0 {
			continue
		}
		g[kind] = rows[:0]
		if err := send(rowKinds[kind], rows); err != nil {
			return err
		}
	}
	return nil
}
