//go:build unix

package ledger

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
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

type unreadable struct{ Book }

func (unreadable) Draw(fair.Seeds) (book.Row, error) { return book.Row{}, io.ErrUnexpectedEOF }

func TestMoney(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"commits reach the disk": func(f *fixture) {
			query, want := "SELECT synchronous || fullfsync || checkpoint_fullfsync FROM pragma_synchronous, pragma_fullfsync, pragma_checkpoint_fullfsync", "211" // FULL, on, on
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
			account, err := f.Account(f.Context(), f.ann)
			placed.Round.GameID, placed.Round.GameName = 1, "tops"
			if err != nil || account.Balance.Amount != 8*Unit || !reflect.DeepEqual(*account.Open, placed.Round) {
				f.Fatalf("%v, %+v, %v; played %+v", account.Balance, account.Open, err, placed.Round)
			}
			if credits := f.race(ErrNoOpenRound, func(l *Ledger) error { _, err := l.EndRound(f.Context(), f.ann); return err }); credits != 1 {
				f.Errorf("credited %d times", credits)
			}
			f.holds(12_800_000)
		},
		"a bet that races its cancellation is placed or barred, as the cancellation says": func(f *fixture) {
			other, want := f.open(), 10*Unit
			for i := range 20 {
				caller := Caller{Session: f.ann.Session, Key: IdempotencyKey{Value: fmt.Sprint(i), Request: "a bet"}}
				var playErr error
				var betting sync.WaitGroup
				betting.Go(func() { _, playErr = other.Play(f.Context(), caller, f.bet(Unit/10)) })
				told, err := f.Cancel(f.Context(), caller)
				betting.Wait()
				if err != nil || (told == nil) != errors.Is(playErr, ErrCancelled) {
					f.Fatalf("the bet got %v, and the cancellation %+v, %v", playErr, told, err)
				}
				if told != nil {
					want += told.Round.Payout - 2*told.Round.Amount
				}
				if told != nil && told.Round.Open {
					f.must(f.EndRound(f.Context(), f.ann))
				}
			}
			f.holds(want)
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
			if debits := f.race(ErrLowBalance, func(l *Ledger) error {
				_, err := l.Operator(DefaultOperator).Transfer(f.Context(), "ann", -3*Unit, IdempotencyKey{})
				return err
			}); debits != 3 {
				f.Errorf("%d debits of 3 came out of 10", debits)
			}
			f.holds(Unit)
		},
		"a balance keeps room for its open win": func(f *fixture) {
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.refuses(ErrOverflow)(f.casino().Transfer(f.Context(), "ann", math.MaxInt64-12_800_000+1, IdempotencyKey{}))
			f.must(f.casino().Transfer(f.Context(), "ann", math.MaxInt64-12_800_000, IdempotencyKey{}))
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
				_, err := asNamed(f.Context(), l.Operator(DefaultOperator), "ann", func(c *call) (any, error) {
					if err := c.transfer(credit, Unit, nil); err != nil || !fails {
						return nil, err
					}
					return nil, broken
				})
				return err
			})
			f.holds(18 * Unit)
			if credits != 8 {
				f.Errorf("%d credits went through", credits)
			}
		},
		"a draw that fails takes nothing": func(f *fixture) {
			bet := f.bet(Unit)
			bet.Book = unreadable{bet.Book}
			f.refuses(io.ErrUnexpectedEOF)(f.Play(f.Context(), Caller{Session: f.ann.Session, Key: IdempotencyKey{Value: "k"}}, bet))
			f.holds(10 * Unit)
			placed, err := f.Play(f.Context(), Caller{Session: f.ann.Session, Key: IdempotencyKey{Value: "k"}}, f.bet(Unit))
			if err != nil || placed.Round.Nonce != 0 {
				f.Errorf("sent again: %+v, %v", placed, err)
			}
		},
		"a summary's sums may pass 64 bits": func(f *fixture) {
			f.invent(1, 9240, 1e9*Unit, math.MaxInt64)
			f.sql(`INSERT INTO hourly_totals SELECT 'default', played_at / 3600000, 1, 1, 'EUR', 0, count(*),
				sum(debit_micros >> 32), sum(debit_micros & 4294967295), sum(payout_micros >> 32), sum(payout_micros & 4294967295),
				0, 0, min(id), max(id) FROM rounds GROUP BY 2`)
			got, err := f.casino().Summary(f.Context(), time.Time{}, time.Time{})
			if err != nil || fmt.Sprint(got) != "[{EUR tops base 9240 9240000000000000000 85223957620538128456680}]" {
				f.Errorf("got %v, %v", got, err)
			}
		},
		"a win left open is settled in time": func(f *fixture) {
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			for _, want := range []int{0, 1, 0} {
				f.skipAhead(20 * time.Minute)
				if swept, err := f.Sweep(f.Context(), 30*time.Minute); err != nil || swept.Settled != want {
					f.Errorf("settled %d, want %d: %v", swept.Settled, want, err)
				}
			}
			f.holds(12_800_000)
		},
	})
}

