package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

// sqlite has one writer, and a commit costs it a wait for the disk. So the
// calls that arrive during one commit all share the next.
type sqlite struct {
	db      *sql.DB
	writer  *preparing
	jobs    chan *job
	closing chan struct{}
	stop    func() error

	lastCommit time.Duration // how long it took
}

type job struct {
	work func(context.Context, querier) error
	done chan error
}

const (
	sqliteReaders = 4
	// A group takes new calls for so many times as long as a commit takes. Any
	// longer saves the disk little, and leaves the other cores with no answers to send.
	commitsPerGroup = 3
	longestGroup    = 50 * time.Millisecond
)

func openSQLite(ctx context.Context, path string, create bool) (store, error) {
	if err := touch(path, create); err != nil {
		return nil, err
	}
	settings := url.Values{"_pragma": {
		"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)",
		"cache_size(-16000)", "temp_store(MEMORY)", "wal_autocheckpoint(8000)", "journal_size_limit(67108864)",
	}}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+settings.Encode())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1 + sqliteReaders)
	db.SetMaxIdleConns(1 + sqliteReaders)
	var conn *sql.Conn
	if err = migrateSQLite(ctx, db); err == nil {
		conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the ledger %s: %w", path, err), db.Close())
	}

	s := &sqlite{db: db, writer: &preparing{conn, map[string]*sql.Stmt{}}, jobs: make(chan *job), closing: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(s.run)
	s.stop = sync.OnceValue(func() error {
		close(s.closing)
		running.Wait()
		return errors.Join(s.writer.Close(), db.Close())
	})
	return s, nil
}

// touch makes the file private from the start, as it will hold live seeds. It
// never opens one that exists: closing that would drop this program's locks on it.
func touch(path string, create bool) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	} else if !create {
		return fmt.Errorf("there is no ledger to read: %w", err)
	}
	file, err := os.OpenFile(path, os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func migrateSQLite(ctx context.Context, db *sql.DB) error {
	respelling := strings.NewReplacer("BIGINT GENERATED ALWAYS AS IDENTITY", "INTEGER", "BIGINT", "INTEGER", "BYTEA", "BLOB", "\n);", "\n) STRICT;")
	var guards strings.Builder
	for _, table := range appendOnly {
		for _, change := range []string{"update", "delete"} {
			fmt.Fprintf(&guards, `CREATE TRIGGER %[1]s_no_%[2]s BEFORE %[2]s ON %[1]s BEGIN SELECT RAISE(ABORT, '%[1]s is append-only'); END;`, table, change)
		}
	}
	return migrate(ctx, db, goose.DialectSQLite3, respelling.Replace, guards.String())
}

func (s *sqlite) pool() *sql.DB { return s.db }

func (s *sqlite) snapshot(ctx context.Context) (*sql.Tx, error) {
	return s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
}

func (s *sqlite) forUpdate() string { return "" } // the writer holds the whole database

func (s *sqlite) Close() error { return s.stop() }

// transact heeds ctx only while it queues. Work that has begun is seen through.
func (s *sqlite) transact(ctx context.Context, work func(context.Context, querier) error) error {
	j := &job{work, make(chan error, 1)}
	select {
	case s.jobs <- j:
		return <-j.done
	case <-s.closing:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sqlite) run() {
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.jobs:
			for group := []*job{first}; len(group) > 0; {
				group = s.commit(group)
			}
		}
	}
}

// commit runs some jobs, and any that join meanwhile, in one transaction. If
// one fails, it rolls back and returns the others, to be run again.
func (s *sqlite) commit(group []*job) (again []*job) {
	ctx, closes := context.Background(), time.Now().Add(min(commitsPerGroup*s.lastCommit, longestGroup))
	_, err := s.writer.ExecContext(ctx, "BEGIN IMMEDIATE")
	for i := 0; err == nil && i < len(group); i++ {
		if failure := group[i].work(ctx, s.writer); failure != nil {
			s.writer.ExecContext(ctx, "ROLLBACK") //nolint:errcheck // some failures have done it already
			group[i].done <- failure
			return slices.Delete(group, i, i+1)
		}
		if time.Now().Before(closes) {
			select {
			case next := <-s.jobs:
				group = append(group, next)
			default:
			}
		}
	}
	if err == nil {
		began := time.Now()
		_, err = s.writer.ExecContext(ctx, "COMMIT")
		s.lastCommit = time.Since(began)
	}
	if err != nil {
		s.writer.ExecContext(ctx, "ROLLBACK") //nolint:errcheck // likewise
	}
	for _, j := range group {
		j.done <- err
	}
	return nil
}

// preparing is a connection that parses each statement once.
type preparing struct {
	*sql.Conn
	statements map[string]*sql.Stmt
}

// noUndo spares SQLite copying pages in case it must undo one statement. Any failure rolls back the whole group.
var noUndo = strings.NewReplacer("INSERT INTO", "INSERT OR FAIL INTO", "UPDATE players", "UPDATE OR FAIL players")

// statement returns nil for a query that cannot be prepared. Running it directly then gives the error.
func (p *preparing) statement(ctx context.Context, query string) *sql.Stmt {
	if p.statements[query] == nil {
		p.statements[query], _ = p.PrepareContext(ctx, noUndo.Replace(query)) //nolint:sqlclosecheck // Close does
	}
	return p.statements[query]
}

func (p *preparing) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if statement := p.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.ExecContext(ctx, args...)
	}
	return p.Conn.ExecContext(ctx, query, args...)
}

func (p *preparing) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	if statement := p.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.QueryRowContext(ctx, args...)
	}
	return p.Conn.QueryRowContext(ctx, query, args...)
}

func (p *preparing) Close() (err error) {
	for _, statement := range p.statements {
		if statement != nil {
			err = cmp.Or(err, statement.Close())
		}
	}
	return cmp.Or(err, p.Conn.Close())
}
