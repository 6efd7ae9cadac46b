package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// postgres commits brief jobs in groups, and gives any other a transaction of its own. It leaves
// nothing on a connection between transactions, so a pooler may hand each to another backend.
type postgres struct {
	db      *sql.DB
	jobs    chan *job
	closing chan struct{}
	running sync.WaitGroup
	close   func() error
}

const (
	postgresConnections = 16
	// A connection that was made to a standby, or while the database was read-only, stays so.
	postgresConnectionLifetime = 30 * time.Second
	// groupsAtOnce lets one group be worked on while another waits for the disk. More would only make them smaller.
	groupsAtOnce = 2
	// lanes is how many rows of hourly_totals share one total.
	lanes = 8
)

func openPostgres(ctx context.Context, url string, may access) (store, error) {
	config, err := pgx.ParseConfig(url) // its errors hide the password
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 3*time.Second)
	db, err := connectPostgres(ctx, config, may)
	if err != nil {
		return nil, fmt.Errorf("the ledger %s at %s: %w", config.Database, config.Host, err)
	}
	p := &postgres{db: db, jobs: make(chan *job), closing: make(chan struct{})}
	firstLane := rand.N(lanes)
	for n := range groupsAtOnce {
		p.running.Go(func() { p.run((firstLane + n) % lanes) })
	}
	p.close = sync.OnceValue(func() error {
		close(p.closing)
		p.running.Wait()
		return db.Close()
	})
	return p, nil
}

func connectPostgres(ctx context.Context, config *pgx.ConnConfig, may access) (*sql.DB, error) {
	pooled, err := isPooled(ctx, config)
	if err != nil {
		return nil, err
	}
	if pooled && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe // a statement's name would be one backend's
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxLifetime(postgresConnectionLifetime)
	if may < mayMigrate {
		_, err = storedVersion(ctx, db)
	} else {
		err = migratePostgres(ctx, db)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// isPooled knows a pooler by the process id that it makes up for its client.
func isPooled(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var backend uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&backend)
	return backend != conn.PgConn().PID(), err
}

// migratePostgres takes turns with the other servers that start at once. Those that
// wait hold no connection, or behind a small pool they could leave the first with none.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	if version, _ := storedVersion(ctx, db); version == newestVersion { // any failure will come again below
		return nil
	}
	for {
		if migrated, err := tryMigrating(ctx, db); migrated || err != nil {
			return err
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func tryMigrating(ctx context.Context, db *sql.DB) (migrated bool, err error) {
	holder, err := beginIdling(ctx, db, nil)
	if err != nil {
		return false, err
	}
	defer holder.Rollback() //nolint:errcheck // it holds only the lock
	err = holder.QueryRowContext(ctx, `SELECT pg_try_advisory_xact_lock(hashtext('downbeat migrations'))`).Scan(&migrated)
	if err != nil || !migrated {
		return false, err
	}
	return true, migrate(ctx, db, goose.DialectPostgres, newestVersion)
}

// beginIdling begins a transaction that holds no player's lock, and may do nothing for long.
func beginIdling(ctx context.Context, db *sql.DB, options *sql.TxOptions) (*sql.Tx, error) {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return nil, err
	}
	if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
		return nil, errors.Join(err, tx.Rollback())
	}
	return tx, nil
}

func (p *postgres) pool() *sql.DB { return p.db }

func (p *postgres) snapshot(ctx context.Context) (*sql.Tx, error) {
	return beginIdling(ctx, p.db, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
}

// Each statement is a round trip, and each count of rows another statement to keep prepared.
var postgresDialect = dialect{
	lock: " FOR NO KEY UPDATE SKIP LOCKED", rowsPerInsert: 32,
	claimTables: `LOCK players, standings, answers, revealed_seeds, rounds, entries, loss_marks,
			wallet_transactions, wallet_calls, hourly_totals IN ROW EXCLUSIVE MODE;
		LOCK sessions, games IN ACCESS SHARE MODE`,
	skipRoundIDs: `SELECT setval(ids, least_round_id) FROM ledger, pg_get_serial_sequence('rounds', 'id') ids
		WHERE least_round_id > 1 AND least_round_id > nextval(ids)`,
}

func (p *postgres) replicates() bool { return true }

func (p *postgres) damage(*call) ([]string, error) { return nil, nil } // it reports that as it reads

func (p *postgres) Close() error { return p.close() }
