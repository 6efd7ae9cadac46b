package office

import (
	"math/big"
	"net/http"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

// caption is how the page words the lines of one kind and state.
type caption struct {
	kind, state, Text string
	// sign is +1 for money from players, -1 for money to them, and 0 for lines that leave the day's net as it is.
	sign int64
}

// captions are in the page's order.
var captions = []caption{
	{"debit", "done", "Debits", +1},
	{"credit", "done", "Credits", -1},
	{"credit", "resolved", "Credits paid by other means", -1},
	{"rollback", "unpaid", "Bets kept, whose rollbacks will not be paid", +1},
	{"bet", "done", "Bets", +1},
	{"win", "done", "Wins", -1},
	{"win", "open", "Wins still open at the day's end", -1},
	{"deposit", "done", "Deposits", +1},
	{"withdrawal", "done", "Withdrawals", -1},

	{"credit", "unpaid", "Credits that will not be paid", 0},
	{"debit", "refused", "Debits refused", 0},
	{"debit", "void", "Debits given up, to be rolled back", 0},
	{"rollback", "done", "Rollbacks", 0},
	{"rollback", "resolved", "Rollbacks made good by other means", 0},
	{"debit", "pending", "Debits pending at the day's end", 0},
	{"credit", "pending", "Credits pending at the day's end", 0},
	{"rollback", "pending", "Rollbacks pending at the day's end", 0},
	{"credit", "open", "Wins still open, with no credit yet", 0},
}

// account is a statement's totals for one currency, and either one game or the transfers.
type account struct {
	Currency, Game string
	OfTransfers    bool
	// Counted make up Net, and Noted do not.
	Counted, Noted []captioned
	Net            *big.Int
}

type captioned struct {
	caption
	ledger.StatementTotal
}

func inOneAccount(a, b ledger.Heading) bool {
	return a.Currency == b.Currency && a.Game == b.Game && a.IsTransfer() == b.IsTransfer()
}

func accountOf(totals []ledger.StatementTotal) account {
	a := account{Currency: totals[0].Currency, Game: totals[0].Game, OfTransfers: totals[0].IsTransfer(), Net: new(big.Int)}
	for _, c := range captions {
		found := slices.IndexFunc(totals, func(t ledger.StatementTotal) bool { return t.Kind == c.kind && t.State == c.state })
		switch {
		case found < 0:
		case c.sign == 0:
			a.Noted = append(a.Noted, captioned{c, totals[found]})
		default:
			a.Counted = append(a.Counted, captioned{c, totals[found]})
			a.Net.Add(a.Net, new(big.Int).Mul(totals[found].Amount, big.NewInt(c.sign)))
		}
	}
	return a
}

// statementDay is yesterday unless the field date says otherwise.
func (v *visit) statementDay() (time.Time, error) {
	start, err := v.date("date", today().Add(-day))
	if err == nil && start.After(today()) {
		err = invalid("That day has not begun, in UTC.")
	}
	return start, err
}

func (o *office) statement(v *visit) error {
	start, err := v.statementDay()
	if err != nil {
		return err
	}
	statement, err := v.books.Statement(v.ctx, start)
	if err != nil {
		return err
	}
	page := struct {
		Day, Previous, Next time.Time
		Final, IsToday      bool
		Accounts            []account
	}{Day: start, Previous: start.Add(-day), Next: start.Add(day), Final: statement.Final, IsToday: start.Equal(today())}
	for rest := statement.Totals; len(rest) > 0; {
		end := 1
		for end < len(rest) && inOneAccount(rest[0].Heading, rest[end].Heading) {
			end++
		}
		page.Accounts, rest = append(page.Accounts, accountOf(rest[:end])), rest[end:]
	}
	return v.show(http.StatusOK, "statement", page)
}
