// Package ledger keeps players' money, seeds and rounds, for any games and operators,
// in SQLite or PostgreSQL. Each call is atomic, and on the disk before it returns.
package ledger

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"
)

// Ledger is safe for concurrent use, by any number of programs.
type Ledger struct {
	store
	now     func() time.Time
	waiting queues
	// reporting is held by each query that may read a great many rows.
	reporting *semaphore.Weighted
}

// store is what differs between the databases.
type store interface {
	// pool is for reading.
	pool() *sql.DB
	// transact runs a job, perhaps more than once, and commits it unless it fails.
	transact(*job) error
	// snapshot begins a read of one moment, which may take long.
	snapshot(ctx context.Context) (*sql.Tx, error)
	// replicates says that a read may see a commit that a synchronous standby does not yet have.
	replicates() bool
	// damage returns what the database itself finds wrong with its pages and indexes.
	damage(*call) ([]string, error)
	Close() error
}

// dialect is how a transaction words its statements for one database.
type dialect struct {
	// lock ends a SELECT that must lock its rows. It passes over those that are locked already.
	lock string
	// claimTables takes the locks on tables that a bet would.
	claimTables string
	// skipRoundIDs moves a sequence of them up to the ledger's least.
	skipRoundIDs string
	// rowsPerInsert is the most rows that one INSERT takes.
	rowsPerInsert int
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// access is how much opening a ledger may change.
type access int

const (
	mayRead access = iota
	mayWrite
	mayMigrate // or create
)

// IsPostgres tells the URL of a PostgreSQL database from the path of an SQLite one.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open opens the ledger at a URL or a path, creating its tables or bringing them up to date.
func Open(ctx context.Context, location string) (*Ledger, error) {
	return open(ctx, location, mayMigrate)
}

// OpenExisting opens a ledger for [Ledger.RetireSeeds]. It refuses a place with
// none, and leaves one of an earlier version at that version, for its own release.
func OpenExisting(ctx context.Context, location string) (*Ledger, error) {
	return open(ctx, location, mayWrite)
}

// Inspect is [OpenExisting] for [Ledger.Check], which only reads.
func Inspect(ctx context.Context, location string) (*Ledger, error) {
	return open(ctx, location, mayRead)
}

func open(ctx context.Context, location string, may access) (*Ledger, error) {
	openStore := openSQLite
	if IsPostgres(location) {
		openStore = openPostgres
	}
	opened, err := openStore(ctx, location, may)
	if err != nil {
		return nil, err
	}
	return &Ledger{store: opened, now: time.Now, reporting: semaphore.NewWeighted(reportsAtOnce)}, nil
}

// Ready reports whether a bet could be taken now. It commits a
// write, since a database that is locked, full or read-only still answers reads.
func (l *Ledger) Ready(ctx context.Context) error {
	return l.write(ctx, func(c *call) error {
		if c.claimTables != "" {
			if err := c.exec(c.claimTables); err != nil {
				return err
			}
		}
		// No other server sees this row, so none waits for it.
		if err := c.exec(`INSERT INTO heartbeats (beat_at) VALUES ($1)`, c.nowMilli); err != nil {
			return err
		}
		return c.exec(`DELETE FROM heartbeats`)
	})
}
