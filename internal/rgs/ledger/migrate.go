package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"fmt"

	"github.com/pressly/goose/v3"
)

// Each version is a folder: the tables, which both databases share, and each
// one's triggers. A released version never changes.
//
//go:embed migrations
var migrationFiles embed.FS

const newestVersion = 2

// versionTable has a name of its own, as another program in the same database may use goose too.
const versionTable = "ledger_versions"

// dialect is how one database reads the migrations.
type dialect struct {
	goose   goose.Dialect
	guards  string // the name of its file
	respell func(tables string) string
}

// storedVersion fails unless the database holds a ledger that this release can read.
func storedVersion(ctx context.Context, q querier) (version int64, err error) {
	if err := q.QueryRowContext(ctx, `SELECT version_id FROM `+versionTable+` WHERE version_id > 0 ORDER BY 1 DESC LIMIT 1`).Scan(&version); err != nil {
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
func (d dialect) migrate(ctx context.Context, db *sql.DB, to int64) error {
	var migrations []*goose.Migration
	for version := int64(1); version <= to; version++ {
		folder := fmt.Sprintf("migrations/%d/", version)
		tables, tablesErr := migrationFiles.ReadFile(folder + "tables.sql")
		guards, guardsErr := migrationFiles.ReadFile(folder + d.guards)
		if err := cmp.Or(tablesErr, guardsErr); err != nil {
			return err
		}
		up := func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, d.respell(string(tables))+string(guards))
			return err
		}
		migrations = append(migrations, goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil))
	}

	provider, err := goose.NewProvider(d.goose, db, nil,
		goose.WithGoMigrations(migrations...), goose.WithDisableGlobalRegistry(true), goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err := cmp.Or(err, readable(stored)); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
