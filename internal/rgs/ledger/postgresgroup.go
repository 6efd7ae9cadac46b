package ledger

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// A group of bets, however many, is two round trips: one begins, locks and reads, and the other writes and commits.

const (
	largestGroup = 128
	// groupTimeout bounds a group that has a job with no deadline.
	groupTimeout = time.Minute
)

// transactionSetup makes the commit durable, without weakening a stricter setting. The time-out frees
// players from a server that froze while it held them. Every statement goes by a key, and
// a plan that was made for small tables must not go on scanning them once they have grown.
const transactionSetup = `SELECT set_config(name, value, true) FROM (VALUES
	('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on')),
	('idle_in_transaction_session_timeout', '10s'), ('jit', 'off'), ('plan_cache_mode', 'force_generic_plan'),
	('enable_seqscan', 'off'), ('enable_hashjoin', 'off'), ('enable_mergejoin', 'off')) settings (name, value)`

// transact heeds the job's context while it waits. After that its group's deadline holds.
func (p *postgres) transact(j *job) error {
	if !j.brief {
		p.finish([]*job{j}, 0)
		return <-j.done
	}
	select {
	case p.jobs <- j:
		return <-j.done
	case <-p.closing:
		return sql.ErrConnDone
	case <-j.ctx.Done():
		return j.ctx.Err()
	}
}

func (p *postgres) run(lane int) {
	var group []*job
	for {
		if len(group) == 0 {
			select {
			case <-p.closing:
				return
			case first := <-p.jobs:
				group = append(group, first)
			}
		}
		group = p.commit(withWaiting(group, p.jobs, largestGroup), lane)
	}
}

// finish commits a group, and takes no other job into it.
func (p *postgres) finish(group []*job, lane int) {
	for len(group) > 0 {
		group = p.commit(group, lane)
	}
}

// commit runs some jobs in one transaction, and returns those that must be run again.
func (p *postgres) commit(group []*job, lane int) (again []*job) {
	ctx, cancel := contextOf(group)
	defer cancel()
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return p.couldNotBegin(group, err)
	}
	defer conn.Close()
	send := func(batch *pgx.Batch) error {
		return conn.Raw(func(raw any) error { return raw.(*stdlib.Conn).Conn().SendBatch(ctx, batch).Close() })
	}
	rollBack := func() {
		conn.ExecContext(ctx, "ROLLBACK") //nolint:errcheck // a connection that is left in a transaction is closed
		conn.Close()
	}

	opening := new(pgx.Batch)
	opening.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	opening.Queue(transactionSetup)
	handOut := queueReads(opening, group)
	if err := send(opening); err != nil {
		rollBack()
		return p.couldNotBegin(group, err)
	}
	group, again = handOut()

	tx := &transaction{querier: conn, dialect: postgresDialect, ctx: ctx, totals: totals{}}
	tx.send = func(rows *gathered) error {
		if batch := batchOf(rows); batch.Len() > 0 {
			return send(batch)
		}
		return nil
	}
	for i, j := range group {
		failure := j.run(tx)
		if failure == nil {
			continue
		}
		rollBack()
		if isRejection(failure) && len(group) > 1 { // it may have been another's row
			return p.oneByOne(group, lane, again)
		}
		j.done <- failure
		return append(slices.Delete(group, i, i+1), again...)
	}

	tx.totals.gather(&tx.rows, lane)
	closing := batchOf(&tx.rows)
	closing.Queue("COMMIT")
	if err = send(closing); err != nil {
		rollBack()
	}
	if isRejection(err) && len(group) > 1 {
		return p.oneByOne(group, lane, again)
	}
	for _, j := range group {
		j.done <- err
	}
	return again
}

// contextOf gives a group until the last of its jobs' deadlines, so that none fails for another's haste.
func contextOf(group []*job) (context.Context, context.CancelFunc) {
	if !group[0].brief {
		return context.WithCancel(group[0].ctx)
	}
	var last time.Time
	for _, j := range group {
		deadline, has := j.ctx.Deadline()
		if !has {
			deadline = time.Now().Add(groupTimeout)
		}
		if deadline.After(last) {
			last = deadline
		}
	}
	return context.WithDeadline(context.Background(), last)
}

// isRejection tells a statement that the database turned down, after which nothing was committed, from an outcome that is unknown.
func isRejection(err error) bool {
	rejection, fromDatabase := errors.AsType[*pgconn.PgError](err)
	return fromDatabase && rejection.SeverityUnlocalized == "ERROR"
}

// oneByOne leaves a fault to the job that caused it.
func (p *postgres) oneByOne(group []*job, lane int, again []*job) []*job {
	for _, j := range group {
		p.finish([]*job{j}, lane)
	}
	return again
}

// couldNotBegin has done nothing, so it tries again while a job has time. That carries bets over a restart or a failover.
func (p *postgres) couldNotBegin(group []*job, err error) (again []*job) {
	const pause = 50 * time.Millisecond
	for _, j := range group {
		deadline, _ := j.ctx.Deadline()
		if isRejection(err) || j.ctx.Err() != nil || time.Until(deadline) < pause {
			j.done <- err
		} else {
			again = append(again, j)
		}
	}
	if len(again) > 0 {
		time.Sleep(pause)
	}
	return again
}

// batchOf makes one statement of each kind's rows.
func batchOf(rows *gathered) *pgx.Batch {
	batch := new(pgx.Batch)
	_ = rows.drain(func(kind rowKind, rows [][]any) error { // this gives it no error
		columns := make([]any, len(rows[0]))
		for i := range columns {
			column := make([]any, len(rows))
			for j, row := range rows {
				column[j] = row[i]
			}
			columns[i] = column
		}
		batch.Queue(kind.many, columns...)
		return nil
	})
	return batch
}

// withWaiting adds the jobs that are waiting, up to a size.
func withWaiting(group []*job, jobs <-chan *job, most int) []*job {
	for len(group) < most {
		select {
		case next := <-jobs:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}
