package office

import (
	"context"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
)

var roundColumns = []column[ledger.ListedRound]{
	{"roundID", func(r ledger.ListedRound) string { return idCell(r.ID) }},
	{"playedAt", func(r ledger.ListedRound) string { return timeCell(r.Played) }},
	{"playerID", func(r ledger.ListedRound) string { return textCell(r.Player) }},
	{"gameID", func(r ledger.ListedRound) string { return textCell(r.Game) }},
	{"mode", func(r ledger.ListedRound) string { return textCell(r.Mode) }},
	{"currency", func(r ledger.ListedRound) string { return r.Currency }},
	{"bet", func(r ledger.ListedRound) string { return units(r.Cost.Big()) }},
	{"win", func(r ledger.ListedRound) string { return units(r.Payout.Big()) }},
	{"payoutMultiplier", func(r ledger.ListedRound) string { return r.PayoutMultiple.String() }},
	{"state", func(r ledger.ListedRound) string { return string(r.Payment) }},
	{"paidAt", func(r ledger.ListedRound) string { return timeCell(r.Credited) }},
	{"debitID", func(r ledger.ListedRound) string { return r.DebitID }},
	{"creditID", func(r ledger.ListedRound) string { return r.CreditID }},
}

func roundsCSV(v *visit) error {
	p, err := v.period()
	if err != nil {
		return err
	}
	return download(v.w, "rounds_"+p.String(), roundColumns, v.books.AllRounds(v.Context(), p.From, p.until()))
}

func playerRoundsCSV(v *visit) error {
	name := v.PathValue("player")
	if _, err := v.books.Player(v.ctx, name); err != nil {
		return err
	}
	return download(v.w, "rounds_"+name, roundColumns, v.books.AllPlayerRounds(v.Context(), name))
}

var totalColumns = []column[ledger.Total]{
	{"from", func(t ledger.Total) string { return timeCell(t.Start) }},
	{"currency", func(t ledger.Total) string { return t.Currency }},
	{"gameID", func(t ledger.Total) string { return textCell(t.Game) }},
	{"mode", func(t ledger.Total) string { return textCell(t.Mode) }},
	{"bookVersion", func(t ledger.Total) string { return textCell(t.Edition.Version()) }},
	{"rounds", func(t ledger.Total) string { return numberCell(t.Rounds) }},
	{"turnover", func(t ledger.Total) string { return units(t.Bet) }},
	{"won", func(t ledger.Total) string { return units(t.Won) }},
}

func totalsCSV(v *visit) error {
	p, err := v.period()
	if err != nil {
		return err
	}
	return download(v.w, "totals_"+p.String(), totalColumns, v.books.AllTotals(v.Context(), p.From, p.until(), p.step()))
}

var stuckColumns = []column[ledger.WalletTransaction]{
	{"transactionID", func(t ledger.WalletTransaction) string { return t.ID }},
	{"kind", func(t ledger.WalletTransaction) string { return t.Kind }},
	{"roundID", func(t ledger.WalletTransaction) string { return idCell(t.RoundID) }},
	{"playerID", func(t ledger.WalletTransaction) string { return textCell(t.Player) }},
	{"gameID", func(t ledger.WalletTransaction) string { return textCell(t.Game) }},
	{"currency", func(t ledger.WalletTransaction) string { return t.Currency }},
	{"amount", func(t ledger.WalletTransaction) string { return units(t.Amount.Big()) }},
	{"createdAt", func(t ledger.WalletTransaction) string { return timeCell(t.Created) }},
	{"attempts", func(t ledger.WalletTransaction) string { return numberCell(t.Attempts) }},
	{"lastError", func(t ledger.WalletTransaction) string { return textCell(t.LastError) }},
}

func stuckCSV(v *visit) error {
	return download(v.w, "stuck", stuckColumns, v.books.AllStuck(v.Context()))
}

var changeColumns = []column[ledger.Change]{
	{"madeAt", func(c ledger.Change) string { return timeCell(c.Made) }},
	{"by", func(c ledger.Change) string { return textCell(c.Actor) }},
	{"playerID", func(c ledger.Change) string { return textCell(c.Player) }},
	{"roundID", func(c ledger.Change) string { return idCell(c.RoundID) }},
	{"action", func(c ledger.Change) string { return c.Action }},
	{"detail", func(c ledger.Change) string { return textCell(c.Detail) }},
}

func changesCSV(v *visit) error {
	return download(v.w, "changes", changeColumns, v.books.AllChanges(v.Context(), v.field("player")))
}

var statementColumns = []column[ledger.StatementLine]{
	{"currency", func(l ledger.StatementLine) string { return l.Currency }},
	{"gameID", func(l ledger.StatementLine) string { return textCell(l.Game) }},
	{"kind", func(l ledger.StatementLine) string { return l.Kind }},
	{"state", func(l ledger.StatementLine) string { return l.State }},
	{"amount", func(l ledger.StatementLine) string { return units(l.Amount.Big()) }},
	{"millionths", func(l ledger.StatementLine) string { return numberCell(int64(l.Amount)) }},
	{"transactionID", transactionCell},
	{"roundID", func(l ledger.StatementLine) string { return idCell(l.RoundID) }},
	{"playerID", func(l ledger.StatementLine) string { return textCell(l.Player) }},
	{"createdAt", func(l ledger.StatementLine) string { return timeCell(l.Began) }},
	{"endedAt", func(l ledger.StatementLine) string { return timeCell(l.Ended) }},
}

// transactionCell guards a transfer's key, which is the operator's text. Our own ids must stay as the wallet has them.
func transactionCell(l ledger.StatementLine) string {
	if l.IsTransfer() {
		return textCell(l.TransactionID)
	}
	return l.TransactionID
}

func statementCSV(v *visit) error {
	start, err := v.statementDay()
	if err != nil {
		return err
	}
	return DownloadStatement(v.Context(), v.w, v.books, start)
}

// DownloadStatement answers with the lines of a day's statement, as CSV. It may return [ErrCutShort].
func DownloadStatement(ctx context.Context, w http.ResponseWriter, books ledger.Operator, start time.Time) error {
	name := "statement_" + date(start)
	if !books.DayIsClosed(start) {
		name += "_provisional"
	}
	return download(w, name, statementColumns, books.StatementLines(ctx, start))
}
