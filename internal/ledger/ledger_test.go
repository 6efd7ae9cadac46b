package ledger

import (
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

func open(t *testing.T, path string) *Ledger {
	t.Helper()
	l, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

func player(t *testing.T) (l *Ledger, path, session string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "a ledger?#%.db")
	l = open(t, path)
	session, err := l.OpenDemo(t.Context(), Balance{10 * Unit, "EUR"}, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	return l, path, session
}

func betPaying(payout book.Multiple) Bet {
	return Bet{Amount: Unit, Mode: "base", Cost: 200, Digest: "d", Draw: func(fair.Seeds) (book.Round, error) {
		return book.Round{ID: math.MaxUint64, Payout: payout, Events: []byte("[1]")}, nil
	}}
}

func scalar(t *testing.T, l *Ledger, query string) (value int64) {
	t.Helper()
	if err := l.db.QueryRow(query).Scan(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func checkBooksBalance(t *testing.T, l *Ledger, want Micros) {
	t.Helper()
	stored := scalar(t, l, "SELECT balance_micros FROM players")
	entered := scalar(t, l, "SELECT sum(amount_micros) FROM entries WHERE account = 'player'")
	if all := scalar(t, l, "SELECT sum(amount_micros) FROM entries"); Micros(stored) != want || entered != stored || all != 0 {
		t.Errorf("balance %d, want %d; the player's entries sum to %d, and all to %d", stored, want, entered, all)
	}
}

func TestCommitsReachTheDisk(t *testing.T) {
	const full = 2
	if l, _, _ := player(t); scalar(t, l, "PRAGMA synchronous") != full {
		t.Error("synchronous is not FULL")
	}
}

func TestAnOpenRoundSurvivesARestartAndPaysOnce(t *testing.T) {
	l, path, session := player(t)
	_, played, err := l.Play(t.Context(), session, betPaying(480))
	if err := errors.Join(err, l.Close()); err != nil {
		t.Fatal(err)
	}
	l = open(t, path)
	balance, resumed, err := l.Account(t.Context(), session)
	if err != nil || balance.Amount != 8*Unit || !reflect.DeepEqual(resumed, played) {
		t.Fatalf("%v, %+v, %v; played %+v", balance, resumed, err, played)
	}

	var credited atomic.Int32
	var racers sync.WaitGroup
	for _, racer := range []*Ledger{l, open(t, path), l, open(t, path)} {
		racers.Go(func() {
			if _, err := racer.EndRound(t.Context(), session); err == nil {
				credited.Add(1)
			} else if !errors.Is(err, ErrNoOpenRound) {
				t.Error(err)
			}
		})
	}
	if racers.Wait(); credited.Load() != 1 {
		t.Errorf("credited %d times", credited.Load())
	}
	checkBooksBalance(t, l, 12_800_000)
}

func TestARefusedBetLeavesNoTrace(t *testing.T) {
	l, _, session := player(t)
	unreadable := errors.New("the book is unreadable")
	for want, change := range map[error]func(*Bet){
		ErrLowBalance:    func(b *Bet) { b.Amount = 5*Unit + 1 },
		ErrWrongCurrency: func(b *Bet) { b.Currency = "USD" },
		ErrOverflow:      func(b *Bet) { *b = betPaying(math.MaxUint64) },
		unreadable:       func(b *Bet) { b.Draw = func(fair.Seeds) (book.Round, error) { return book.Round{}, unreadable } },
	} {
		bet := betPaying(100)
		change(&bet)
		if _, _, err := l.Play(t.Context(), session, bet); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if seeds, _ := l.Seeds(t.Context(), session); seeds.Nonce != 0 || scalar(t, l, "SELECT count(*) FROM rounds") != 0 {
		t.Error("a refused bet used a nonce or left a round")
	}
	checkBooksBalance(t, l, 10*Unit)
}

func TestRacingBetsCannotOverdraw(t *testing.T) {
	l, _, session := player(t)
	var racers sync.WaitGroup
	for range 12 {
		racers.Go(func() {
			if _, _, err := l.Play(t.Context(), session, betPaying(0)); err != nil && !errors.Is(err, ErrLowBalance) {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	checkBooksBalance(t, l, 0)
	if nonces := scalar(t, l, "SELECT count(DISTINCT nonce) FROM rounds"); nonces != 5 {
		t.Errorf("%d nonces for five bets", nonces)
	}
}

func TestASessionExpires(t *testing.T) {
	l, _, session := player(t)
	l.now = func() time.Time { return time.Now().Add(time.Hour) }
	if _, _, err := l.Account(t.Context(), session); !errors.Is(err, ErrNoSession) {
		t.Errorf("got %v", err)
	}
}

func TestALedgerFromALaterReleaseIsLeftAlone(t *testing.T) {
	l, path, _ := player(t)
	scalar(t, l, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1) RETURNING id")
	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "later release") {
		t.Errorf("got %v", err)
	}
}
