//go:build unix

package ledger

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/testing/pgtest"
)

// fixture is a ledger in which the player "ann" has 10 EUR and a session.
type fixture struct {
	testing.TB
	*Ledger
	location string
	ann      Caller
	edition  Edition
	game     Game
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
	t.Run("PostgreSQL", func(t *testing.T) { each(t, pgtest.NewDatabase) })
}

// slowAndSerial keeps a test that makes one call at a time from the race detector's run.
func slowAndSerial(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
}

func newFixture(t testing.TB, location string) *fixture {
	f := &fixture{TB: t, location: location}
	f.Ledger = f.open()
	f.serve("a book", 200)
	f.ann = f.enrol("ann")
	return f
}

// serve makes one mode the game's books, as a server does when it starts.
func (f *fixture) serve(text string, cost book.Multiple) {
	f.Helper()
	f.edition = f.publish(text, cost)
	f.adopt(f.edition)
}

func (f *fixture) publish(text string, cost book.Multiple) Edition {
	f.Helper()
	path, sum := filepath.Join(f.TempDir(), "file"), fair.Hash(text)
	f.must(nil, os.WriteFile(path, []byte(text), 0o600))
	edition, err := f.Publish(f.Context(), Edition{Digest: fair.Digest(sum, sum), Mode: "base", Cost: cost, TableSHA256: sum, EventsSHA256: sum},
		book.Mode{TablePath: path, EventsPath: path})
	f.must(nil, err)
	return edition
}

func (f *fixture) adopt(editions ...Edition) {
	f.Helper()
	adopted, err := f.Adopt(f.Context(), []Offer{{Name: "tops", Editions: editions}}, false)
	f.must(nil, err)
	f.game = adopted[0].Game
}

func (f *fixture) casino() Operator { return f.Operator(DefaultOperator) }

// enrol returns a session for a new player with 10 EUR.
func (f *fixture) enrol(name string) Caller {
	f.Helper()
	f.must(f.casino().CreatePlayer(f.Context(), name, "EUR"))
	f.must(f.casino().Transfer(f.Context(), name, 10*Unit, IdempotencyKey{Value: "deposit"}))
	session, err := f.casino().OpenSession(f.Context(), name, f.game.ID, time.Hour)
	f.must(nil, err)
	return Caller{Session: session.ID}
}

// sql runs statements as someone with their own way into the database would.
func (f *fixture) sql(statements string) {
	f.Helper()
	f.must(f.pool().Exec(statements))
}

func (f *fixture) count(table string) (rows int) {
	f.Helper()
	f.must(nil, f.pool().QueryRow(`SELECT count(*) FROM `+table).Scan(&rows))
	return rows
}

// invent gives a player who has made no bets some rounds at once, with no entries.
func (f *fixture) invent(playerID, rounds int, debit, payout Micros) {
	f.Helper()
	f.sql(fmt.Sprintf(`WITH RECURSIVE n (nonce) AS (SELECT 0 UNION ALL SELECT nonce + 1 FROM n WHERE nonce + 1 < %[2]d)
		INSERT INTO rounds (game_id, ordinal, player_id, seed_pair, nonce, edition_id, mode, book_id, payout_multiple, amount_micros, debit_micros, payout_micros, played_at)
		SELECT 1, nonce, %[1]d, 0, nonce, 1, 'base', 1, 0, 1, %[3]d, %[4]d, %[5]d FROM n;
		UPDATE standings SET next_nonce = %[2]d WHERE player_id = %[1]d;
		UPDATE players SET rounds_played = %[2]d WHERE id = %[1]d`, playerID, rounds, debit, payout, f.now().UnixMilli()))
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

func (r rigged) Draw(seeds fair.Seeds) (book.Row, error) { return riggedRow(seeds), nil }

func (f *fixture) bet(amount Micros) Bet {
	return Bet{
		Lineup: f.game.Lineup, Book: rigged{edition: f.edition, maxWin: 480}, Mode: "Base",
		Amount:    func(string) (Micros, error) { return amount, nil },
		RoundDown: func(_ string, most Micros) Micros { return most },
	}
}

// play bets one unit some times, and collects the wins.
func (f *fixture) play(times int) {
	f.Helper()
	for range times {
		placed, err := f.Play(f.Context(), f.ann, f.bet(Unit))
		f.must(nil, err)
		if placed.Round.Open {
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
	ann, err := f.casino().Player(f.Context(), "ann")
	if proof := f.prove(); err != nil || ann.Balance.Amount != want || proof.FaultCount > 0 {
		f.Errorf("the balance is %d, want %d; %v %v", ann.Balance.Amount, want, err, proof.Faults)
	}
}

// skipAhead moves the clock on, and stops it there.
func (f *fixture) skipAhead(by time.Duration) {
	later := f.now().Add(by).Truncate(time.Millisecond)
	f.now = func() time.Time { return later }
}
