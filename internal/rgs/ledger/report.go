package ledger

import (
	"context"
	"database/sql"
	"iter"
	"time"
)

// The report files hold what an operator's staff read. Their SQL joins with CROSS JOIN
// where order matters, since SQLite then keeps that order and PostgreSQL chooses its own.

const (
	// reportPageRows is how many rows of a long report are read at once.
	reportPageRows = 2000
	// reportsAtOnce leaves most of SQLite's few readers to the players.
	reportsAtOnce = 2
	// longestScan bounds one step of a long report, with its wait for a turn.
	longestScan = 30 * time.Second
)

// unixMilli scans a stored time. Both 0 and NULL give the zero time.
type unixMilli time.Time

func (t *unixMilli) Scan(stored any) error {
	var milli sql.NullInt64
	err := milli.Scan(stored)
	*t = unixMilli{}
	if milli.Int64 != 0 {
		*t = unixMilli(time.UnixMilli(milli.Int64).UTC())
	}
	return err
}

// scanned is a pointer to a row, which knows the fields that its columns go to.
type scanned[Row any] interface {
	*Row
	fields() []any
}

// readRows returns the rows of a query.
func readRows[Row any, Pointer scanned[Row]](c *call, query string, args ...any) (rows []Row, err error) {
	var row Row
	err = c.each(query, args, Pointer(&row).fields(), func() error {
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

// scan is readRows for a query that may read a great many rows. It waits for its turn.
func scan[Row any, Pointer scanned[Row]](ctx context.Context, l *Ledger, query string, args ...any) ([]Row, error) {
	ctx, cancel := context.WithTimeout(ctx, longestScan)
	defer cancel()
	if err := l.reporting.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer l.reporting.Release(1)
	return readRows[Row, Pointer](l.read(ctx), query, args...)
}

// inPages yields the rows of page after page, until one is short. The first follows the zero row.
// No connection is held while a row is yielded, so its reader may be slow.
func inPages[Row any](page func(after Row) ([]Row, error)) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var last Row
		for {
			rows, err := page(last)
			if err != nil {
				yield(last, err)
				return
			}
			for _, last = range rows {
				if !yield(last, nil) {
					return
				}
			}
			if len(rows) < reportPageRows {
				return
			}
		}
	}
}

// inTurn yields the rows of each part of a report in turn.
func inTurn[Part, Row any](parts func() ([]Part, error), rowsOf func(Part) iter.Seq2[Row, error]) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		all, err := parts()
		if err != nil {
			yield(*new(Row), err)
			return
		}
		for _, part := range all {
			for row, err := range rowsOf(part) {
				if !yield(row, err) || err != nil {
					return
				}
			}
		}
	}
}

// busyHour is an hour in which an operator's players played. Rounds have no index
// of time, so they are found among these ids, with others that must be passed over.
type busyHour struct {
	fromMilli, untilMilli int64
	firstID, lastID       int64
}

func (h *busyHour) fields() []any { return []any{&h.fromMilli, &h.firstID, &h.lastID} }

// playedInHour is a condition on rounds r and players p. Its arguments are those of [Operator.during].
const playedInHour = `p.id = r.player_id AND p.operator = $1
	AND r.id >= $2 AND r.id <= $3 AND r.played_at >= $4 AND r.played_at < $5`

func (o Operator) during(h busyHour) []any {
	return []any{o.id, h.firstID, h.lastID, h.fromMilli, h.untilMilli}
}

// busyHours returns those from one time until before another, cut to fit.
func (o Operator) busyHours(ctx context.Context, fromMilli, untilMilli int64) ([]busyHour, error) {
	if fromMilli >= untilMilli {
		return nil, nil
	}
	hours, err := scan[busyHour](ctx, o.ledger, `SELECT hour * 3600000, min(first_round_id), max(last_round_id)
		FROM hourly_totals WHERE operator = $1 AND hour >= $2 AND hour <= $3 GROUP BY hour ORDER BY hour`,
		o.id, fromMilli/hourMillis, (untilMilli-1)/hourMillis)
	for i, h := range hours {
		hours[i].fromMilli, hours[i].untilMilli = max(h.fromMilli, fromMilli), min(h.fromMilli+hourMillis, untilMilli)
	}
	return hours, err
}
