package ledger

import (
	"context"
	"errors"
)

// recent holds the accounts that SQLite's writer has last used, as reading one costs as much as writing a bet.
// It is right only while that connection alone changes the file, and is dropped whenever that is in doubt.
type recent struct {
	bySession map[string]*readAhead
	sessionOf map[int64]string // by player, who is held under one session at a time
	// dataVersion is SQLite's, which changes with each commit of another connection.
	dataVersion int64
}

// mostRecent bounds them, to about 30 MB.
const mostRecent = 50_000

func (r *recent) drop() { r.bySession, r.sessionOf = map[string]*readAhead{}, map[int64]string{} }

// begin is for the start of a transaction.
func (r *recent) begin(ctx context.Context, q querier) error {
	was := r.dataVersion
	err := q.QueryRowContext(ctx, `PRAGMA data_version`).Scan(&r.dataVersion)
	if r.dataVersion != was || len(r.bySession) > mostRecent {
		r.drop()
	}
	return err
}

// readAhead gives a job its account, if it names one.
func (r *recent) readAhead(tx *transaction, j *job) (err error) {
	if j.sessionHash == "" {
		return nil
	}
	c := call{querier: tx.querier, ctx: tx.ctx}
	if j.ahead = r.bySession[j.sessionHash]; j.ahead == nil {
		j.ahead = new(readAhead)
		j.ahead.expiresMilli, j.ahead.err = c.loadSession(j.sessionHash)
		if j.ahead.err != nil && !errors.Is(j.ahead.err, ErrNoSession) {
			return j.ahead.err
		}
		j.ahead.account = c.account
	}
	if j.ahead.answer, err = c.keptAnswer(j.ahead.id, j.keyHash); err != nil || !j.roundID {
		return err
	}
	if tx.lastRoundID == 0 {
		err = c.row(`SELECT max(least_round_id - 1, coalesce((SELECT max(id) FROM rounds), 0),
			coalesce((SELECT max(round_id) FROM wallet_transactions), 0)) FROM ledger`).Scan(&tx.lastRoundID)
	}
	j.ahead.roundID = tx.lastRoundID + 1
	return err
}

// note is for the end of a job. One that was refused may have left its account other than as it is stored.
func (r *recent) note(j *job) {
	c := j.ran
	if c.changedEpochs {
		c.tx.lastRoundID = 0
		r.drop()
	}
	delete(r.bySession, r.sessionOf[c.id])
	delete(r.sessionOf, c.id)
	if j.ahead != nil && j.outcome == nil {
		j.ahead.account = c.account
		r.bySession[j.sessionHash], r.sessionOf[c.id] = j.ahead, j.sessionHash
	}
}
