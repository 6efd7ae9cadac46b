package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// call is one call's view of the ledger, usually on behalf of one player.
type call struct {
	querier
	ctx      context.Context
	nowMilli int64
	dialect  // zero when only reading
	wrote    bool
	game     game
	player
}

// batchRows is the most rows that one transaction works through, since on SQLite every other call waits for it.
const batchRows = 1000

// errUnfinished is for work that has done a batch. What it tidied is committed, and it is run again.
var errUnfinished = Refusal{Kind: Unavailable, Message: "there is more to do"}

func (l *Ledger) read(ctx context.Context) *call {
	return &call{querier: l.pool(), ctx: ctx, nowMilli: l.now().UnixMilli()}
}

// write commits work. If its player is busy it waits, but not in the database,
// where the calls for one stuck player would take every connection.
func (l *Ledger) write(ctx context.Context, work func(*call) error) error {
	err := l.tryWrite(ctx, work)
	busy, isBusy := errors.AsType[playerBusy](err)
	if !isBusy {
		return err
	}
	leave, err := l.waiting.join(ctx, busy.id)
	if err != nil {
		return errors.Join(busy, err)
	}
	defer leave()
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		if err := l.tryWrite(ctx, work); !errors.Is(err, busy) {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return errors.Join(busy, ctx.Err())
		}
	}
}

// tryWrite is write that gives up on a busy player.
func (l *Ledger) tryWrite(ctx context.Context, work func(*call) error) error {
	for {
		var outcome error
		err := l.transact(ctx, func(ctx context.Context, q querier) error {
			c := &call{querier: q, ctx: ctx, nowMilli: l.now().UnixMilli(), dialect: l.dialect()}
			outcome = work(c)
			// A refusal that has written nothing is no reason to roll back, which
			// on SQLite would cost the other calls of its group a second run.
			if _, isRefusal := errors.AsType[Refusal](outcome); isRefusal && !c.wrote {
				return nil
			}
			return outcome
		})
		if err != nil || !errors.Is(outcome, errUnfinished) {
			return cmp.Or(err, outcome)
		}
	}
}

// change gives no answer with an error, since what was not committed must not be seen.
func change[Answer any](ctx context.Context, l *Ledger, work func(*call) (Answer, error)) (answer Answer, err error) {
	err = l.write(ctx, func(c *call) (err error) {
		answer, err = work(c)
		return err
	})
	if err != nil {
		return *new(Answer), err
	}
	return answer, nil
}

// exec runs a statement that a refusal must undo.
func (c *call) exec(query string, args ...any) error {
	c.wrote = true
	return c.tidy(query, args...)
}

// tidy runs a statement that stands even if the call is refused.
func (c *call) tidy(query string, args ...any) error {
	_, err := c.ExecContext(c.ctx, query, args...)
	return err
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
			tuples[i], args = "("+strings.Join(slots, ", ")+")", append(args, row...)
		}
		if err := run("INSERT"+c.orFail+" INTO "+into+" VALUES "+strings.Join(tuples, ", "), args...); err != nil {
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

// execForID is exec for an INSERT of one row, whose id it returns.
func (c *call) execForID(query string, args ...any) (int64, error) {
	if !c.lastInsertID {
		return c.returning(query+" RETURNING id", args...)
	}
	c.wrote = true
	result, err := c.ExecContext(c.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

func (c *call) row(query string, args ...any) *sql.Row {
	return c.QueryRowContext(c.ctx, query, args...)
}

// each scans the rows of a query into the same fields, and calls visit after each.
func (c *call) each(query string, args, fields []any, visit func() error) error {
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

// deleteBatch tidies by a statement whose first argument is its limit. It returns errUnfinished if it reaches that.
func (c *call) deleteBatch(statement string, args ...any) error {
	result, err := c.ExecContext(c.ctx, statement, append([]any{batchRows}, args...)...)
	if err != nil {
		return err
	}
	deleted, err := result.RowsAffected()
	if err == nil && deleted == batchRows {
		return errUnfinished
	}
	return err
}
