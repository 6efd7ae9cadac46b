// Package ledger keeps players' money, seeds and rounds, for any game. Each
// call is one transaction, which is on the disk before the call returns.
package ledger

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

// The refusals. Any other error is the database's.
var (
	ErrNoSession     = errors.New("the session is unknown or has expired")
	ErrLowBalance    = errors.New("the balance is too low for this bet")
	ErrRoundOpen     = errors.New("a round is still open: end it first")
	ErrNoOpenRound   = errors.New("no round is open")
	ErrWrongCurrency = errors.New("the session is in another currency")
	ErrOverflow      = errors.New("the amount is too large to hold")
)

//go:embed migrations/*.sql
var migrations embed.FS

// Ledger is safe for concurrent use.
type Ledger struct {
	db  *sql.DB
	now func() time.Time
}

// Open opens the SQLite ledger at a path, creating it or bringing it up to date.
func Open(ctx context.Context, path string) (*Ledger, error) {
	settings := url.Values{
		"_txlock": {"immediate"}, // a transaction that reads a balance goes on to write it
		"_pragma": {"busy_timeout(10000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"},
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+settings.Encode())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // SQLite has one writer; a queue here is fairer than its retries
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("ledger %s: %w", path, err), db.Close())
	}
	return &Ledger{db: db, now: time.Now}, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	stored, newest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > newest {
		return fmt.Errorf("it has version %d, from a later release; this one reads up to %d", stored, newest)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (l *Ledger) Close() error { return l.db.Close() }

// transaction is one call's view of the ledger, on behalf of one player.
type transaction struct {
	*sql.Tx
	ctx      context.Context
	nowMilli int64
	playerID int64
	balance  Balance
}

func (l *Ledger) transact(ctx context.Context, work func(*transaction) error) error {
	tx, err := l.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if err := work(&transaction{Tx: tx, ctx: ctx, nowMilli: l.now().UnixMilli()}); err != nil {
		return err
	}
	return tx.Commit()
}

func (t *transaction) exec(query string, args ...any) error {
	_, err := t.ExecContext(t.ctx, query, args...)
	return err
}

func (t *transaction) row(query string, args ...any) *sql.Row {
	return t.QueryRowContext(t.ctx, query, args...)
}
