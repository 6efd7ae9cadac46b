package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
)

// statementCache is a connection that parses each statement once.
type statementCache struct {
	*sql.Conn
	statements map[string]*sql.Stmt
}

// statement returns nil for a query that cannot be prepared. Running it directly then gives the error.
func (s *statementCache) statement(ctx context.Context, query string) *sql.Stmt {
	if s.statements[query] == nil {
		s.statements[query], _ = s.PrepareContext(ctx, query) //nolint:sqlclosecheck // Close does
	}
	return s.statements[query]
}

func (s *statementCache) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.ExecContext(ctx, args...)
	}
	return s.Conn.ExecContext(ctx, query, args...)
}

func (s *statementCache) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.QueryContext(ctx, args...)
	}
	return s.Conn.QueryContext(ctx, query, args...)
}

func (s *statementCache) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	if statement := s.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // Close does
		return statement.QueryRowContext(ctx, args...)
	}
	return s.Conn.QueryRowContext(ctx, query, args...)
}

func (s *statementCache) Close() (err error) {
	for _, statement := range s.statements {
		if statement != nil {
			err = cmp.Or(err, statement.Close())
		}
	}
	return cmp.Or(err, s.Conn.Close())
}

// rowWriter runs gathered rows on the driver's own statements. They are most of what the
// writer does, and database/sql would copy and check their values, which are plain already.
type rowWriter struct {
	conn       *sql.Conn
	statements map[string]driver.Stmt // used only within conn.Raw
	values     []driver.NamedValue
}

func (w *rowWriter) send(rows *gathered) error {
	return w.conn.Raw(func(raw any) error {
		return rows.drain(func(kind rowKind, rows [][]any) error { return w.run(raw.(driver.Conn), kind.one, rows) })
	})
}

func (w *rowWriter) run(conn driver.Conn, query string, rows [][]any) error {
	if w.statements[query] == nil {
		statement, err := conn.Prepare(query)
		if err != nil {
			return err
		}
		w.statements[query] = statement
	}
	statement := w.statements[query].(driver.StmtExecContext)
	for _, row := range rows {
		w.values = w.values[:0]
		for i, value := range row {
			w.values = append(w.values, driver.NamedValue{Ordinal: i + 1, Value: value})
		}
		if _, err := statement.ExecContext(context.Background(), w.values); err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) close() error {
	return w.conn.Raw(func(any) (err error) {
		for _, statement := range w.statements {
			err = cmp.Or(err, statement.Close())
		}
		return err
	})
}
