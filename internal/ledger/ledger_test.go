//go:build unix

package ledger

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/downbeat/internal/pgtest"
)

// race runs a call twelve times at once, through two ledgers, and counts the successes.
func (f *fixture) race(refusal error, attempt func(*Ledger) error) int {
	var successes atomic.Int32
	var racers sync.WaitGroup
	ledgers := []*Ledger{f.Ledger, f.open()}
	for i := range 12 {
		racers.Go(func() {
			if err := attempt(ledgers[i%2]); err == nil {
				successes.Add(1)
			} else if !errors.Is(err, refusal) {
				f.Error(err)
			}
		})
	}
	racers.Wait()
	return int(successes.Load())
}

func TestMoney(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"commits reach the disk": func(f *fixture) {
			query, want := "PRAGMA synchronous", "2" // FULL
			if IsPostgres(f.location) {
				query, want = "SHOW synchronous_commit", "on"
			}
			var got string
			f.must(nil, f.write(f.Context(), func(c *call) error { return c.row(query).Scan(&got) }))
			if got != want {
				f.Errorf("%s gives %s", query, got)
			}
		},
		"an open round survives a restart and pays once": func(f *fixture) {
			placed, err := f.Play(f.Context(), f.ann, f.bet(Unit))
			f.must(nil, errors.Join(err, f.Close()))
			f.Ledger = f.open()
			balance, resumed, err := f.Account(f.Context(), f.ann)
			if err != nil || balance.Amount != 8*Unit || !reflect.DeepEqual(*resumed, placed.Round) {
				f.Fatalf("%v, %+v, %v; played %+v", balance, resumed, err, placed.Round)
			}
			if credits := f.race(ErrNoOpenRound, func(l *Ledger) error { _, err := l.EndRound(f.Context(), f.ann); return err }); credits != 1 {
				f.Errorf("credited %d times", credits)
			}
			f.holds(12_800_000)
		},
		"a refused bet leaves no trace": func(f *fixture) {
			f.refuses(ErrLowBalance)(f.Play(f.Context(), f.ann, f.bet(5*Unit+1)))
			vast := f.bet(Unit)
			vast.Book = rigged{f.edition, math.MaxUint64}
			f.refuses(ErrOverflow)(f.Play(f.Context(), f.ann, vast))
			if seeds, _ := f.Seeds(f.Context(), f.ann); seeds.Nonce != 0 || f.prove().Rounds != 0 {
				f.Error("a refused bet used a nonce or left a round")
			}
			f.holds(10 * Unit)
		},
		"racing debits cannot overdraw": func(f *fixture) {
			if debits := f.race(ErrLowBalance, func(l *Ledger) error { _, err := l.Transfer(f.Context(), "ann", -3*Unit, Once{}); return err }); debits != 3 {
				f.Errorf("%d debits of 3 came out of 10", debits)
			}
			f.holds(Unit)
		},
		"a balance keeps room for its open win": func(f *fixture) {
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.refuses(ErrOverflow)(f.Transfer(f.Context(), "ann", math.MaxInt64-12_800_000+1, Once{}))
			f.must(f.Transfer(f.Context(), "ann", math.MaxInt64-12_800_000, Once{}))
			f.must(f.EndRound(f.Context(), f.ann))
			f.refuses(ErrOverflow)(f.Play(f.Context(), f.ann, f.bet(Unit)))
			if balance, _ := f.Balance(f.Context(), f.ann); balance.Amount != math.MaxInt64 {
				f.Errorf("the balance is %d", balance.Amount)
			}
		},
		"a failure in a group takes no other call with it": func(f *fixture) {
			broken := errors.New("broken")
			var calls atomic.Int32
			credits := f.race(broken, func(l *Ledger) error {
				fails := calls.Add(1)%3 == 0
				_, err := asNamed(f.Context(), l, "ann", func(c *call) (any, error) {
					if err := c.transfer(credit, Unit, nil); err != nil || !fails {
						return nil, err
					}
					return nil, broken
				})
				return err
			})
			if f.holds(18 * Unit); credits != 8 {
				f.Errorf("%d credits went through", credits)
			}
		},
		"a win left open is settled in time": func(f *fixture) {
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			for _, want := range []int{0, 1, 0} {
				f.skipAhead(20 * time.Minute)
				if settled, err := f.Sweep(f.Context(), 30*time.Minute); err != nil || settled != want {
					f.Errorf("settled %d, want %d: %v", settled, want, err)
				}
			}
			f.holds(12_800_000)
		},
	})
}

