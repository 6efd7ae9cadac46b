//go:build unix

package ledger

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
)

func TestReports(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"each transaction counts on one day, and a closed day stays as it was": eachTransactionHasItsDay,
		"a summary is exact to the millisecond":                                summaryIsExact,
		"a long list has every row once":                                       longListsAreWhole,
		"totals have the powers of their bets":                                 totalsHavePowers,
		"a transaction's id leads to its round":                                idsLeadToRounds,
	})
}

const aDay = 24 * time.Hour

func (f *fixture) setClock(to time.Time) { f.now = func() time.Time { return to } }

// statementOf words a day's totals, having checked that they are the sums of its lines.
func (f *fixture) statementOf(day time.Time) string {
	f.Helper()
	statement, err := f.casino().Statement(f.Context(), day)
	f.must(nil, err)
	var summed Statement
	for line, err := range f.casino().StatementLines(f.Context(), day) {
		f.must(nil, err)
		summed.add(StatementTotal{Heading: line.Heading, Count: 1, halves: halves{}.plus(line.Amount)})
	}
	inWords := func(s Statement) string {
		var totals []string
		for _, t := range s.Totals {
			totals = append(totals, fmt.Sprintf("%d %s %s %s", t.Count, t.Kind, t.State, Micros(t.Amount.Int64()).inUnits()))
		}
		return strings.Join(totals, ", ")
	}
	if inWords(summed) != inWords(statement) {
		f.Errorf("the lines come to %s, and the totals are %s", inWords(summed), inWords(statement))
	}
	return inWords(statement)
}

func eachTransactionHasItsDay(f *fixture) {
	ctx, monday := f.Context(), f.now().UTC().Truncate(aDay).Add(2*aDay)
	tuesday, wednesday, thursday := monday.Add(aDay), monday.Add(2*aDay), monday.Add(3*aDay)
	f.setClock(tuesday.Add(-time.Millisecond))
	inLedger, late, open, straddling, void := f.enrol("a"), f.enrol("b"), f.enrol("c"), f.enrol("d"), f.enrol("e")
	intend := func(caller Caller) Intent {
		intent, err := f.Intend(ctx, caller, f.bet(Unit), time.Minute)
		f.must(nil, err)
		return intent
	}
	win := func(caller Caller, intent Intent) { f.must(f.Conclude(ctx, caller, f.bet(Unit), intent, Attempt{}, 0)) }
	endRound := func(caller Caller) Transaction {
		ended, err := f.EndRoundToSend(ctx, caller, 0)
		f.must(nil, err)
		return *ended.Credit
	}

	f.must(f.Play(ctx, inLedger, f.bet(Unit)))
	win(late, intend(late))
	lateCredit := endRound(late)
	win(open, intend(open))
	straddlingBet, voidBet := intend(straddling), intend(void)
	f.refuses(ErrDebitVoid)(f.Conclude(ctx, void, f.bet(Unit), voidBet, Attempt{Failure: "no answer"}, 0))
	asItEnded := f.statementOf(monday)

	f.setClock(tuesday)
	f.must(f.EndRound(ctx, inLedger))
	f.must(f.casino().Transfer(ctx, "a", -3*Unit, IdempotencyKey{Value: "withdrawal"}))
	f.must(nil, f.Record(ctx, endRound(open), Attempt{}, 0))
	win(straddling, straddlingBet)
	f.must(nil, f.casino().By("Sam").Resolve(ctx, endRound(straddling).RoundID, Resolution{Paid: true, Note: "paid"}))
	if f.casino().DayIsClosed(monday) {
		f.Error("the day closed at midnight, when a transaction may be under way")
	}

	f.setClock(thursday.Add(time.Hour))
	f.must(nil, f.Record(ctx, lateCredit, Attempt{}, 0))
	for day, want := range map[time.Time]string{
		monday: "5 deposit done 50, 1 bet done 2, 1 credit open 4.8, 1 credit pending 4.8, " +
			"2 debit done 4, 1 debit pending 2, 1 debit void 2, 1 rollback pending 2, 1 win open 4.8",
		tuesday: "1 withdrawal done 3, 1 credit done 4.8, 1 credit pending 4.8, 1 credit resolved 4.8, " +
			"1 debit done 2, 1 rollback pending 2",
		wednesday: "1 credit pending 4.8, 1 rollback pending 2",
		thursday:  "1 credit done 4.8, 1 rollback pending 2",
	} {
		if got := f.statementOf(day); got != want {
			f.Errorf("day %d has\n%s, want\n%s", day.Sub(monday)/aDay, got, want)
		}
	}
	if now := f.statementOf(monday); now != asItEnded || !f.casino().DayIsClosed(monday) {
		f.Errorf("the first day ended as\n%s, and is now\n%s", asItEnded, now)
	}
}

