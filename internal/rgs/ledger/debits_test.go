//go:build unix

package ledger

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"
)

const patience = 10 * time.Second

var (
	taken    = Attempt{Balance: 98 * Unit}
	noAnswer = Attempt{Failure: "no answer"}
	declined = Attempt{Failure: "INSUFFICIENT_FUNDS", Refusal: &ErrLowBalance}
)

func (f *fixture) intend() Intent {
	f.Helper()
	intent, err := f.Intend(f.Context(), f.ann, f.bet(Unit), patience)
	f.must(nil, err)
	return intent
}

func (f *fixture) conclude(intent Intent, sent Attempt) (Concluded, error) {
	return f.Conclude(f.Context(), f.ann, f.bet(Unit), intent, sent, patience)
}

// playFromWallet bets one unit some times, and delivers each credit.
func (f *fixture) playFromWallet(times int) {
	f.Helper()
	for range times {
		drawn, err := f.conclude(f.intend(), taken)
		f.must(nil, err)
		if drawn.Round.Open {
			ended, err := f.EndRoundToSend(f.Context(), f.ann, patience)
			f.must(nil, err)
			drawn.Credit = ended.Credit
		}
		f.must(nil, f.Record(f.Context(), *drawn.Credit, taken, 0))
	}
}

// asked checks what has been asked of the wallet, and that the ledger is sound, with Ann's own money untouched.
func (f *fixture) asked(want string) {
	f.Helper()
	rows, err := column[string](f.read(f.Context()),
		`SELECT kind || ' ' || (amount_micros / 100000) || ' ' || state FROM wallet_transactions ORDER BY round_id, step`)
	if got := list(rows); err != nil || got != want {
		f.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	f.holds(10 * Unit)
}

func (f *fixture) lease() []Transaction {
	f.Helper()
	due, err := f.Lease(f.Context(), DefaultOperator, 10, patience)
	f.must(nil, err)
	return due
}

func TestDebits(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"each drawn round gets one credit, of 0 for a loss": func(f *fixture) {
			intent := f.intend()
			f.asked("debit 20 pending")
			if f.count("rounds") != 0 {
				f.Error("a round was drawn before its debit")
			}
			won, err := f.conclude(intent, taken)
			if err != nil || won.Round.ID != intent.Debit.RoundID || won.Balance.Amount != 98*Unit || won.Credit != nil {
				f.Fatalf("%+v, %v", won, err)
			}
			f.asked("debit 20 done")
			f.must(f.Sweep(f.Context(), 0))
			f.playFromWallet(1)
			f.asked("debit 20 done, credit 48 pending, debit 20 done, credit 0 done")
			if due := f.lease(); len(due) != 1 || due[0].Amount != 4_800_000 || due[0].Player != "ann" || due[0].Game != "tops" {
				f.Errorf("%+v", due)
			}
		},
		"one of unknown fate is rolled back, and leaves its key and nonce unused": func(f *fixture) {
			f.ann.Key.Value = "k"
			intent := f.intend()
			f.refuses(ErrDebitVoid)(f.conclude(intent, noAnswer))
			if due := f.lease(); len(due) != 1 || due[0].DebitID != intent.Debit.ID || due[0].ID == intent.Debit.ID {
				f.Errorf("%+v, for %+v", due, intent.Debit)
			}
			drawn, err := f.conclude(f.intend(), taken)
			if err != nil || drawn.Round.Nonce != 0 || drawn.Round.ID == intent.Debit.RoundID || *f.intend().Repeat != drawn.Placed {
				f.Errorf("%+v, %v", drawn, err)
			}
			f.asked("debit 20 void, rollback 20 pending, debit 20 done")
		},
		"a win that a restore opens again is credited under the same id": func(f *fixture) {
			f.must(f.conclude(f.intend(), taken))
			f.sql(`CREATE TABLE backup AS SELECT * FROM standings`)
			first, err := f.EndRoundToSend(f.Context(), f.ann, patience)
			f.must(nil, err)
			f.unguard()
			f.sql(`DELETE FROM standings; INSERT INTO standings SELECT * FROM backup; DELETE FROM wallet_transactions WHERE step = 2`)
			if again, err := f.EndRoundToSend(f.Context(), f.ann, patience); err != nil || *again.Credit != *first.Credit {
				f.Errorf("%+v, and then %+v, %v", first.Credit, again.Credit, err)
			}
		},
		"a credit has its debit's game, and waits for a wallet that has gone": func(f *fixture) {
			f.must(f.conclude(f.intend(), taken))
			f.list()
			f.refuses(ErrWinDelayed)(f.EndRound(f.Context(), f.ann))
			if due := f.lease(); len(due) != 1 || due[0].Game != "tops" {
				f.Errorf("%+v", due)
			}
			f.intend()
			f.skipAhead(2 * time.Minute)
			f.must(f.Sweep(f.Context(), time.Hour))
			f.asked("debit 20 done, credit 48 pending, debit 20 void, rollback 20 pending")
		},
		"a call that waits for it writes nothing, and goes on when it ends": func(f *fixture) {
			f.ann.Key.Value = "k"
			intent, other := f.intend(), f.open()
			counts := &counting{store: other.store}
			other.store = counts
			var waiter sync.WaitGroup
			waiter.Go(func() {
				if placed, err := other.Cancel(f.Context(), f.ann); placed == nil || counts.transactions != 2 {
					f.Errorf("%+v, %v, after %d transactions", placed, err, counts.transactions)
				}
			})
			for (&fixture{Ledger: other}).waiters() == 0 {
				time.Sleep(time.Millisecond)
			}
			time.Sleep(100 * time.Millisecond)
			f.must(f.conclude(intent, taken))
			waiter.Wait()
		},
		"a refusal is final, and is its key's first answer": func(f *fixture) {
			f.ann.Key.Value = "k"
			f.refuses(ErrLowBalance)(f.conclude(f.intend(), declined))
			f.refuses(ErrLowBalance)(f.Intend(f.Context(), f.ann, f.bet(Unit), patience))
			f.asked("debit 20 refused")
		},
		"a late answer that races the voiding gets a draw or a rollback, and never both": func(f *fixture) {
			other := f.open()
			other.now = func() time.Time { return time.Now().Add(2 * patience) }
			for n := range 20 {
				intent := f.intend()
				var voided int
				var racer sync.WaitGroup
				racer.Go(func() { voided, _ = other.VoidOverdue(f.Context(), DefaultOperator) })
				if n == 0 {
					racer.Wait()
				}
				_, err := f.conclude(intent, taken)
				racer.Wait()
				if (voided == 1) != errors.Is(err, ErrDebitVoid) || n == 0 && voided == 0 {
					f.Fatalf("%d were voided, and the bet got %v", voided, err)
				}
				f.must(f.Sweep(f.Context(), 0))
			}
			f.holds(10 * Unit)
		},
		"a bet, a cancellation and a rotation wait for it, until its time is up": func(f *fixture) {
			f.ann.Key.Value = "k"
			intent := f.intend()
			for _, cross := range []func(context.Context) (any, error){
				func(ctx context.Context) (any, error) { return f.Intend(ctx, f.ann, f.bet(Unit), patience) },
				func(ctx context.Context) (any, error) { return f.Cancel(ctx, f.ann) },
				func(ctx context.Context) (any, error) { return f.Rotate(ctx, f.ann, "", "") },
			} {
				hasty, cancel := context.WithTimeout(f.Context(), 20*time.Millisecond)
				if got, err := cross(hasty); err == nil {
					f.Errorf("got %+v", got)
				}
				cancel()
			}
			f.skipAhead(patience + time.Second)
			if placed, err := f.Cancel(f.Context(), f.ann); placed != nil || err != nil {
				f.Errorf("%+v, %v", placed, err)
			}
			f.refuses(ErrDebitVoid)(f.conclude(intent, taken))
			f.asked("debit 20 void, rollback 20 pending")
		},
		"what changes during the call is heeded": func(f *fixture) {
			intent := f.intend()
			f.must(nil, f.RetireSeeds(f.Context()))
			f.seeds() // which reveals them
			f.refuses(errRetiredMeanwhile)(f.conclude(intent, taken))

			intent = f.intend()
			if intent.Debit.RoundID < time.Now().Add(-time.Hour).UnixMilli()*roundIDsPerMilli {
				f.Errorf("after a restore the round %d may be one that the wallet knows", intent.Debit.RoundID)
			}
			f.must(f.casino().Exclude(f.Context(), "ann", f.now().Add(time.Hour)))
			if _, err := f.conclude(intent, taken); err == nil || !strings.Contains(err.Error(), "excluded") {
				f.Errorf("got %v", err)
			}
			f.asked("debit 20 void, rollback 20 pending, debit 20 void, rollback 20 pending")
		},
		"a loss limit is met before any debit": func(f *fixture) {
			f.must(f.casino().SetLossLimit(f.Context(), "ann", new(5*Unit), time.Hour))
			f.playFromWallet(3)
			_, err := f.Intend(f.Context(), f.ann, f.bet(Unit), patience)
			if refusal, _ := errors.AsType[Refusal](err); refusal.Breach.LargestBet != Unit/2 || f.count("wallet_transactions") != 6 {
				f.Errorf("got %v", err)
			}
		},
		"a credit is leased, put off, hastened, stuck, and resolved on the record": func(f *fixture) {
			f.skipAhead(0)
			won, err := f.conclude(f.intend(), taken)
			f.must(nil, errors.Join(err, f.casino().Settle(f.Context(), won.Round.ID)))
			var credit Transaction
			for _, fallDue := range []func(){
				func() {},
				func() { f.skipAhead(time.Second) },
				func() { f.must(nil, f.Hasten(f.Context(), DefaultOperator, 0)) },
				func() { f.must(nil, f.casino().Retry(f.Context(), won.Round.ID)) },
			} {
				fallDue()
				credit = f.lease()[0]
				f.must(nil, f.Hasten(f.Context(), DefaultOperator, patience))
				leased := f.lease()
				f.must(nil, f.Record(f.Context(), credit, noAnswer, time.Second))
				if len(leased)+len(f.lease()) > 0 {
					f.Error("it is due again at once")
				}
			}
			if got, err := f.Backlogs(f.Context()); err != nil || fmt.Sprint(got) != "map[default:{1 1 1s}]" {
				f.Errorf("%v, %v", got, err)
			}

			byHand := Resolution{Paid: true, Note: "paid by hand"}
			f.refuses(ErrUnexplained)(nil, f.casino().Resolve(f.Context(), won.Round.ID, byHand))
			f.refuses(ErrNothingPending)(nil, f.Operator("rival").By("Bo").Resolve(f.Context(), won.Round.ID, byHand))
			f.must(nil, f.casino().By("Bo").Resolve(f.Context(), won.Round.ID, byHand))
			f.must(nil, f.Record(f.Context(), credit, taken, 0)) // one that was on its way
			f.asked("debit 20 done, credit 48 resolved")
			changes, err := column[string](f.read(f.Context()), `SELECT actor || ':' || action FROM changes ORDER BY id`)
			if err != nil || list(changes) != ":settle, :retry, Bo:resolve as paid" || f.count("wallet_calls") != 6 {
				f.Errorf("%v, %v", changes, err)
			}
		},
		"a credit that is resolved as unpaid is sent no more, and the ledger is sound": func(f *fixture) {
			won, err := f.conclude(f.intend(), taken)
			f.must(nil, errors.Join(err, f.casino().Settle(f.Context(), won.Round.ID)))
			f.must(nil, f.casino().By("Bo").Resolve(f.Context(), won.Round.ID, Resolution{Note: "closed for fraud"}))
			f.asked("debit 20 done, credit 48 unpaid")
			if due, proof := f.lease(), f.prove(); len(due) > 0 || proof.FaultCount > 0 {
				f.Errorf("%+v, %+v", due, proof)
			}
		},
		"the record cannot be changed": func(f *fixture) {
			f.playFromWallet(1)
			f.must(f.casino().Exclude(f.Context(), "ann", f.now()))
			for _, change := range []string{
				`DELETE FROM wallet_transactions`, `UPDATE wallet_transactions SET state = 'pending'`,
				`DELETE FROM wallet_calls`, `UPDATE wallet_calls SET detail = ''`, `DELETE FROM changes`, `UPDATE changes SET actor = ''`,
				`UPDATE players SET operator = 'rival'`,
			} {
				if _, err := f.pool().Exec(change); err == nil || !strings.Contains(err.Error(), "append-only") {
					f.Errorf("%s: %v", change, err)
				}
			}
		},
	})
}

