//go:build unix

package ledger

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/pgtest"
)

// fixture is a ledger in which the player "ann" has 10 EUR and a session.
type fixture struct {
	*testing.T
	*Ledger
	location string
	ann      Caller
	edition  Edition
}

// onBoth runs tests on each database, each with a fixture of its own.
func onBoth(t *testing.T, tests map[string]func(*fixture)) {
	each := func(t *testing.T, location func(*testing.T) string) {
		for name, test := range tests {
			t.Run(name, func(t *testing.T) { test(newFixture(t, location(t))) })
		}
	}
	t.Run("SQLite", func(t *testing.T) {
		each(t, func(t *testing.T) string { return filepath.Join(t.TempDir(), "a ledger?#%.db") })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		server := pgtest.Start(t)
		each(t, func(*testing.T) string { return server.NewDatabase() })
	})
}

func newFixture(t *testing.T, location string) *fixture {
	f := &fixture{T: t, location: location}
	f.Ledger = f.open()
	path, sum := filepath.Join(t.TempDir(), "file"), fair.Hash("a book")
	f.must(nil, os.WriteFile(path, []byte("a book"), 0o600))
	var err error
	f.edition, err = f.Publish(t.Context(), Edition{Digest: fair.Digest(sum, sum), Mode: "base", Cost: 200, TableSHA256: sum, EventsSHA256: sum},
		book.Mode{TablePath: path, EventsPath: path})
	f.must(nil, err)
	f.must(f.CreatePlayer(t.Context(), "ann", "EUR"))
	f.must(f.Transfer(t.Context(), "ann", 10*Unit, Once{Key: "deposit"}))
	session, err := f.OpenSession(t.Context(), "ann", time.Hour)
	f.must(nil, err)
	f.ann = Caller{Session: session.ID}
	return f
}

func (f *fixture) open() *Ledger {
	f.Helper()
	l, err := Open(f.Context(), f.location)
	f.must(nil, err)
	f.Cleanup(func() { l.Close() })
	return l
}

func (f *fixture) must(_ any, err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// refuses returns a check to wrap around a call.
func (f *fixture) refuses(want error) func(any, error) {
	return func(_ any, err error) {
		f.Helper()
		if !errors.Is(err, want) {
			f.Errorf("got %v, want %v", err, want)
		}
	}
}

// rigged is a book that pays 4.8x on the nonces 0, 3, 6 and so on. It costs 2x.
type rigged struct {
	edition Edition
	maxWin  book.Multiple
}

func riggedRow(seeds fair.Seeds) book.Row {
	if seeds.Nonce%3 == 0 {
		return book.Row{ID: math.MaxUint64, Payout: 480}
	}
	return book.Row{ID: 1}
}

func (r rigged) Edition() Edition { return r.edition }

func (r rigged) MaxWin() book.Multiple { return r.maxWin }

func (r rigged) Draw(seeds fair.Seeds) book.Row { return riggedRow(seeds) }

func (f *fixture) bet(amount Micros) Bet {
	return Bet{Book: rigged{edition: f.edition, maxWin: 480}, Mode: "Base", Amount: func(string) (Micros, error) { return amount, nil }}
}

// play bets one unit some times, and collects the wins.
func (f *fixture) play(times int) {
	f.Helper()
	for range times {
		placed, err := f.Play(f.Context(), f.ann, f.bet(Unit))
		if f.must(nil, err); placed.Round.Open {
			f.must(f.EndRound(f.Context(), f.ann))
		}
	}
}

func (f *fixture) prove() Proof {
	f.Helper()
	proof, err := f.Check(f.Context(), func(Edition) (Drawer, error) { return riggedRow, nil })
	f.must(nil, err)
	return proof
}

// holds checks Ann's balance, and the whole ledger.
func (f *fixture) holds(want Micros) {
	f.Helper()
	ann, err := f.Player(f.Context(), "ann")
	if proof := f.prove(); err != nil || ann.Balance.Amount != want || proof.FaultCount > 0 {
		f.Errorf("the balance is %d, want %d; %v %v", ann.Balance.Amount, want, err, proof.Faults)
	}
}

func (f *fixture) skipAhead(by time.Duration) {
	earlier := f.now
	f.now = func() time.Time { return earlier().Add(by) }
}
