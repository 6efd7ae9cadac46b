package ledger

import (
	"cmp"
	"database/sql"
	"errors"
	"math"
	"time"
)

// A loss limit needs the worst loss over any stretch that ends now and began
// within the period. With a running tally of bets less wins, that is the tally
// now less its lowest value in the period: a sliding-window minimum.
//
// Each round leaves a mark of the tally before it. A win removes the marks that
// it takes the tally down to, as a stretch that begins later is then at least
// as bad. So the marks rise with time, the first is the lowest, and each is
// added once and removed once, however many rounds the period holds.

// tally is the sum so far. Only differences matter, so it starts again from 0 whenever no mark is left.
type tally struct {
	lost Micros
	next int64 // the ordinal of the first round that it has not counted
}

type mark struct {
	lost        Micros
	playedMilli int64
}

// outcome is what one round lost, which is below zero for a gain.
type outcome struct {
	ordinal     int64
	lost        Micros
	playedMilli int64
}

// firstRoundWithin returns the ordinal just after the player's last round from before a period. It reads all of the later ones.
func (c *call) firstRoundWithin(period time.Duration) (first int64, err error) {
	err = c.row(`SELECT ordinal + 1 FROM rounds
		WHERE player_id = $1 AND played_at < $2 ORDER BY ordinal DESC LIMIT 1`,
		c.id, c.nowMilli-period.Milliseconds()).Scan(&first)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return first, err
}

// setTally to zero leaves every mark stale, for expireMarks to remove.
func (c *call) setTally(t tally) error {
	c.tally = t
	return c.tidy(`UPDATE players SET tally_micros = $1, tally_ordinal = $2 WHERE id = $3`, t.lost, t.next, c.id)
}

// worstLoss brings the tally up to date, a batch at a time, and returns the worst loss within the period.
func (c *call) worstLoss() (Micros, error) {
	t := &c.tally
	if err := c.row(`SELECT tally_micros FROM players WHERE id = $1`, c.id).Scan(&t.lost); err != nil {
		return 0, err
	}
	sinceMilli := c.nowMilli - c.lossPeriodMillis
	lowest, err := c.expireMarks(sinceMilli)
	if err != nil {
		return 0, err
	}
	rounds, err := c.uncounted()
	if err != nil || len(rounds) == 0 {
		return t.lost - lowest, err
	}

	var added []mark
	floor := t.lost // the marks from here up have been won back
	for _, r := range rounds {
		t.next = r.ordinal + 1
		if r.playedMilli < sinceMilli {
			continue
		}
		if r.lost > math.MaxInt64-t.lost {
			return 0, c.recount(lowest)
		}
		added = append(added, mark{t.lost, r.playedMilli})
		t.lost = max(t.lost+r.lost, 0)
		for len(added) > 0 && added[len(added)-1].lost >= t.lost {
			added = added[:len(added)-1]
		}
		floor = min(floor, t.lost)
	}
	err = c.replaceMarks(floor, added)
	if err == nil {
		err = c.setTally(*t)
	}
	if err == nil && len(rounds) == batchRows {
		err = errUnfinished
	}
	return t.lost - min(lowest, floor), err
}

// uncounted returns the first batch of rounds that the tally lacks.
func (c *call) uncounted() (rounds []outcome, err error) {
	var r outcome
	err = c.each(`SELECT ordinal, debit_micros - payout_micros, played_at FROM rounds
		WHERE player_id = $1 AND ordinal >= $2 ORDER BY ordinal LIMIT $3`,
		[]any{c.id, c.tally.next, batchRows}, []any{&r.ordinal, &r.lost, &r.playedMilli}, func() error {
			rounds = append(rounds, r)
			return nil
		})
	return rounds, err
}

// recount starts a tally that has no room left again, unless all of it was lost within the period.
func (c *call) recount(lowest Micros) error {
	if lowest == 0 {
		return ErrOverflow
	}
	first, err := c.firstRoundWithin(c.limits().LossPeriod)
	if err == nil {
		err = c.setTally(tally{next: first})
	}
	return cmp.Or(err, errUnfinished)
}

// expireMarks removes the marks from before a time, and returns the lowest that is left.
func (c *call) expireMarks(sinceMilli int64) (lowest Micros, err error) {
	const firstMarks = `(SELECT tally_micros, played_at FROM loss_marks
		WHERE player_id = $2 ORDER BY tally_micros LIMIT $1) lowest`
	err = c.row(`SELECT tally_micros FROM `+firstMarks+` WHERE played_at >= $3 AND tally_micros < $4 LIMIT 1`,
		batchRows, c.id, sinceMilli, c.tally.lost).Scan(&lowest)
	if err == nil {
		return lowest, c.tidy(`DELETE FROM loss_marks WHERE player_id = $1 AND tally_micros < $2`, c.id, lowest)
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = c.inBatches(`DELETE FROM loss_marks WHERE player_id = $2 AND tally_micros IN
			(SELECT tally_micros FROM `+firstMarks+`)`, c.id)
	}
	if err != nil {
		return 0, err
	}
	return 0, c.setTally(tally{next: c.tally.next})
}

// replaceMarks puts some marks in place of those from a floor up.
func (c *call) replaceMarks(floor Micros, added []mark) error {
	err := c.inBatches(`DELETE FROM loss_marks WHERE player_id = $2 AND tally_micros IN
		(SELECT tally_micros FROM loss_marks WHERE player_id = $2 AND tally_micros >= $3 LIMIT $1)`, c.id, floor)
	if err != nil {
		return err
	}
	rows := make([][]any, len(added))
	for i, m := range added {
		rows[i] = []any{c.id, m.lost, m.playedMilli}
	}
	return c.insert(c.tidy, `loss_marks (player_id, tally_micros, played_at)`, rows...)
}

// whenLossFallsTo returns when the worst loss, which is more than that now, will be no more than most.
func (c *call) whenLossFallsTo(most Micros) (time.Time, error) {
	var playedMilli int64
	err := c.row(`SELECT played_at FROM loss_marks WHERE player_id = $1 AND tally_micros < $2 ORDER BY tally_micros DESC LIMIT 1`,
		c.id, c.tally.lost-most).Scan(&playedMilli)
	return time.UnixMilli(playedMilli + 1).Add(c.limits().LossPeriod).UTC(), err
}