func TestIdempotency(t *testing.T) {
	keyed := func(f *fixture, key, request string) Caller {
		return Caller{Session: f.ann.Session, Once: Once{key, request}}
	}
	onBoth(t, map[string]func(*fixture){
		"racing repeats are one bet": func(f *fixture) {
			var answers sync.Map
			f.race(nil, func(l *Ledger) error {
				placed, err := l.Play(f.Context(), keyed(f, "k", "a"), f.bet(Unit))
				if first, _ := answers.LoadOrStore("first", placed); !reflect.DeepEqual(first, placed) {
					f.Errorf("%+v, and then %+v", first, placed)
				}
				return err
			})
			f.refuses(ErrKeyReused)(f.Play(f.Context(), keyed(f, "k", "b"), f.bet(2*Unit)))
			f.holds(8 * Unit)
		},
		"a refusal is a first answer too, for a day": func(f *fixture) {
			f.refuses(ErrNoOpenRound)(f.EndRound(f.Context(), keyed(f, "k", "")))
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.refuses(ErrNoOpenRound)(f.EndRound(f.Context(), keyed(f, "k", "")))

			f.skipAhead(KeyLifetime)
			f.must(f.Sweep(f.Context(), 2*KeyLifetime))
			session, _ := f.OpenSession(f.Context(), "ann", time.Hour)
			f.ann.Session = session.ID
			f.must(f.EndRound(f.Context(), keyed(f, "k", "")))
			if again, err := f.Transfer(f.Context(), "ann", 10*Unit, Once{Key: "deposit"}); err != nil || again.Amount != 10*Unit {
				f.Errorf("a deposit's key was forgotten: %v, %v", again, err)
			}
			f.holds(12_800_000)
		},
	})
}

func TestPlayers(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"a session expires, and is stored hashed": func(f *fixture) {
			var stored string
			if f.must(nil, f.read(f.Context()).row(`SELECT token_sha256 FROM sessions`).Scan(&stored)); strings.Contains(stored, f.ann.Session) {
				f.Error("the session is stored as it is")
			}
			f.skipAhead(time.Hour)
			f.refuses(ErrNoSession)(f.Balance(f.Context(), f.ann))
		},
		"a loss limit looks back over its period": func(f *fixture) {
			f.must(f.SetLossLimit(f.Context(), "ann", new(3*Unit), 10*time.Minute))
			f.play(3) // 6 bet and 4.8 won
			f.must(f.Rotate(f.Context(), f.ann, "nul\x00"))
			f.refuses(ErrLossLimit)(f.Play(f.Context(), f.ann, f.bet(900_001)))
			f.skipAhead(11 * time.Minute)
			f.refuses(ErrLossLimit)(f.Play(f.Context(), f.ann, f.bet(1_500_001)))
			f.must(f.Play(f.Context(), f.ann, f.bet(1_500_000)))
		},
		"an exclusion stops bets, and cannot be cut short": func(f *fixture) {
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.must(f.Exclude(f.Context(), "ann", f.now().Add(30*time.Minute)))
			f.refuses(ErrExclusionCut)(f.Exclude(f.Context(), "ann", f.now()))
			f.must(f.EndRound(f.Context(), f.ann))
			f.refuses(ErrExcluded)(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.skipAhead(31 * time.Minute)
			f.play(1)
		},
		"play money stays apart": func(f *fixture) {
			session, err := f.OpenDemo(f.Context(), Balance{10 * Unit, "EUR"}, time.Hour)
			f.must(nil, err)
			f.must(f.Play(f.Context(), Caller{Session: session.ID}, f.bet(Unit)))
			f.refuses(ErrNoSession)(f.EndRound(f.Context(), Caller{Session: session.ID, RealOnly: true}))
			f.play(2)
			if got, err := f.Summary(f.Context(), time.Time{}, time.Time{}); err != nil || !reflect.DeepEqual(got, []Turnover{{"EUR", "base", 2, 4 * Unit, 4_800_000}}) {
				f.Errorf("got %v, %v", got, err)
			}
			f.holds(10_800_000)
		},
		"history pages back, and shows only revealed seeds": func(f *fixture) {
			f.play(3)
			rotation, err := f.Rotate(f.Context(), f.ann, "mine")
			f.must(nil, err)
			f.play(2)
			var got []string
			for page := (Page{Size: 2}); ; {
				rounds, err := f.History(f.Context(), f.ann, page)
				if f.must(nil, err); len(rounds) == 0 {
					break
				}
				for _, r := range rounds {
					got, page.Before = append(got, fmt.Sprint(r.ClientSeed, r.Nonce, r.RevealedSeed)), r.ID
				}
			}
			old := rotation.Revealed.Server
			if want := []string{"mine1", "mine0", "default2" + old, "default1" + old, "default0" + old}; !reflect.DeepEqual(got, want) {
				f.Errorf("got %v", got)
			}
		},
	})
}

