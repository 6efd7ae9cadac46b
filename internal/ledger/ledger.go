// Package ledger keeps players' money, seeds and rounds, for any game, in
// SQLite or PostgreSQL. Each call is atomic, and on the disk before it returns.
package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// Ledger is safe for concurrent use, by any number of programs.
type Ledger struct {
	store
	now func() time.Time
}

// store is what differs between the databases.
type store interface {
	// pool is for reading.
	pool() *sql.DB
	// transact runs work, perhaps more than once, and commits it unless it fails.
	transact(ctx context.Context, work func(context.Context, querier) error) error
	// snapshot begins a read of one moment, which may take long.
	snapshot(ctx context.Context) (*sql.Tx, error)
	// forUpdate ends a SELECT that must lock what it reads.
	forUpdate() string
	Close() error
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// IsPostgres tells the URL of a PostgreSQL database from the path of an SQLite one.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open opens the ledger at a URL or a path, creating its tables or bringing them up to date.
func Open(ctx context.Context, location string) (*Ledger, error) { return open(ctx, location, true) }

// OpenExisting is [Open] that refuses a place with no ledger, and leaves it as it is.
func OpenExisting(ctx context.Context, location string) (*Ledger, error) {
	return open(ctx, location, false)
}

func open(ctx context.Context, location string, create bool) (*Ledger, error) {
	openStore := openSQLite
	if IsPostgres(location) {
		openStore = openPostgres
	}
	opened, err := openStore(ctx, location, create)
	if err != nil {
		return nil, err
	}
	return &Ledger{opened, time.Now}, nil
}

// Ping reports whether the database answers.
func (l *Ledger) Ping(ctx context.Context) error { return l.pool().PingContext(ctx) }

// call is one call's view of the ledger, usually on behalf of one player.
type call struct {
	querier
	ctx      context.Context
	nowMilli int64
	lock     string // empty when only reading
	wrote    bool
	player
}

func (l *Ledger) read(ctx context.Context) *call {
	return &call{querier: l.pool(), ctx: ctx, nowMilli: l.now().UnixMilli()}
}

// write commits work. A refusal that has written nothing is no reason to roll
// back, which on SQLite would cost the other calls of its group a second run.
func (l *Ledger) write(ctx context.Context, work func(*call) error) error {
	var refused error
	err := l.transact(ctx, func(ctx context.Context, q querier) error {
		c := &call{querier: q, ctx: ctx, nowMilli: l.now().UnixMilli(), lock: l.forUpdate()}
		refused = work(c)
		if _, isRefusal := errors.AsType[Refusal](refused); isRefusal && !c.wrote {
			return nil
		}
		return refused
	})
	return cmp.Or(err, refused)
}

func (c *call) exec(query string, args ...any) error {
	c.wrote = true
	_, err := c.ExecContext(c.ctx, query, args...)
	return err
}

// insert runs a statement that ends in RETURNING id.
func (c *call) insert(query string, args ...any) (id int64, err error) {
	c.wrote = true
	err = c.row(query, args...).Scan(&id)
	return id, err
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
