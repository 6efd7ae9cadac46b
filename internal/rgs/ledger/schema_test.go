//go:build unix

package ledger

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/pgtest"
)

func TestTheSchema(t *testing.T) {
	onBoth(t, map[string]func(*fixture){
		"the past cannot be changed": func(f *fixture) {
			f.play(1)
			f.must(f.Rotate(f.Context(), f.ann, "", ""))
			session, err := f.OpenDemo(f.Context(), f.game.ID, Balance{10 * Unit, "EUR"}, time.Hour)
			f.must(nil, err)
			f.must(f.Play(f.Context(), Caller{Session: session.ID}, f.bet(Unit)))
			f.sql(`DELETE FROM sessions WHERE player_id = 1`)

			changes := []string{`DELETE FROM rounds WHERE player_id = 2`, `UPDATE players SET currency = 'GBP'`}
			for table, column := range map[string]string{
				"revealed_seeds": "bets", "files": "part", "editions": "mode", "epochs": "began_at", "lineups": "lineup_id",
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
					`REPLACE INTO entries SELECT NULL, player_id, round_id, reason, account, 5, 0, NULL FROM entries WHERE reason = 'win'`,
					`UPDATE OR REPLACE players SET rowid = 1 WHERE id = 2`,
					`REPLACE INTO entries VALUES (2, 1, NULL, 'credit', 'house', 5, 0, NULL)`,
					`REPLACE INTO rounds SELECT NULL, 1, 0, 0, 1, '', 0, 0, 0, 0, 0, 0, 1, 0`,
					`REPLACE INTO rounds SELECT 1, 1, 9, 9, 1, '', 0, 0, 0, 0, 0, 0, 1, 9`,
					`REPLACE INTO editions SELECT NULL, digest, mode, cost_multiple, '', '' FROM editions`,
					`REPLACE INTO files (rowid, sha256, part, bytes) VALUES (1, '', 0, x'')`,
					`REPLACE INTO players (operator, name, currency, created_at) VALUES ('default', 'ann', '', 0)`)
			}
			for _, change := range changes {
				if _, err := f.pool().Exec(change); err == nil || !strings.Contains(err.Error(), "append-only") {
					f.Errorf("%s: %v", change, err)
				}
			}
			f.holds(12_800_000)
		},
		"an answer from a later release is not guessed at": func(f *fixture) {
			f.must(f.pool().Exec(`UPDATE answers SET answer = $1`, []byte(`{"version":3}`)))
			_, err := f.casino().Transfer(f.Context(), "ann", 10*Unit, IdempotencyKey{Value: "deposit"})
			if err == nil || !strings.Contains(err.Error(), "version 3") {
				f.Errorf("got %v", err)
			}
		},
		"a ledger from a later release is left alone": func(f *fixture) {
			f.sql(`INSERT INTO ledger_versions (version_id, is_applied) VALUES (999, true)`)
			for _, may := range []access{mayRead, mayWrite, mayMigrate} {
				if _, err := open(f.Context(), f.location, may); err == nil || !strings.Contains(err.Error(), "later release") {
					f.Errorf("got %v", err)
				}
			}
		},
	})
}

func TestBothDatabasesHaveTheSameColumns(t *testing.T) {
	columns := func(location, query string) []string {
		f := newFixture(t, location)
		names, err := column[string](f.read(t.Context()), query, versionTable)
		f.must(nil, err)
		return slices.Sorted(slices.Values(names))
	}
	inSQLite := columns(filepath.Join(t.TempDir(), "ledger.db"), `SELECT t.name || '.' || c.name
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.name NOT IN ($1, 'sqlite_sequence')`)
	inPostgres := columns(pgtest.NewDatabase(t), `SELECT table_name || '.' || column_name
		FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> $1`)
	if len(inSQLite) == 0 || !slices.Equal(inSQLite, inPostgres) {
		t.Errorf("SQLite has %v\nPostgreSQL has %v", inSQLite, inPostgres)
	}
}

func TestServersMayStartAtOnce(t *testing.T) {
	url := pgtest.NewDatabase(t)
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
