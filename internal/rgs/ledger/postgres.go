package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// postgres gives each call a transaction of its own, and leaves it to the
// database to commit them in groups. Calls for one player take turns at that player's row.
type postgres struct{ *sql.DB }

const (
	postgresConnections = 16
	// A connection that was made to a standby, or while the database was read-only, stays so.
	postgresConnectionLifetime = 30 * time.Second
)

// sessionSetup makes commits durable, without weakening a stricter setting. The
// time-out frees a player's row from a server that froze while it held the lock.
const sessionSetup = `
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
	SET default_transaction_isolation = 'read committed';
	SET idle_in_transaction_session_timeout = '10s'`

func openPostgres(ctx context.Context, url string, may access) (store, error) {
	config, err := pgx.ParseConfig(url) // its errors hide the password
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 3*time.Second)
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSetup)
		return err
	}))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxLifetime(postgresConnectionLifetime)
	err = db.PingContext(ctx)
	if err == nil && may < mayMigrate {
		_, err = storedVersion(ctx, db)
	}
	if err == nil && may == mayMigrate {
		err = migratePostgres(ctx, db)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the ledger %s at %s: %w", config.Database, config.Host, err), db.Close())
	}
	return postgres{db}, nil
}

// migratePostgres takes a lock, since several servers may start at once.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	const lock = `hashtext('downbeat migrations')`
	holder, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer holder.Close()
	if _, err := holder.ExecContext(ctx, `SELECT pg_advisory_lock(`+lock+`)`); err != nil {
		return err
	}
	err = migrate(ctx, db, goose.DialectPostgres, newestVersion)
	_, unlockErr := holder.ExecContext(ctx, `SELECT pg_advisory_unlock(`+lock+`)`)
	return cmp.Or(err, unlockErr)
}

func (p postgres) pool() *sql.DB { return p.DB }

func (p postgres) snapshot(ctx context.Context) (*sql.Tx, error) {
	tx, err := p.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return nil, err
	}
	// It holds no player's lock, and reading a large book leaves it idle.
	if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
		return nil, errors.Join(err, tx.Rollback())
	}
	return tx, nil
}

// Each statement is a round trip, and each count of rows another statement to keep prepared.
func (p postgres) dialect() dialect {
	return dialect{
		lock: " FOR NO KEY UPDATE OF players SKIP LOCKED", rowsPerInsert: 32,
		claimTables: `LOCK players, answers, revealed_seeds, rounds, entries, loss_marks IN ROW EXCLUSIVE MODE;
			LOCK sessions IN ACCESS SHARE MODE`,
	}
}

func (p postgres) damage(*call) ([]string, error) { return nil, nil } // it reports that as it reads

func (p postgres) transact(ctx context.Context, work func(context.Context, querier) error) error {
	tx, err := p.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if err := work(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}