func TestCheckFindsEachKindOfDamageToWalletsTransactions(t *testing.T) {
	slowAndSerial(t)
	// Rounds 1 to 3 are drawn, round 4 is rolled back, and round 5 is open.
	play := func(f *fixture) {
		f.playFromWallet(3)
		f.refuses(ErrDebitVoid)(f.conclude(f.intend(), noAnswer))
		f.must(f.conclude(f.intend(), taken))
		f.holds(10 * Unit)
	}
	const set = `UPDATE wallet_transactions SET `
	checkFinds(t, play, [][2]string{
		{set + `amount_micros = 1 WHERE round_id = 1 AND step = 1`, "round 1: 1 was taken"},
		{set + `amount_micros = 1 WHERE round_id = 1 AND step = 2`, "round 1: 1 was paid"},
		{set + `amount_micros = 1 WHERE kind = 'rollback'`, "the debit of round 4"},
		{set + `kind = 'rollback' WHERE round_id = 2 AND step = 2`, "the debit of round 2"},
		{set + `state = 'refused' WHERE round_id = 5`, "round 5 was drawn with no debit that succeeded"},
		{set + `state = 'done' WHERE round_id = 4 AND step = 1`, "succeeded with no draw"},
		{set + `state = 'void' WHERE round_id = 1 AND step = 2`, "at step 2, that cannot be"},
		{set + `operator = 'rival'`, "at step 1, that cannot be"},
		{set + `transaction_id = 'x' WHERE round_id = 1`, "is that of 2 transactions"},
		{`DELETE FROM wallet_transactions WHERE round_id = 3 AND step = 2`, "the debit of round 3"},
		{`DELETE FROM wallet_transactions WHERE kind = 'rollback'`, "the debit of round 4"},
		{`DELETE FROM wallet_transactions WHERE round_id = 4 AND step = 1`, "not one debit"},
		{`UPDATE players SET debit_round_id = 9`, "they wait for the debit of round 9"},
		{`UPDATE standings SET open_debit_id = ''`, "would go to the wrong place"},
	})
}
