package ledger

import (
	"context"
	"database/sql"
	"slices"
	"strconv"
)

// call is one call's view of the ledger, usually on behalf of one player in one game.
type call struct {
	querier
	ctx      context.Context
	nowMilli int64
	account

	// These are zero when only reading.
	dialect
	tx    *transaction
	ahead *readAhead
	// wrote says that a refusal must be rolled back.
	wrote bool
	// changedEpochs says that it may have changed how every player stands, and not only its own.
	changedEpochs bool
}

// batchRows is the most rows that one transaction works through, since on SQLite every other call waits for it.
const batchRows = 1000

func (l *Ledger) read(ctx context.Context) *call {
	return &call{querier: l.pool(), ctx: ctx, nowMilli: l.now().UnixMilli()}
}

// put writes a row, by the next statement or the commit.
func (c *call) put(kind int, row ...any) {
	c.wrote = true
	c.tx.rows.add(kind, row)
}

// letStand keeps what has been written so far, even if the call is then refused.
func (c *call) letStand() { c.wrote = false }

// flush comes before each statement, which must see all that was put before it.
func (c *call) flush() error {
	if c.tx == nil {
		return nil
	}
	return c.tx.send(&c.tx.rows)
}

// exec runs a statement that a refusal must undo.
func (c *call) exec(query string, args ...any) error {
	c.wrote = true
	return c.tidy(query, args...)
}

// tidy runs a statement that stands even if the call is refused.
func (c *call) tidy(query string, args ...any) error {
	_, err := c.count(query, args...)
	return err
}

// count is tidy that returns how many rows were changed.
func (c *call) count(query string, args ...any) (int64, error) {
	if err := c.flush(); err != nil {
		return 0, err
	}
	result, err := c.ExecContext(c.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// insert adds rows to a table and its columns, as in "t (a, b)". run is exec or tidy.
func (c *call) insert(run func(string, ...any) error, into string, rows ...[]any) error {
	for some := range slices.Chunk(rows, c.rowsPerInsert) {
		var args []any
		tuples := make([]string, len(some))
		for i, row := range some {
			slots := make([]string, len(row))
			for j := range row {
				slots[j] = "$" + strconv.Itoa(len(args)+j+1)
			}
			tuples[i], args = "("+list(slots)+")", append(args, row...)
		}
		if err := run("INSERT INTO "+into+" VALUES "+list(tuples), args...); err != nil {
			return err
		}
	}
	return nil
}

// returning is exec for a statement that ends in RETURNING one number.
func (c *call) returning(query string, args ...any) (id int64, err error) {
	c.wrote = true
	err = c.row(query, args...).Scan(&id)
	return id, err
}

// oneRow is the first row of a query, or why it was not run.
type oneRow struct {
	row *sql.Row
	err error
}

func (r oneRow) Scan(fields ...any) error {
	if r.err != nil {
		return r.err
	}
	return r.row.Scan(fields...)
}

func (c *call) row(query string, args ...any) oneRow {
	if err := c.flush(); err != nil {
		return oneRow{err: err}
	}
	return oneRow{row: c.QueryRowContext(c.ctx, query, args...)}
}

// each scans the rows of a query into the same fields, and calls visit after each.
func (c *call) each(query string, args, fields []any, visit func() error) error {
	if err := c.flush(); err != nil {
		return err
	}
	rows, err := c.QueryContext(c.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// column returns the rows of a query that has one column.
func column[Value any](c *call, query string, args ...any) (values []Value, err error) {
	var value Value
	err = c.each(query, args, []any{&value}, func() error {
		values = append(values, value)
		return nil
	})
	return values, err
}

// inBatches tidies by a statement whose first argument is its limit. It returns errUnfinished if it reaches that.
func (c *call) inBatches(statement string, args ...any) error {
	changed, err := c.count(statement, append([]any{batchRows}, args...)...)
	if err == nil && changed == batchRows {
		return errUnfinished
	}
	return err
}
