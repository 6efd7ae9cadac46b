package ledger

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// job is one call's work, on its way to a transaction that it may share with others.
type job struct {
	ctx context.Context
	needs
	work func(*transaction) error
	done chan error
	// ahead is what PostgreSQL has read of those needs, or nil.
	ahead *readAhead
}

// needs says what a job will read, so that one round trip can do that for a whole group.
type needs struct {
	// brief work waits for no lock, so on PostgreSQL too it may share a transaction.
	brief                bool
	sessionHash, keyHash string
	roundID              bool
}

// transaction is what the jobs of a group share.
type transaction struct {
	querier
	dialect
	ctx    context.Context
	rows   gathered
	totals totals
	// send runs the rows that have been gathered.
	send func(*gathered) error
	// lastRoundID is SQLite's count, once a job has asked for it.
	lastRoundID int64
}

// errUnfinished is for work that has done a batch. What it tidied is committed, and it is run again.
var errUnfinished = Refusal{Kind: Unavailable, Message: "there is more to do"}

// write commits work that has no known needs.
func (l *Ledger) write(ctx context.Context, work func(*call) error) error {
	return l.writeWith(ctx, needs{}, work)
}

// writeWith commits work. If its player is busy it waits, but not in the database,
// where the calls for one stuck player would take every connection.
func (l *Ledger) writeWith(ctx context.Context, n needs, work func(*call) error) error {
	err := l.tryWrite(ctx, n, work)
	for ctx.Err() == nil {
		busy, isBusy := errors.AsType[playerBusy](err)
		if !isBusy {
			break
		}
		err = l.waitOut(ctx, busy, n, work)
	}
	return err
}

// waitOut tries work, in its turn, until the player is no longer busy in one way.
func (l *Ledger) waitOut(ctx context.Context, busy playerBusy, n needs, work func(*call) error) error {
	leave, err := l.waiting.join(ctx, busy)
	if err != nil {
		return errors.Join(busy, err)
	}
	defer leave()
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		if err := l.tryWrite(ctx, n, work); !errors.Is(err, busy) {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return errors.Join(busy, ctx.Err())
		}
	}
}

// tryWrite is writeWith that gives up on a busy player.
func (l *Ledger) tryWrite(ctx context.Context, n needs, work func(*call) error) error {
	var outcome error
	j := &job{ctx: ctx, needs: n, done: make(chan error, 1)}
	j.work = func(tx *transaction) error {
		c := &call{querier: tx.querier, ctx: tx.ctx, dialect: tx.dialect, tx: tx, job: j, nowMilli: l.now().UnixMilli()}
		outcome = work(c)
		// Neither is a reason to roll back, which would cost the other calls of the group a second run.
		_, isRefusal := errors.AsType[Refusal](outcome)
		_, isBusy := errors.AsType[playerBusy](outcome)
		if (isRefusal || isBusy) && !c.wrote {
			return nil
		}
		return outcome
	}
	for {
		if err := l.transact(j); err != nil || !errors.Is(outcome, errUnfinished) {
			return cmp.Or(err, outcome)
		}
	}
}

// change gives no answer with an error, since what was not committed must not be seen.
func change[Answer any](ctx context.Context, l *Ledger, n needs, work func(*call) (Answer, error)) (answer Answer, err error) {
	err = l.writeWith(ctx, n, func(c *call) (err error) {
		answer, err = work(c)
		return err
	})
	if err != nil {
		return *new(Answer), err
	}
	return answer, nil
}
