package ledger

import (
	"context"
	"database/sql"
	"embed"
	"fmt"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// appendOnly lists the tables in which triggers refuse any change to a row.
var appendOnly = []string{"revealed_seeds", "files", "editions", "rounds", "entries"}

// versionTable has a name of its own, as another program in the same database may use goose too.
const versionTable = "ledger_versions"

// exists fails unless the database holds a ledger.
func exists(ctx context.Context, db *sql.DB) error {
	if _, err := db.ExecContext(ctx, `SELECT 1 FROM `+versionTable); err != nil {
		return fmt.Errorf("there is no ledger to read: %w", err)
	}
	return nil
}

// migrate brings the tables up to date. Both databases run the same files, in
// the order of their names, as each respells them. A released file never changes.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, respell func(string) string, guards string) error {
	files, err := migrationFiles.ReadDir("migrations")
	if err != nil {
		return err
	}
	var migrations []*goose.Migration
	for i, file := range files {
		text, err := migrationFiles.ReadFile("migrations/" + file.Name())
		if err != nil {
			return err
		}
		script := respell(string(text))
		if i == 0 {
			script += guards
		}
		migrations = append(migrations, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, script)
			return err
		}}, nil))
	}

	provider, err := goose.NewProvider(dialect, db, nil, goose.WithGoMigrations(migrations...), goose.WithDisableGlobalRegistry(true), goose.WithTableName(versionTable))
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
