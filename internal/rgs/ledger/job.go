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
	work func(*call) error
	now  func() time.Time
	done chan error

	// ahead is what the store has read of its needs. It is nil if they name no session.
	ahead *readAhead
	// ran and outcome are those of its last run.
	ran     *call
	outcome error
}

// run returns an error only if the transaction must be rolled back. A refusal that
// has written nothing is no reason to, which would cost the others of the group a second run.
func (j *job) run(tx *transaction) error {
	j.ran = &call{querier: tx.querier, ctx: tx.ctx, dialect: tx.dialect, tx: tx, ahead: j.ahead, nowMilli: j.now().UnixMilli()}
	if j.outcome = j.work(j.ran); j.outcome == nil {
		return nil
	}
	_, isRefusal := errors.AsType[Refusal](j.outcome)
	_, isBusy := errors.AsType[playerBusy](j.outcome)
	if (isRefusal || isBusy || errors.Is(j.outcome, errUnfinished)) && !j.ran.wrote {
		return nil
	}
	return j.outcome
}

// readAhead is a job's needs, as they have been read.
type readAhead struct {
	account
	expiresMilli int64
	err          error // why there is no account
	answer       *keptAnswer
	roundID      int64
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
	// lastRoundID is the last that a job has taken. SQLite counts on from it.
	lastRoundID int64
}

// errUnfinished is for work that has done a batch. What it tidied is committed, and it is run again.
var errUnfinished = errors.New("there is more to do")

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
	nudged, leave, err := l.waiting.join(ctx, busy)
	if err != nil {
		return errors.Join(busy, err)
	}
	defer leave()
	longest := 50 * time.Millisecond
	if busy.inWallet {
		longest = time.Second // if the debit is this server's, its end comes as a nudge
	}
	for pause := longest / 32; ; pause = min(2*pause, longest) {
		if !l.stillDebiting(ctx, busy) {
			if err := l.tryWrite(ctx, n, work); !errors.Is(err, busy) {
				return err
			}
		}
		select {
		case <-time.After(pause):
		case <-nudged:
		case <-ctx.Done():
			return errors.Join(busy, ctx.Err())
		}
	}
}

// stillDebiting only reads, so that the players of a slow wallet take no turns from others at the writer.
func (l *Ledger) stillDebiting(ctx context.Context, busy playerBusy) bool {
	if !busy.inWallet {
		return false
	}
	c := l.read(ctx)
	var untilMilli int64
	err := c.row(`SELECT debit_until FROM players WHERE id = $1`, busy.id).Scan(&untilMilli)
	return err == nil && c.nowMilli < untilMilli
}

// tryWrite is writeWith that gives up on a busy player.
func (l *Ledger) tryWrite(ctx context.Context, n needs, work func(*call) error) error {
	j := &job{ctx: ctx, needs: n, work: work, now: l.now, done: make(chan error, 1)}
	for {
		if err := l.transact(j); err != nil || !errors.Is(j.outcome, errUnfinished) {
			return cmp.Or(err, j.outcome)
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
