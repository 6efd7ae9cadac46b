package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// sqlite is a ledger in one file, with one writer and a few readers.
type sqlite struct {
	*writer
	db    *sql.DB
	close func() error
}

const sqliteReaders = 4

var sqlitePragmas = []string{
	"busy_timeout(5000)", "foreign_keys(ON)",
	// On macOS a plain sync leaves the bytes in the drive's cache.
	"synchronous(FULL)", "fullfsync(ON)", "checkpoint_fullfsync(ON)",
	"cache_size(-16000)", "temp_store(MEMORY)", "wal_autocheckpoint(8000)", "journal_size_limit(67108864)",
}

// connect never creates the file.
func connect(path string, pragmas ...string) (*sql.DB, error) {
	return sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+url.Values{"mode": {"rw"}, "_pragma": pragmas}.Encode())
}

func isLocked(err error) bool {
	failure, fromSQLite := errors.AsType[*driver.Error](err)
	return fromSQLite && failure.Code()&0xff == codes.SQLITE_BUSY
}

func openSQLite(ctx context.Context, path string, may access) (store, error) {
	path, err := followLink(path)
	if err != nil {
		return nil, err
	}
	release, err := share(ctx, path, may)
	if err != nil {
		return nil, err
	}
	pragmas := sqlitePragmas
	if may == mayRead {
		pragmas = slices.Concat(pragmas, []string{"query_only(ON)"})
	}
	db, err := connect(path, pragmas...)
	if err != nil {
		return nil, errors.Join(err, release())
	}
	db.SetMaxOpenConns(1 + sqliteReaders)
	db.SetMaxIdleConns(1 + sqliteReaders)
	s := &sqlite{db: db}
	if may < mayMigrate {
		_, err = storedVersion(ctx, db)
	}
	if err == nil && may == mayMigrate {
		err = putInService(ctx, db, path)
	}
	if err == nil {
		s.writer, err = startWriter(ctx, db, path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the ledger %s: %w", path, err), db.Close(), release())
	}
	s.close = sync.OnceValue(func() error { return errors.Join(s.stop(), db.Close(), release()) })
	return s, nil
}

// putInService migrates a file, retires its seeds if it is one that has come back, and gives it a write-ahead log.
func putInService(ctx context.Context, db *sql.DB, path string) error {
	// A ledger in service has a log, so one without is a backup, perhaps put in place by hand.
	var isBackup bool
	const hasNoLog = `SELECT journal_mode <> 'wal' AND page_count > 0 FROM pragma_journal_mode, pragma_page_count`
	if err := db.QueryRowContext(ctx, hasNoLog).Scan(&isBackup); err != nil {
		return err
	}
	if err := migrate(ctx, db, goose.DialectSQLite3, newestVersion); err != nil {
		return err
	}
	if isBackup || exists(path+replacedMark) {
		if err := retireSeedsOf(ctx, db); err != nil {
			return err
		}
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return os.RemoveAll(path + replacedMark)
}

func retireSeedsOf(ctx context.Context, db *sql.DB) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	c := call{querier: tx, ctx: ctx, nowMilli: time.Now().UnixMilli()}
	if err := c.retireSeeds(); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *sqlite) pool() *sql.DB { return s.db }

func (s *sqlite) snapshot(ctx context.Context) (*sql.Tx, error) {
	return s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
}

// The writer holds the whole database, so it needs no lock. Several rows for
// a table with triggers cost a temporary table, which is slower than the INSERT.
var sqliteDialect = dialect{rowsPerInsert: 1}

func (s *sqlite) replicates() bool { return false }

func (s *sqlite) damage(c *call) ([]string, error) {
	return column[string](c, `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'`)
}

func (s *sqlite) Close() error { return s.close() }
