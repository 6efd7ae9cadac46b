//go:build unix

package soak

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strconv"
	"testing"
)

// tables reads a ledger with none of the product's code but its drivers.
type tables struct {
	t  *testing.T
	db *sql.DB
}

func openTables(t *testing.T, ledger []string) tables {
	driver, source := "pgx", ledger[1]
	if ledger[0] == "--data" {
		driver, source = "sqlite", filepath.Join(ledger[1], "ledger.db")+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, source)
	must(t, err)
	db.SetMaxIdleConns(0) // an open file would spare SQLite its recovery when both servers die
	t.Cleanup(func() { db.Close() })
	return tables{t, db}
}

func (l tables) each(query string, into []any, row func()) {
	rows, err := l.db.QueryContext(l.t.Context(), query)
	must(l.t, err)
	defer rows.Close()
	for rows.Next() {
		must(l.t, rows.Scan(into...))
		row()
	}
	must(l.t, rows.Err())
}

func (l tables) count(query string) (n int) {
	must(l.t, l.db.QueryRowContext(l.t.Context(), query).Scan(&n))
	return n
}

func (l tables) unfinished() int {
	return l.count(`SELECT (SELECT count(*) FROM wallet_transactions WHERE state = 'pending') +
		(SELECT count(*) FROM standings WHERE open_round_id <> 0)`)
}

// rounds returns those that were drawn, by their roundID as a wallet has it.
func (l tables) rounds() map[string]shownRound {
	all := map[string]shownRound{}
	var r shownRound
	l.each(`SELECT r.id, r.debit_micros, r.payout_micros, p.name, g.name
		FROM rounds r JOIN players p ON p.id = r.player_id JOIN games g ON g.id = r.game_id`,
		[]any{&r.RoundID, &r.Amount, &r.Payout, &r.player, &r.game}, func() { all[strconv.FormatInt(r.RoundID, 10)] = r })
	return all
}

// gains returns what the ledger says that the wallet has paid each player, less what it has taken.
func (l tables) gains() map[string]int64 {
	all := map[string]int64{}
	var player string
	var gain int64
	l.each(`SELECT p.name, CAST(sum(CASE kind WHEN 'credit' THEN amount_micros WHEN 'debit' THEN -amount_micros ELSE 0 END) AS BIGINT)
		FROM wallet_transactions JOIN players p ON p.id = player_id WHERE state = 'done' GROUP BY p.name`,
		[]any{&player, &gain}, func() { all[player] = gain })
	return all
}

// audit holds the wallet's books, the ledger and what the players were shown to each other, once all is still.
func audit(t *testing.T, books *walletBooks, ledger tables, shown map[string]shownRound) {
	const mostListed = 20
	faults := 0
	complain := func(format string, args ...any) {
		faults++
		if faults <= mostListed {
			t.Errorf(format, args...)
		}
	}

	drawn, gains := ledger.rounds(), map[string]int64{}
	for id, round := range drawn {
		gains[round.player] += round.Payout - round.Amount
		if fault := faultOfDrawn(round, books.rounds[id]); fault != "" {
			complain("the round %+v %s: %+v", round, fault, books.rounds[id])
		}
	}
	refunds := 0
	for id, kept := range books.rounds {
		if _, isDrawn := drawn[id]; isDrawn {
			continue
		}
		if fault := faultOfUndrawn(kept); fault != "" {
			complain("the round %s was never drawn, and %s: %+v", id, fault, kept)
		}
		if kept.taken {
			refunds++
		}
	}
	for key, round := range shown {
		if kept := drawn[strconv.FormatInt(round.RoundID, 10)]; kept != round {
			complain("the key %s was shown %+v, and the ledger has %+v", key, round, kept)
		}
	}
	recorded := ledger.gains()
	for n := range gamblers {
		player := fmt.Sprint("p", n)
		if books.gains[player] != gains[player] || recorded[player] != gains[player] {
			complain("%s gained %d by the wallet's books, %d by the ledger's rounds, and %d by its transactions",
				player, books.gains[player], gains[player], recorded[player])
		}
	}

	orphans := ledger.count(`SELECT count(*) FROM wallet_transactions WHERE state = 'void' AND attempts = 0`)
	if orphans == 0 {
		t.Error("the soak proves too little, as no kill caught a debit under way")
	}
	t.Logf("%d rounds drawn, %d debits refunded, %d debits left by killed servers, %d faults", len(drawn), refunds, orphans, faults)
}

func faultOfDrawn(round shownRound, kept *walletRound) string {
	matches := func(m walletMessage, amount int64) bool {
		return m.PlayerID == round.player && m.GameID == round.game && m.Currency == "EUR" && m.Amount == amount
	}
	switch {
	case kept == nil || !kept.taken || !kept.confirmed:
		return "was drawn without a debit that succeeded"
	case !matches(kept.debit, round.Amount):
		return "differs from its debit"
	case len(kept.rollbacks) != 0:
		return "was rolled back"
	case len(kept.credits) != 1:
		return fmt.Sprintf("has %d credits", len(kept.credits))
	case !matches(kept.credits[0], round.Payout):
		return "differs from its credit"
	}
	return ""
}

func faultOfUndrawn(kept *walletRound) string {
	switch {
	case len(kept.credits) != 0:
		return "was credited"
	case len(kept.rollbacks) > 1 || kept.taken && len(kept.rollbacks) == 0:
		return fmt.Sprintf("has %d rollbacks", len(kept.rollbacks))
	case kept.taken && kept.rollbacks[0].DebitID != kept.debit.TransactionID:
		return "its rollback names another debit"
	}
	return ""
}
