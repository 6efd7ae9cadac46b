//go:build unix

package ledger

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/pgtest"
)

func TestTheSchema(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"the past cannot be changed": func(f *fixture) {
			f.play(1)
			f.must(f.Rotate(f.Context(), f.ann, ""))
			session, err := f.OpenDemo(f.Context(), Balance{10 * Unit, "EUR"}, time.Hour)
			f.must(nil, err)
			f.must(f.Play(f.Context(), Caller{Session: session.ID}, f.bet(Unit)))
			f.sql(`DELETE FROM sessions WHERE player_id = 1`)

			changes := []string{`DELETE FROM rounds WHERE player_id = 2`, `UPDATE players SET currency = 'GBP'`}
			for table, column := range map[string]string{
				"revealed_seeds": "bets", "files": "part", "editions": "mode", "epochs": "cause", "epoch_editions": "epoch_id",
				"rounds": "nonce", "entries": "reason", "players": "name",
			} {
				changes = append(changes, "DELETE FROM "+table, fmt.Sprintf("UPDATE %s SET %s = %[2]s", table, column))
				if IsPostgres(f.location) {
					changes = append(changes, "TRUNCATE "+table+" CASCADE")
				} else {
					changes = append(changes, fmt.Sprintf("REPLACE INTO %s SELECT * FROM %[1]s", table))
				}
			}
			if IsPostgres(f.location) {
				changes = append(changes, `INSERT INTO files SELECT * FROM files ON CONFLICT (sha256, part) DO UPDATE SET bytes = ''`)
			} else { // by one unique key alone
				changes = append(changes,
					`REPLACE INTO entries SELECT NULL, player_id, round_id, reason, account, 5, 0 FROM entries WHERE reason = 'win'`,
					`REPLACE INTO entries VALUES (2, 1, NULL, 'credit', 'house', 5, 0)`,
					`REPLACE INTO rounds SELECT NULL, 1, 0, 0, 1, '', 0, 0, 0, 0, 0, 0`,
					`REPLACE INTO rounds SELECT 1, 1, 9, 9, 1, '', 0, 0, 0, 0, 0, 0`,
					`REPLACE INTO editions SELECT NULL, digest, mode, cost_multiple, '', '' FROM editions`,
					`REPLACE INTO files (rowid, sha256, part, bytes) VALUES (1, '', 0, x'')`,
					`REPLACE INTO players (name, currency, server_seed, client_seed, next_server_seed, created_at) VALUES ('ann', '', '', x'', '', 0)`)
			}
			for _, change := range changes {
				if _, err := f.pool().Exec(change); err == nil || !strings.Contains(err.Error(), "append-only") {
					f.Errorf("%s: %v", change, err)
				}
			}
			f.holds(12_800_000)
		},
		"a ledger from a later release is left alone": func(f *fixture) {
			f.sql(`INSERT INTO ledger_versions (version_id, is_applied) VALUES (999, true)`)
			for _, may := range []access{mayRead, mayMigrate, mayCreate} {
				if _, err := open(f.Context(), f.location, may); err == nil || !strings.Contains(err.Error(), "later release") {
					f.Errorf("got %v", err)
				}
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

func TestEveryFieldOfAStoredAnswerHasATag(t *testing.T) {
	var walk func(reflect.Type)
	walk = func(of reflect.Type) {
		if of.Kind() == reflect.Pointer {
			of = of.Elem()
		}
		if of.Kind() != reflect.Struct || of == reflect.TypeFor[time.Time]() {
			return
		}
		for field := range of.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == "" && !field.Anonymous {
				t.Errorf("renaming %v.%s would change the format", of, field.Name)
			}
			walk(field.Type)
		}
	}
	walk(reflect.TypeFor[stored[Placed]]())
	walk(reflect.TypeFor[stored[Rotation]]())
}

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
	f.must(nil, postgresDialect.migrate(f.Context(), to, 1))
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

func TestVersion1Opens(t *testing.T) {
	const name = "ann@example.com"
	drawerOf := func(Edition) (Drawer, error) {
		wheel, err := fair.NewWheel([]uint64{3, 2})
		return func(seeds fair.Seeds) book.Row { return []book.Row{{ID: 1}, {ID: 2, Payout: 240}}[wheel.Draw(seeds)] }, err
	}
	test := func(f *fixture) {
		for may, want := range []int64{mayRead: 1, mayMigrate: 2} {
			var err error
			f.Ledger, err = open(f.Context(), f.location, access(may))
			f.must(nil, err)
			defer f.Close()
			proof, err := f.Check(f.Context(), drawerOf)
			if version, _ := storedVersion(f.Context(), f.pool()); err != nil || proof.FaultCount > 0 || proof.Rounds != 4 || version != want {
				f.Fatalf("as version %d: %+v, %v", version, proof, err)
			}
		}
		editions, err := f.read(f.Context()).editions("TRUE")
		f.must(nil, err)
		f.edition = editions[0]
		f.lineup, err = f.Adopt(f.Context(), editions)
		f.must(nil, err)
		session, err := f.OpenSession(f.Context(), name, time.Hour)
		f.must(nil, err)
		f.ann = Caller{Session: session.ID}
		if seeds := f.seeds(); !strings.HasPrefix(seeds.ServerSeedHash, "6c07ab16") || seeds.ClientSeed != "mine" || seeds.Nonce != 3 {
			f.Errorf("with the same books, the seeds became %+v", seeds)
		}

		rounds, err := f.History(f.Context(), f.ann, Page{Size: 1})
		f.must(nil, err)
		f.now = func() time.Time { return rounds[0].Played }
		f.expect(f.stake(20*Unit, 0), Breach{LossLimit, 19 * Unit, rounds[0].Played.Add(time.Hour + time.Millisecond)})

		f.serve("another book", 100)
		if player, err := f.Player(f.Context(), name); err != nil || player.Balance.Amount != 50_200_000 || f.seeds().Nonce != 0 {
			f.Errorf("with other books: %+v, %+v, %v", player, f.seeds(), err)
		}
	}
	t.Run("SQLite", func(t *testing.T) { test(&fixture{TB: t, location: released(t)}) })
	t.Run("PostgreSQL", func(t *testing.T) {
		f := &fixture{TB: t}
		f.location = inPostgres(f, released(t), pgtest.Start(t).NewDatabase())
		test(f)
	})
}
