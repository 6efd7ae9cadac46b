//go:build unix

package soak

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"

	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

// BenchmarkBets has 64 players bet over HTTP, and collect their wins, beside a
// bare loop of durable SQLite commits. The clients share the machine with the servers.
func BenchmarkBets(b *testing.B) {
	var bare float64
	b.Run("bare SQLite commits", func(b *testing.B) {
		bare = bareCommits(b)
		b.ReportMetric(bare, "commits/s")
	})
	dir := books(b, 10_000)
	bet := func(b *testing.B, bets int, servers ...*process) {
		plan := load.Plan{Mode: mode, Players: 64, Clients: 1, Bets: bets}
		for _, server := range servers {
			plan.Addresses = append(plan.Addresses, server.address)
		}
		for b.Loop() {
			result, err := load.Run(b.Context(), plan)
			if err != nil {
				b.Fatal(err)
			}
			rate := float64(result.Bets) / result.Elapsed.Seconds()
			b.ReportMetric(rate, "bets/s")
			if bare > 0 { // it may have been filtered out
				b.ReportMetric(rate/bare, "x-bare")
			}
			b.ReportMetric(1000*result.P99.Seconds(), "p99-ms")
		}
	}
	b.Run("SQLite", func(b *testing.B) { bet(b, 40_000, serve(b, dir, nil)) })
	for count := 1; count <= 2; count++ {
		b.Run(fmt.Sprint("PostgreSQL, servers=", count), func(b *testing.B) {
			ledger := []string{"--db", pgtest.Start(b).NewDatabase()}
			var servers []*process
			for range count {
				servers = append(servers, serve(b, dir, ledger))
			}
			bet(b, 15_000, servers...)
		})
	}
}

// bareCommits inserts one small row a transaction, as durably as the ledger.
func bareCommits(b *testing.B) (perSecond float64) {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(b.TempDir(), "bare.db")+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	_, err = db.Exec(`CREATE TABLE bets (id INTEGER PRIMARY KEY, amount INTEGER)`)
	for err == nil && b.Loop() {
		_, err = db.Exec(`INSERT INTO bets (amount) VALUES (1)`)
	}
	if err != nil {
		b.Fatal(err)
	}
	return float64(b.N) / b.Elapsed().Seconds()
}
