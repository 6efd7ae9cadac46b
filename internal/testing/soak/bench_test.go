//go:build unix

package soak

import (
	"database/sql"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

const benchPlayers = 64

// BenchmarkBets has 64 real-money players bet over HTTP and collect their wins, beside a yardstick
// for each database, all with full durability. The clients share the machine with the servers.
func BenchmarkBets(b *testing.B) {
	dir := books(b, 10_000)
	b.Run("SQLite", func(b *testing.B) {
		var bare float64
		b.Run("bare commits", func(b *testing.B) {
			bare = bareCommits(b)
			b.ReportMetric(bare, "commits/s")
		})
		eachLoad(b, dir, bare, func() []string { return nil })
	})
	b.Run("PostgreSQL", func(b *testing.B) {
		database := pgtest.Start(b)
		var tpcb float64
		b.Run("pgbench TPC-B", func(b *testing.B) {
			for b.Loop() {
				tpcb = database.TPCB(benchPlayers, 10, benchPlayers) // a branch for each client, so that they seldom wait
			}
			b.ReportMetric(tpcb, "transactions/s")
		})
		direct := func() []string { return []string{"--db", database.NewDatabase()} }
		eachLoad(b, dir, tpcb, direct)
		b.Run("two servers", func(b *testing.B) {
			ledger := direct()
			bet(b, load.Plan{}, tpcb, serve(b, dir, ledger), serve(b, dir, ledger))
		})
		b.Run("PgBouncer", func(b *testing.B) {
			bet(b, load.Plan{}, tpcb, serve(b, dir, []string{"--db", database.NewPooler(8).URL(database.NewDatabase())}))
		})
	})
}

func eachLoad(b *testing.B, books string, yardstick float64, newLedger func() []string) {
	b.Setenv("DOWNBEAT_OPERATOR_TOKEN", benchToken)
	b.Run("bets", func(b *testing.B) { bet(b, load.Plan{}, yardstick, serve(b, books, newLedger())) })
	b.Run("with keys", func(b *testing.B) { bet(b, load.Plan{Stubborn: true}, yardstick, serve(b, books, newLedger())) })
	b.Run("wallet of 50 ms", func(b *testing.B) {
		server := serve(b, books, append(newLedger(), "--config", slowWallet(b)))
		bet(b, load.Plan{Bets: 5000, Operator: &load.Operator{Token: benchToken}}, 0, server)
	})
}

const benchToken = "a token for benchmarks"

// slowWallet returns the settings for one that takes 50 ms over each call.
func slowWallet(b *testing.B) (path string) {
	quiet := slog.New(slog.DiscardHandler)
	sound, err := demo.NewHandler(demo.NewAccounts(1e12), wallet.TestSecret, quiet)
	must(b, err)
	slow := httptest.NewServer(demo.Faults{Delay: 50 * time.Millisecond}.Wrap(sound, quiet))
	b.Cleanup(slow.Close)
	b.Setenv("BENCH_SECRET", wallet.TestSecret)
	path = filepath.Join(b.TempDir(), "server.toml")
	must(b, os.WriteFile(path, fmt.Appendf(nil, `[[operators]]
		id = "default"
		tokenVariable = "DOWNBEAT_OPERATOR_TOKEN"
		wallet = { url = %q, secretVariable = "BENCH_SECRET" }`, slow.URL), 0o600))
	return path
}

func bet(b *testing.B, plan load.Plan, yardstick float64, servers ...*process) {
	plan.Mode, plan.Players, plan.Clients = mode, benchPlayers, 1
	if plan.Operator == nil {
		plan.Bets, plan.Operator = 120_000, &load.Operator{Token: benchToken, DepositMicros: 1e12}
	}
	for _, server := range servers {
		plan.Addresses = append(plan.Addresses, server.address)
	}
	for b.Loop() {
		result, err := load.Run(b.Context(), plan)
		must(b, err)
		rate := float64(result.Bets) / result.Elapsed.Seconds()
		b.ReportMetric(rate, "bets/s")
		if yardstick > 0 { // it may have been filtered out
			b.ReportMetric(rate/yardstick, "x-yardstick")
		}
		b.ReportMetric(1000*result.P99.Seconds(), "p99-ms")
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
