//go:build unix

package ledger

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/pgtest"
)

// hold takes a lock, as another program might, and returns a function that lets it go.
func (f *fixture) hold(statement string) (release func()) {
	conn, err := f.open().pool().Conn(f.Context())
	f.must(nil, err)
	f.must(conn.ExecContext(f.Context(), statement))
	return func() {
		f.must(conn.ExecContext(f.Context(), "ROLLBACK"))
		f.must(nil, conn.Close())
	}
}

func (f *fixture) waiters() (calls int) {
	f.waiting.mutex.Lock()
	defer f.waiting.mutex.Unlock()
	for _, line := range f.waiting.byPlayer {
		calls += line.length
	}
	return calls
}

func TestOnlyALockedPlayerWaits(t *testing.T) {
	f := newFixture(t, pgtest.NewDatabase(t))
	var timeout string // which frees a row from a server that froze
	f.must(nil, f.write(t.Context(), func(c *call) error { return c.row("SHOW idle_in_transaction_session_timeout").Scan(&timeout) }))
	if timeout != "10s" {
		t.Errorf("an idle transaction may last %s", timeout)
	}
	const stuck = 2 * postgresConnections // players, each with two calls
	var players []Caller
	for n := range stuck {
		players = append(players, f.enrol(string(rune('A'+n))))
		f.must(f.Play(f.Context(), players[n], f.bet(Unit)))
	}
	bob := f.enrol("bob")
	f.must(f.Play(f.Context(), bob, f.bet(Unit)))
	release := f.hold(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0; SELECT 1 FROM players WHERE length(name) = 1 FOR UPDATE`)

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var calls sync.WaitGroup
	for n := range 2 * stuck {
		calls.Go(func() {
			if _, err := f.SetResumeEvent(ctx, players[n%stuck], "1"); err != nil {
				t.Error(err)
			}
		})
	}
	for f.waiters() < 2*stuck && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	if swept, err := f.Sweep(ctx, 0); err != nil || swept.Settled != 1 {
		t.Errorf("Bob's overdue win: %+v, %v", swept, err)
	}
	f.must(f.Play(ctx, bob, f.bet(Unit)))
	f.must(nil, f.Ready(ctx))
	hasty, giveUp := context.WithTimeout(ctx, 20*time.Millisecond)
	defer giveUp()
	f.refuses(context.DeadlineExceeded)(f.EndRound(hasty, players[0]))

	release()
	calls.Wait()
	if swept, err := f.Sweep(ctx, 0); err != nil || swept.Settled != stuck || f.waiters() > 0 {
		t.Errorf("afterwards: %+v, %v", swept, err)
	}
}

func TestALedgerThatIsLockedIsNotReady(t *testing.T) {
	onBoth(t, map[string]func(*fixture){"until it is let go": func(f *fixture) {
		locks := []string{"BEGIN IMMEDIATE"}
		if IsPostgres(f.location) {
			locks = []string{"BEGIN; LOCK players IN EXCLUSIVE MODE", "BEGIN; LOCK rounds IN EXCLUSIVE MODE", "BEGIN; LOCK entries IN SHARE MODE"}
		}
		for _, lock := range locks {
			release := f.hold(lock)
			ctx, cancel := context.WithTimeout(f.Context(), 100*time.Millisecond)
			if err := f.Ready(ctx); err == nil {
				f.Errorf("it is ready after %s", lock)
			}
			cancel()
			release()
			f.must(nil, f.Ready(f.Context()))
		}
	}})
}

func TestAnSQLiteLedgerThatIsGoneTakesNoMoney(t *testing.T) {
	for _, ending := range []string{"", "-wal", "-shm"} {
		f := newFixture(t, filepath.Join(t.TempDir(), "ledger.db"))
		f.must(nil, os.Rename(f.location+ending, f.location+".moved"))
		f.must(nil, os.WriteFile(f.location+ending, nil, 0o600))
		if _, err := f.casino().Transfer(t.Context(), "ann", Unit, IdempotencyKey{}); err == nil || f.Ready(t.Context()) == nil {
			t.Errorf("it goes on without ledger.db%s", ending)
		}
	}
}

func TestAReadOnlyPostgreSQLIsNotReady(t *testing.T) {
	f := newFixture(t, pgtest.NewDatabase(t))
	f.must(nil, f.Ready(t.Context()))
	f.sql(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database()); END $$`)
	f.pool().SetMaxIdleConns(0)
	f.must(f.Balance(t.Context(), f.ann))
	if err := f.Ready(t.Context()); err == nil {
		t.Error("it is ready")
	}
}