func TestIdempotency(t *testing.T) {
	keyed := func(f *fixture, key, request string) Caller {
		return Caller{Session: f.ann.Session, Key: IdempotencyKey{Value: key, Request: request}}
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
		"so is that there is no such player": func(f *fixture) {
			early := IdempotencyKey{Value: "early", Request: "1"}
			f.refuses(ErrNoPlayer)(f.casino().Transfer(f.Context(), "bob", Unit, early))
			bob := f.enrol("bob")
			f.refuses(ErrKeyReused)(f.casino().Transfer(f.Context(), "bob", 2*Unit, IdempotencyKey{Value: "early", Request: "2"}))
			f.refuses(ErrNoPlayer)(f.casino().Transfer(f.Context(), "bob", Unit, early))
			if balance, err := f.Balance(f.Context(), bob); err != nil || balance.Amount != 10*Unit {
				f.Errorf("got %v, %v", balance, err)
			}
		},
		"repeats that race a player's creation agree": func(f *fixture) {
			for n := range 10 {
				name := fmt.Sprint("player", n)
				var calls atomic.Int32
				credits := f.race(ErrNoPlayer, func(l *Ledger) error {
					if calls.Add(1) == int32(n+1) {
						if _, err := l.Operator(DefaultOperator).CreatePlayer(f.Context(), name, "EUR"); err != nil {
							return err
						}
					}
					_, err := l.Operator(DefaultOperator).Transfer(f.Context(), name, Unit, IdempotencyKey{Value: "k"})
					return err
				})
				if player, _ := f.casino().Player(f.Context(), name); credits%12 != 0 || player.Balance.Amount != Micros(credits/12)*Unit {
					f.Errorf("%d of 12 repeats were credited, and the balance is %d", credits, player.Balance.Amount)
				}
			}
		},
		"a refusal is a first answer too, for a day": func(f *fixture) {
			f.refuses(ErrNoOpenRound)(f.EndRound(f.Context(), keyed(f, "k", "")))
			f.must(f.Play(f.Context(), f.ann, f.bet(Unit)))
			f.refuses(ErrNoOpenRound)(f.EndRound(f.Context(), keyed(f, "k", "")))

			f.skipAhead(KeyLifetime)
			f.must(f.Sweep(f.Context(), 2*KeyLifetime))
			session, _ := f.casino().OpenSession(f.Context(), "ann", f.game.ID, time.Hour)
			f.ann.Session = session.ID
			f.must(f.EndRound(f.Context(), keyed(f, "k", "")))
			again, err := f.casino().Transfer(f.Context(), "ann", 10*Unit, IdempotencyKey{Value: "deposit"})
			if err != nil || again.Amount != 10*Unit {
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
			f.must(nil, f.read(f.Context()).row(`SELECT token_sha256 FROM sessions`).Scan(&stored))
			if strings.Contains(stored, f.ann.Session) {
				f.Error("the session is stored as it is")
			}
			f.skipAhead(time.Hour)
			f.refuses(ErrNoSession)(f.Balance(f.Context(), f.ann))
		},
		"play money stays apart": func(f *fixture) {
			session, err := f.OpenDemo(f.Context(), f.game.ID, Balance{10 * Unit, "EUR"}, time.Hour)
			f.must(nil, err)
			f.must(f.Play(f.Context(), Caller{Session: session.ID}, f.bet(Unit)))
			if holder, err := f.Holder(f.Context(), session.ID); err != nil || !holder.Demo() {
				f.Errorf("got %+v, %v", holder, err)
			}
			f.play(2)
			got, err := f.casino().Summary(f.Context(), time.Time{}, time.Time{})
			if err != nil || fmt.Sprint(got) != "[{EUR tops base 2 4000000 4800000}]" {
				f.Errorf("got %v, %v", got, err)
			}
			f.holds(10_800_000)
		},
		"history pages back, and shows only revealed seeds": func(f *fixture) {
			f.play(3)
			rotation, err := f.Rotate(f.Context(), f.ann, "mine", "")
			f.must(nil, err)
			f.play(2)
			var got []string
			for page := (Page{Size: 2}); ; {
				rounds, err := f.History(f.Context(), f.ann, page)
				f.must(nil, err)
				if len(rounds) == 0 {
					break
				}
				for _, r := range rounds {
					got, page.Before = append(got, fmt.Sprint(r.ClientSeed, r.Nonce, r.RevealedSeed)), r.ID
				}
			}
			old := rotation.Revealed.Server
			want := []string{"mine1", "mine0", "default2" + old, "default1" + old, "default0" + old}
			if !reflect.DeepEqual(got, want) {
				f.Errorf("got %v", got)
			}
		},
	})
}
