//go:build unix

package soak

import (
	"testing"

	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

// The servers may open 32 connections, and PgBouncer has two for them, from the first migration to the check.
// No client repeats a request, so one failed bet fails the test, even while PostgreSQL restarts.
func TestBehindPgBouncerNoBetFailsWhilePostgreSQLRestarts(t *testing.T) {
	t.Parallel()
	database := pgtest.Start(t)
	pooler := database.NewPooler(2)
	c := openCasino(t, pooler.URL(database.NewDatabase()))
	c.playThrough(load.Plan{Addresses: c.addresses(), RotateEvery: 10},
		func() {
			pooler.Pause()
			database.Stop()
			database.Resume()
			pooler.Resume()
		},
		func() { downbeat(t, "ledger", "check", "--db", c.database) })
	downbeat(t, "ledger", "retire-seeds", "--db", c.database)
}
