//go:build unix

package ledger

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/pressly/goose/v3"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/testing/pgtest"
)

const (
	releasedPlayer = "ann@example.com"
	releasedSeed   = "6c07ab16f438c8c41440e49d59048cae763c7500989fb2815f38a4aa31d5be96" // its hash
)

// released returns a copy of a ledger that version 1 wrote. In it Ann has 50.20
// EUR, and has lost 1 of her limit of 20 in an hour since her last win.
func released(t *testing.T) string {
	text, err := os.ReadFile("../server/testdata/v1/ledger.db")
	path := filepath.Join(t.TempDir(), "ledger.db")
	if err != nil || os.WriteFile(path, text, 0o600) != nil {
		t.Fatal(err)
	}
	return path
}

// inPostgres copies a ledger of version 1 to the tables of that version.
func inPostgres(f *fixture, path, url string) string {
	from, err := connect(path)
	f.must(nil, err)
	defer from.Close()
	to, err := sql.Open("pgx", url)
	f.must(nil, err)
	defer to.Close()
	f.must(nil, migrate(f.Context(), to, goose.DialectPostgres, 1))
	source := call{querier: from, ctx: f.Context()}
	for _, table := range []string{"players", "sessions", "answers", "revealed_seeds", "files", "editions", "rounds", "entries"} {
		names, err := column[string](&source, `SELECT name FROM pragma_table_info($1) WHERE name <> 'id'`, table)
		f.must(nil, err)
		values, fields, slots := make([]any, len(names)), []any{}, []string{}
		for i := range names {
			fields, slots = append(fields, &values[i]), append(slots, fmt.Sprint("$", i+1))
		}
		list := strings.Join(names, ", ")
		f.must(nil, source.each(`SELECT `+list+` FROM `+table+` ORDER BY rowid`, nil, fields, func() error {
			_, err := to.Exec(`INSERT INTO `+table+` (`+list+`) VALUES (`+strings.Join(slots, ", ")+`)`, values...)
			return err
		}))
	}
	return url
}

// reopen opens the released ledger, which must then be sound and of a version.
func (f *fixture) reopen(may access, version int64) {
	f.Helper()
	l, err := open(f.Context(), f.location, may)
	f.must(nil, err)
	f.Ledger = l
	f.Cleanup(func() { l.Close() })
	proof, err := f.Check(f.Context(), func(Edition) (Drawer, error) {
		wheel, err := fair.NewWheel([]uint64{3, 2})
		return func(seeds fair.Seeds) book.Row { return []book.Row{{ID: 1}, {ID: 2, Payout: 240}}[wheel.Draw(seeds)] }, err
	})
	if got, _ := storedVersion(f.Context(), f.pool()); err != nil || proof.FaultCount > 0 || proof.Rounds != 4 || got != version {
		f.Fatalf("as version %d: %+v, %v", got, proof, err)
	}
}

// upgrade starts a server on the released ledger's first books, and gives Ann a session.
func (f *fixture) upgrade() {
	f.Helper()
	f.reopen(mayMigrate, newestVersion)
	editions, err := f.read(f.Context()).editions("id = 1")
	f.must(nil, err)
	f.edition = editions[0]
	f.adopt(editions...)
	session, err := f.casino().OpenSession(f.Context(), releasedPlayer, f.game.ID, time.Hour)
	f.must(nil, err)
	f.ann = Caller{Session: session.ID}
}

