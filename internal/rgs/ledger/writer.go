package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"
	"sync"
	"time"
)

// writer is the one connection that changes an SQLite ledger. A commit costs it
// a wait for the disk, so the calls that arrive during one all share the next.
type writer struct {
	conn    *statementCache
	rows    rowWriter
	files   pinned
	recent  recent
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
	// A group of this many closes sooner, so that its players can be answered while the next is worked on.
	largeGroup = 32
)

// takesMore says whether a group of some size and age is still open.
func (w *writer) takesMore(size int, age time.Duration) bool {
	if size >= largeGroup {
		return age < min(w.lastCommit, longestGroup)
	}
	return age < min(commitsPerGroup*w.lastCommit, longestGroup)
}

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
		rows: rowWriter{conn: conn, statements: map[string]driver.Stmt{}},
		jobs: make(chan *job), closing: make(chan struct{}),
	}
	w.recent.drop()
	w.running.Go(w.run)
	return w, nil
}

func (w *writer) stop() error {
	close(w.closing)
	w.running.Wait()
	return errors.Join(w.rows.close(), w.conn.Close())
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
		w.rollBack()
		group[0].done <- err
		return group[1:]
	}
	opened := time.Now()
	tx := &transaction{querier: w.conn, dialect: sqliteDialect, ctx: context.Background(), totals: totals{}, send: w.rows.send}
	for i := 0; i < len(group); i++ {
		if failure := w.runJob(tx, group[i]); failure != nil {
			w.rollBack()
			group[i].done <- failure
			return slices.Delete(group, i, i+1)
		}
		if w.takesMore(len(group), time.Since(opened)) {
			select {
			case next := <-w.jobs:
				group = append(group, next)
			default:
			}
		}
	}
	tx.totals.gather(&tx.rows, 0)
	err := cmp.Or(w.rows.send(&tx.rows), w.files.inPlace())
	if err == nil {
		began := time.Now()
		_, err = w.conn.ExecContext(tx.ctx, "COMMIT")
		w.lastCommit = time.Since(began)
	}
	if err != nil {
		w.rollBack()
	}
	for _, j := range group {
		j.done <- err
	}
	return nil
}

func (w *writer) runJob(tx *transaction, j *job) error {
	if err := w.recent.readAhead(tx, j); err != nil {
		return err
	}
	if err := j.run(tx); err != nil {
		return err
	}
	w.recent.note(j)
	return w.rows.send(&tx.rows)
}

func (w *writer) rollBack() {
	w.conn.ExecContext(context.Background(), "ROLLBACK") //nolint:errcheck // some failures have done it already
	w.recent.drop()
}

// begin takes the database's lock, waiting for as long as a caller will.
func (w *writer) begin(caller context.Context) error {
	for {
		_, err := w.conn.ExecContext(context.Background(), "BEGIN IMMEDIATE")
		if err == nil {
			return w.recent.begin(context.Background(), w.conn)
		} else if !isLocked(err) {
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
