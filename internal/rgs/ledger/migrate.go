package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Each database has a folder, named for its goose dialect, with a file for each
// version. A released version never changes.
//
//go:embed migrations
var migrationFiles embed.FS

const newestVersion = 3

// versionTable has a name of its own, as another program in the same database may use goose too.
const versionTable = "ledger_versions"

// storedVersion fails unless the database holds a ledger that this release can read.
func storedVersion(ctx context.Context, q querier) (version int64, err error) {
	const newest = `SELECT version_id FROM ` + versionTable + ` WHERE version_id > 0 ORDER BY 1 DESC LIMIT 1`
	if err := q.QueryRowContext(ctx, newest).Scan(&version); err != nil {
		return 0, fmt.Errorf("there is no ledger to read: %w", err)
	}
	return version, readable(version)
}

func readable(version int64) error {
	if version > newestVersion {
		return fmt.Errorf("it has version %d, from a later release; this one reads up to %d", version, newestVersion)
	}
	return nil
}

// migrate brings the tables up to a version.
func migrate(ctx context.Context, db *sql.DB, database goose.Dialect, to int64) error {
	files, err := fs.Sub(migrationFiles, "migrations/"+string(database))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(database, db, files, goose.WithDisableGlobalRegistry(true),
		goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err := cmp.Or(err, readable(stored)); err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, to)
	return err
}