func TestExpiredPlayMoneyIsErased(t *testing.T) {
	slowAndSerial(t)
	tables := []string{"players", "standings", "sessions", "answers", "revealed_seeds", "rounds", "entries"}
	// demo has a demo player leave something in each table, and a win open.
	demo := func(f *fixture, lifetime time.Duration) {
		session, err := f.OpenDemo(f.Context(), f.game.ID, Balance{100 * Unit, "EUR"}, lifetime)
		f.must(nil, err)
		guest := *f
		guest.ann = Caller{Session: session.ID}
		guest.play(2)
		f.must(f.Rotate(f.Context(), guest.ann, "", ""))
		f.must(f.Play(f.Context(), Caller{Session: session.ID, Key: IdempotencyKey{Value: "k"}}, f.bet(Unit)))
	}
	onBoth(t, map[string]func(*fixture){
		"and nothing else": func(f *fixture) {
			f.play(3)
			demo(f, time.Hour)
			before := map[string]int{}
			for _, table := range tables {
				before[table] = f.count(table)
			}
			demo(f, time.Minute)
			f.skipAhead(time.Minute)
			if swept, err := f.Sweep(f.Context(), time.Hour); err != nil || swept != (Swept{Erased: 1}) {
				f.Errorf("%+v, %v", swept, err)
			}
			for table, want := range before {
				if got := f.count(table); got != want {
					f.Errorf("%s has %d rows, want %d", table, got, want)
				}
			}

			f.skipAhead(time.Hour) // Ann's session has expired too
			if swept, err := f.Sweep(f.Context(), time.Hour); err != nil || swept.Erased != 1 || f.count("rounds") != 3 {
				f.Errorf("%+v, %v", swept, err)
			}
			f.holds(8_800_000)
		},
		"in batches, between which the ledger is sound": func(f *fixture) {
			f.must(f.OpenDemo(f.Context(), f.game.ID, Balance{Unit, "EUR"}, 0))
			f.invent(2, 2*batchRows+1, 1, 0)
			f.must(nil, f.write(f.Context(), (*call).forgetExpired))
			f.must(nil, f.write(f.Context(), func(c *call) error {
				c.id = 2
				f.refuses(errUnfinished)(nil, c.erase())
				return nil
			}))
			f.holds(10 * Unit)
			if f.count("rounds") != batchRows+1 {
				f.Errorf("%d rounds are left", f.count("rounds"))
			}
			if swept, err := f.Sweep(f.Context(), time.Hour); err != nil || swept.Erased != 1 || f.count("rounds") != 0 {
				f.Errorf("%+v, %v", swept, err)
			}
		},
	})
}

func TestALockedCreditHoldsUpNoBet(t *testing.T) {
	f := newFixture(t, pgtest.NewDatabase(t))
	f.playFromWallet(1)
	lost, err := f.conclude(f.intend(), taken)
	f.must(nil, err)
	defer f.hold(`BEGIN; SELECT 1 FROM wallet_transactions FOR UPDATE`)()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	f.must(nil, f.Record(ctx, *lost.Credit, taken, 0))
	if still, err := f.Undelivered(ctx, lost.Round.ID); still == nil {
		t.Errorf("it will not be sent again: %v", err)
	}
}

func TestNothingIsShownThatASynchronousStandbyLacks(t *testing.T) {
	slowAndSerial(t)
	primary := pgtest.Start(t)
	url, standby := primary.NewDatabase(), primary.NewStandby()
	standby.MakeSynchronous()
	f := newFixture(t, url)
	f.play(2)
	standby.CutOff()
	for _, fails := range []func(context.Context) (any, error){
		func(ctx context.Context) (any, error) { return f.Rotate(ctx, f.ann, "", "") },
		func(ctx context.Context) (any, error) { return f.History(ctx, f.ann, Page{Size: 1}) },
		func(ctx context.Context) (any, error) { return f.Account(ctx, f.ann) },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if shown, err := fails(ctx); err == nil {
			t.Errorf("it showed %+v", shown)
		}
		cancel()
		for f.count("revealed_seeds") == 0 { // the rotation, once PostgreSQL has given up its wait
			time.Sleep(time.Millisecond)
		}
	}
}