func summaryIsExact(f *fixture) {
	start := f.now().UTC().Truncate(time.Hour).Add(time.Hour)
	var moments []time.Time
	for _, after := range []time.Duration{0, time.Minute, time.Hour - time.Millisecond, time.Hour, 150 * time.Minute, 4 * time.Hour} {
		f.setClock(start.Add(after))
		session, err := f.casino().OpenSession(f.Context(), "ann", f.game.ID, time.Hour)
		f.must(nil, err)
		f.ann.Session = session.ID
		f.play(1)
		moments = append(moments, start.Add(after), start.Add(after+time.Millisecond))
	}
	history, err := f.casino().History(f.Context(), "ann", Page{Size: 10})
	f.must(nil, err)
	for _, from := range append(moments, time.Time{}) {
		for _, until := range append(moments, time.Time{}) {
			want := []Turnover{{Currency: "EUR", Game: "tops", Mode: "base", Bet: new(big.Int), Won: new(big.Int)}}
			for _, r := range history {
				if !r.Played.Before(from) && (until.IsZero() || r.Played.Before(until)) {
					want[0].Rounds++
					want[0].Bet.Add(want[0].Bet, (2 * r.Amount).Big())
					want[0].Won.Add(want[0].Won, r.Payout.Big())
				}
			}
			got, err := f.casino().Summary(f.Context(), from, until)
			if want = want[:min(want[0].Rounds, 1)]; err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				f.Errorf("from %v until %v: got %v, %v, want %v", from, until, got, err, want)
			}
		}
	}
}

func longListsAreWhole(f *fixture) {
	const rows = reportPageRows + 1
	ctx, day := f.Context(), f.now().UTC().Truncate(aDay).Add(2*aDay)
	f.setClock(day)
	f.invent(1, rows, Unit, 0)
	// They all have one time, so that pages must part within it. The transactions are of bets that were not drawn.
	f.sql(fmt.Sprintf(`INSERT INTO hourly_totals VALUES ('default', %d, 1, 1, 'EUR', 0, 0, 0, 0, 0, 0, 0, 0, 1, %d);
		INSERT INTO wallet_transactions
			SELECT id + %[2]d, 2, 'rollback', '', 'default', 1, 'tops', 1000000, played_at, 'pending', 3, 0, 0 FROM rounds;
		INSERT INTO changes (operator, actor, made_at, player_id, round_id, action, detail)
			SELECT 'default', '', played_at, 1, id, 'retry', '' FROM rounds`, day.UnixMilli()/hourMillis, rows))

	for name, got := range map[string]int{
		"a period's rounds": countRows(f, f.casino().AllRounds(ctx, day, day.Add(aDay))),
		"a player's rounds": countRows(f, f.casino().AllPlayerRounds(ctx, "ann")),
		"stuck":             countRows(f, f.casino().AllStuck(ctx)),
		"changes":           countRows(f, f.casino().AllChanges(ctx, "")),
		"the next day":      countRows(f, f.casino().StatementLines(ctx, day.Add(aDay))),
	} {
		if got != rows {
			f.Errorf("%s: got %d rows, want %d", name, got, rows)
		}
	}
	if got, want := f.statementOf(day), fmt.Sprintf("%d bet done %[1]d, %[1]d rollback pending %[1]d", rows); got != want {
		f.Errorf("got %s, want %s", got, want)
	}
}

func totalsHavePowers(f *fixture) {
	f.skipAhead(0)
	f.play(2)
	hour := f.now().Truncate(time.Hour)
	totals, err := f.casino().Totals(f.Context(), hour, hour.Add(time.Hour), time.Hour)
	if err != nil || len(totals) != 1 || totals[0].BetSquares != 2*4e12 || totals[0].BetCubes != 2*8e18 {
		f.Errorf("two bets of 2 gave %+v, %v", totals, err)
	}
}

func idsLeadToRounds(f *fixture) {
	f.playFromWallet(1)
	f.must(nil, f.RetireSeeds(f.Context())) // after which round ids are large
	intent := f.intend()
	f.refuses(ErrDebitVoid)(f.conclude(intent, noAnswer))
	transactions, err := f.casino().RoundTransactions(f.Context(), intent.Debit.RoundID)
	if err != nil || len(transactions) != 2 || intent.Debit.RoundID < 1<<40 {
		f.Fatalf("%+v, %v", transactions, err)
	}
	for _, t := range transactions {
		id := uuid.MustParse(t.ID)
		got, err := f.casino().RoundOfTransaction(f.Context(), strings.ToUpper(t.ID))
		if err != nil || got != t.RoundID || id.Version() != 8 || id.Variant() != uuid.RFC4122 {
			f.Errorf("%s of round %d led to %d, %v", t.ID, t.RoundID, got, err)
		}
		f.refuses(ErrNoRound)(f.Operator("rival").RoundOfTransaction(f.Context(), t.ID))
	}
	f.refuses(ErrNoRound)(f.casino().RoundOfTransaction(f.Context(), intent.Debit.newID())) // another debit's, for the same round
}

// countRows fails on a row that comes twice.
func countRows[Row comparable](f *fixture, rows func(func(Row, error) bool)) int {
	seen := map[Row]bool{}
	for row, err := range rows {
		if err != nil || seen[row] {
			f.Fatalf("%+v came twice, or failed: %v", row, err)
		}
		seen[row] = true
	}
	return len(seen)
}