func TestTheSchema(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"the past cannot be changed": func(f *fixture) {
			f.play(1)
			for _, change := range []string{`UPDATE entries SET amount_micros = 0`, `DELETE FROM entries`, `DELETE FROM rounds`, `UPDATE editions SET mode = ''`} {
				if _, err := f.pool().Exec(change); err == nil || !strings.Contains(err.Error(), "append-only") {
					f.Errorf("%s: %v", change, err)
				}
			}
		},
		"a ledger from a later release is left alone": func(f *fixture) {
			f.must(f.pool().Exec(`INSERT INTO ledger_versions (version_id, is_applied) VALUES (999, true)`))
			if _, err := Open(context.Background(), f.location); err == nil || !strings.Contains(err.Error(), "later release") {
				f.Errorf("got %v", err)
			}
		},
	})
}

func TestServersMayStartAtOnce(t *testing.T) {
	url := pgtest.Start(t).NewDatabase()
	if _, err := OpenExisting(t.Context(), url); err == nil || !strings.Contains(err.Error(), "there is no ledger") {
		t.Errorf("an empty database gave %v", err)
	}
	var starters sync.WaitGroup
	for range 4 {
		starters.Go(func() {
			if l, err := Open(t.Context(), url); err != nil || l.Close() != nil {
				t.Error(err)
			}
		})
	}
	starters.Wait()
}

func TestCheckFindsEachKindOfDamage(t *testing.T) {
	tests := map[string]func(*fixture){}
	for damage, want := range map[string]string{
		`UPDATE players SET balance_micros = balance_micros + 1`:             "the balance is",
		`UPDATE entries SET amount_micros = 1 WHERE id = 4`:                  "and not to zero",
		`UPDATE entries SET account = 'demo' WHERE id = 4`:                   "mixes play money",
		`UPDATE rounds SET book_id = 2 WHERE id = 2`:                         "round 2: it is the book's 2",
		`UPDATE rounds SET amount_micros = 5 WHERE id = 2`:                   "round 2: 2000000 was taken",
		`UPDATE rounds SET payout_micros = 5 WHERE id = 1`:                   "round 1: 4800000 was paid and 5 recorded",
		`DELETE FROM entries WHERE reason = 'win'`:                           "round 1: 0 was paid",
		`DELETE FROM rounds WHERE id = 2`:                                    "is for no round",
		`UPDATE players SET next_nonce = 4`:                                  "does not have one round for each",
		`UPDATE players SET open_payout_micros = 7`:                          "the open win, 7,",
		`UPDATE players SET open_round_id = 1, open_payout_micros = 4800000`: "round 1: 4800000 was paid",
		`UPDATE files SET bytes = (SELECT client_seed FROM players)`:         "is damaged",
		`UPDATE editions SET digest = 'x'`:                                   "another digest",
		`UPDATE entries SET player_id = 9 WHERE id = 1`:                      "player 9: the balance is 0, and the entries give 10000000",
	} {
		tests[damage] = func(f *fixture) {
			f.play(3)
			f.holds(8_800_000)
			for _, table := range appendOnly {
				drop := "DROP TRIGGER " + table + "_no_update; DROP TRIGGER " + table + "_no_delete"
				if IsPostgres(f.location) {
					drop = "DROP TRIGGER append_only ON " + table
				}
				f.must(f.pool().Exec(drop))
			}
			f.must(f.pool().Exec(damage))
			if faults := strings.Join(f.prove().Faults, "\n"); !strings.Contains(faults, want) {
				f.Errorf("got %q, want %q", faults, want)
			}
		}
	}
	onBoth(t, tests)
}