func TestVersion1(t *testing.T) {
	slowAndSerial(t)
	tests := map[string]func(*fixture){
		"goes on as it was": func(f *fixture) {
			f.reopen(mayRead, 1)
			f.upgrade()
			if seeds := f.seeds(); seeds.ServerSeedHash != releasedSeed || seeds.ClientSeed != "mine" || seeds.Nonce != 3 {
				f.Errorf("the seeds became %+v", seeds)
			}
			rounds, err := f.History(f.Context(), f.ann, Page{Size: 1})
			f.must(nil, err)
			f.now = func() time.Time { return rounds[0].Played }
			f.expect(f.stake(20*Unit, 0), Breach{LossLimit, 19 * Unit, rounds[0].Played.Add(time.Hour + time.Millisecond)})
			if balance, err := f.Balance(f.Context(), f.ann); err != nil || balance.Amount != 50_200_000 {
				f.Errorf("%+v, %v", balance, err)
			}
		},
		"has its seeds retired if it served other books too": func(f *fixture) {
			f.reopen(mayWrite, 1)
			f.sql(`INSERT INTO editions (digest, mode, cost_multiple, table_sha256, events_sha256) SELECT digest, mode, 200, table_sha256, events_sha256 FROM editions`)
			f.reopen(mayMigrate, newestVersion)
			f.must(nil, f.RetireSeeds(f.Context()))
			f.upgrade()
			if seeds := f.seeds(); seeds.ServerSeedHash == releasedSeed {
				f.Errorf("the seeds are still %+v", seeds)
			}
			f.reopen(mayRead, newestVersion)
		},
		"can have its seeds retired, and stay version 1": func(f *fixture) {
			f.reopen(mayWrite, 1)
			var next string
			f.must(nil, f.read(f.Context()).row(`SELECT next_server_seed FROM players`).Scan(&next))
			f.must(nil, f.RetireSeeds(f.Context()))
			f.reopen(mayRead, 1)
			f.upgrade()
			seeds := f.seeds()
			now := fmt.Sprint(seeds)
			if strings.Contains(now, releasedSeed) || strings.Contains(now, fair.Hash(next)) || seeds.ClientSeed != "default" {
				f.Errorf("the seeds are %+v", seeds)
			}
		},
		"opens as version 2 too, has its seeds retired as that, and goes on": func(f *fixture) {
			f.reopen(mayWrite, 1)
			database := map[bool]goose.Dialect{false: goose.DialectSQLite3, true: goose.DialectPostgres}[IsPostgres(f.location)]
			f.must(nil, migrate(f.Context(), f.pool(), database, 2))
			f.must(nil, f.RetireSeeds(f.Context()))
			f.reopen(mayRead, 2)
			f.upgrade()
			if seeds := f.seeds(); seeds.ServerSeedHash == releasedSeed {
				f.Errorf("the seeds are still %+v", seeds)
			}
			f.reopen(mayRead, newestVersion)
		},
		"has a name for its game, if no listed one takes that up": func(f *fixture) {
			f.reopen(mayMigrate, newestVersion)
			f.must(f.Adopt(f.Context(), []Offer{{Name: "race", Editions: []Edition{f.publish("another book", 200)}}}, true))
			rounds, err := f.casino().PlayerRounds(f.Context(), releasedPlayer, RoundSearch{Page: Page{Size: 1}})
			f.must(nil, err)
			statement, err := f.casino().Statement(f.Context(), rounds[0].Played.Truncate(aDay))
			if err != nil || rounds[0].Game != "(first game)" || len(statement.Totals) < 3 {
				f.Fatalf("%+v, %+v, %v", rounds, statement, err)
			}
			for _, total := range statement.Totals {
				if total.IsTransfer() == (total.Game == rounds[0].Game) {
					f.Errorf("the statement has %+v", total.Heading)
				}
			}
		},
		"belongs to the first game that claims it": func(f *fixture) {
			f.upgrade()
			f.belongsTo("tops")
		},
		"can no longer load a player once it is migrated": func(f *fixture) {
			const released = `SELECT server_seed, resume_event FROM players` // part of what its servers ask
			f.reopen(mayRead, 1)
			f.sql(released)
			f.upgrade()
			if _, err := f.pool().Exec(released); err == nil {
				f.Error("its servers could still take bets")
			}
		},
	}
	for name, test := range tests {
		t.Run("SQLite/"+name, func(t *testing.T) { test(&fixture{TB: t, location: released(t)}) })
	}
	for name, test := range tests {
		t.Run("PostgreSQL/"+name, func(t *testing.T) {
			f := &fixture{TB: t}
			f.location = inPostgres(f, released(t), pgtest.NewDatabase(t))
			test(f)
		})
	}
}

// In testdata/v3 Ann has played two games. From a wallet she has a rollback pending, and a win open whose bet had a key.
func TestVersion3(t *testing.T) {
	f := &fixture{TB: t, location: filepath.Join(t.TempDir(), "ledger.db")}
	packed, err := os.ReadFile("testdata/v3/ledger.db.zst")
	f.must(nil, err)
	file, err := zstd.DecodeTo(nil, packed)
	f.must(nil, errors.Join(err, os.WriteFile(f.location, file, 0o600)))
	f.Ledger = f.open()
	session, err := f.casino().OpenSession(t.Context(), "ann", 2, time.Hour)
	f.must(nil, err)
	f.ann = Caller{Session: session.ID, Key: IdempotencyKey{Value: "k", Request: "a bet"}}
	won := f.intend().Repeat
	f.must(nil, f.casino().Settle(t.Context(), won.Round.ID))
	f.skipAhead(time.Until(won.Round.Played.AddDate(100, 0, 0))) // whatever this machine's clock says
	var due []string
	for _, t := range f.lease() {
		due = append(due, fmt.Sprint(t.Kind, " ", t.Game, " ", t.Amount, " ", t.ID))
	}
	slices.Sort(due)
	// A wallet must know a credit for a repeat, whichever release makes it.
	const want = "credit race 4800000 52e2419d-f518-8c2e-b000-000000000007, rollback race 2000000 98a7559c-7d63-859a-9900-000000000006"
	if list(due) != want {
		t.Errorf("got %s", list(due))
	}
	f.holds(10_800_000)
}
