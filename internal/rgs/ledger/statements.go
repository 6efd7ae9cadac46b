package ledger

import (
	"cmp"
	"context"
	"database/sql"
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
