package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"
)

// writer is the one connection that changes an SQLite ledger. A commit costs it
// a wait for the disk, so the calls that arrive during one all share the next.
type writer struct {
	conn    *statementCache
	files   pinned
	jobs    chan *job
	closing chan struct{}
	running sync.WaitGroup

	lastCommit time.Duration // how long it took
}

const (
	// A group takes new calls for so many times as long as a commit takes. Any
	// longer saves the disk little, and leaves the other cores with no answers to send.
	commitsPerGroup = 3
	longestGroup    = 50 * time.Millisecond
)

func startWriter(ctx context.Context, db *sql.DB, path string) (*writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	// It waits for another program's lock in short spells, so as to notice a caller's deadline.
	// Reading opens the log.
	if _, err := conn.ExecContext(ctx, "PRAGMA busy_timeout = 50; SELECT 1 FROM "+versionTable); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	w := &writer{
		conn: &statementCache{conn, map[string]*sql.Stmt{}}, files: pin(path),
		jobs: make(chan *job), closing: make(chan struct{}),
	}
	w.running.Go(w.run)
	return w, nil
}

func (w *writer) stop() error {
	close(w.closing)
	w.running.Wait()
	return w.conn.Close()
}

// transact heeds the job's context only while it waits. Work that has begun is seen through.
func (w *writer) transact(j *job) error {
	select {
	case w.jobs <- j:
		return <-j.done
	case <-w.closing:
		return sql.ErrConnDone
	case <-j.ctx.Done():
		return j.ctx.Err()
	}
}

func (w *writer) run() {
	for {
		select {
		case <-w.closing:
			return
		case first := <-w.jobs:
			for group := []*job{first}; len(group) > 0; {
				group = w.commit(group)
			}
		}
	}
}

// commit runs some jobs, and any that join meanwhile, in one transaction. If
// one fails, it rolls back and returns the others, to be run again.
func (w *writer) commit(group []*job) (again []*job) {
	if err := w.begin(group[0].ctx); err != nil {
		group[0].done <- err
		return group[1:]
	}
	ctx, closes := context.Background(), time.Now().Add(min(commitsPerGroup*w.lastCommit, longestGroup))
	tx := &transaction{querier: w.conn, dialect: sqliteDialect, ctx: ctx, totals: totals{}, send: w.send}
	for i := 0; i < len(group); i++ {
		failure := group[i].work(tx)
		if failure == nil {
			failure = w.send(&tx.rows)
		}
		if failure != nil {
			w.conn.ExecContext(ctx, "ROLLBACK") //nolint:errcheck // some failures have done it already
			group[i].done <- failure
			return slices.Delete(group, i, i+1)
		}
		if time.Now().Before(closes) {
			select {
			case next := <-w.jobs:
				group = append(group, next)
			default:
			}
		}
	}
	tx.totals.gather(&tx.rows, 0)
	err := cmp.Or(w.send(&tx.rows), w.files.inPlace())
	if err == nil {
		began := time.Now()
		_, err = w.conn.ExecContext(ctx, "COMMIT")
		w.lastCommit = time.Since(began)
	}
	if err != nil {
		w.conn.ExecContext(ctx, "ROLLBACK") //nolint:errcheck // likewise
	}
	for _, j := range group {
		j.done <- err
	}
	return nil
}

func (w *writer) send(rows *gathered) error {
	return rows.drain(func(kind rowKind, rows [][]any) error {
		for _, row := range rows {
			if _, err := w.conn.ExecContext(context.Background(), kind.one, row...); err != nil {
				return err
			}
		}
		return nil
	})
}

// begin takes the database's lock, waiting for as long as a caller will.
func (w *writer) begin(caller context.Context) error {
	for {
		_, err := w.conn.ExecContext(context.Background(), "BEGIN IMMEDIATE")
		if !isLocked(err) {
			return err
		}
		select {
		case <-caller.Done():
			return err
		case <-w.closing:
			return err
		default:
		}
	}
}

// statementCache is a connection that parses each statement once.
type statementCache struct {
	*sql.Conn
	statements map[string]*sql.Stmt
}

// statement returns nil for a query that cannot be prepared. Running it directly then gives the error.
func (s *statementCache) statement(ctx context.Context, query string) *sql.Stmt {
	if s.statements[query] == nil {
		s.statements[query], _ = s.PrepareContext(ctx, query) //nolint:sqlclosecheck // Close does
	}
	return s.statements[query]
}

func (s *statementCache) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.ExecContext(ctx, args...)
	}
	return s.Conn.ExecContext(ctx, query, args...)
}

func (s *statementCache) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.QueryContext(ctx, args...)
	}
	return s.Conn.QueryContext(ctx, query, args...)
}

func (s *statementCache) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.QueryRowContext(ctx, args...)
	}
	return s.Conn.QueryRowContext(ctx, query, args...)
}

func (s *statementCache) Close() (err error) {
	for _, statement := range s.statements {
		if statement != nil {
			err = cmp.Or(err, statement.Close())
		}
	}
	return cmp.Or(err, s.Conn.Close())
}
