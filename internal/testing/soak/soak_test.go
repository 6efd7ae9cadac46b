//go:build unix

package soak

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

var (
	seed   = flag.Uint64("seed", 1, "chooses the bets, the servers that they go to, and when faults strike")
	length = flag.Int("length", 1, "multiplies the bets between faults")
)

// survive runs a load, and strikes some faults at seeded points of it. Then the
// players' own sums and the ledger's proof must both hold.
func survive(t *testing.T, plan load.Plan, ledger []string, faults int, strike func(*rand.Rand)) load.Result {
	t.Helper()
	t.Log("seed", *seed)
	plan.Bets *= *length
	random, due := rand.New(rand.NewPCG(*seed, 0)), map[int]bool{}
	for n := range faults {
		stretch := plan.Bets / (faults + 1)
		due[n*stretch+stretch/2+random.IntN(stretch/2)] = true
	}
	// The client that calls for a fault waits for it, so that the load cannot end first.
	struck, over := make(chan struct{}), make(chan struct{})
	plan.Mode, plan.Seed, plan.Stubborn = mode, *seed, true
	plan.OnBet = func(bets int) {
		if due[bets] {
			struck <- struct{}{}
			<-over
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var result load.Result
	var err error
	go func() {
		result, err = load.Run(ctx, plan)
		close(struck)
	}()
	for range struck {
		strike(random)
		over <- struct{}{}
	}
	t.Logf("%+v", result)
	if err != nil || faults > 0 && result.Repeats == 0 {
		t.Fatalf("after %d repeated requests: %v", result.Repeats, err)
	}
	proof := downbeat(t, append([]string{"ledger", "check"}, ledger...)...)
	if !strings.Contains(proof, fmt.Sprintf(" %d rounds.", result.Bets-result.Lost)) {
		t.Errorf("%d bets were answered, %d were lost, and %s", result.Bets, result.Lost, proof)
	}
	return result
}

func TestKillInMidLoad(t *testing.T) {
	onBothLedgers(t, func(t *testing.T, ledger []string) {
		server := serve(t, books(t, 300), ledger)
		survive(t, load.Plan{Addresses: []string{server.address}, Players: 16, Clients: 1, Bets: 700}, ledger, 6, func(*rand.Rand) {
			_ = server.stop(syscall.SIGKILL)
			server.start()
		})
	})
}

func TestTwoServersRaceOnOnePlayer(t *testing.T) {
	onBothLedgers(t, func(t *testing.T, ledger []string) {
		dir := books(t, 300)
		servers := []*process{serve(t, dir, ledger), serve(t, dir, ledger)}
		plan := load.Plan{Addresses: []string{servers[0].address, servers[1].address}, Mode: mode, Seed: *seed, Players: 1, Clients: 8, Bets: 400}
		survive(t, plan, ledger, 2, func(random *rand.Rand) {
			victim := servers[random.IntN(2)]
			_ = victim.stop(syscall.SIGKILL)
			victim.start()
		})
		// With no faults and no repeats, a race must not even cost an error.
		if _, err := load.Run(t.Context(), plan); err != nil {
			t.Error(err)
		}
		downbeat(t, append([]string{"ledger", "check"}, ledger...)...)
	})
}

func TestBooksAreSwappedInMidLoad(t *testing.T) {
	onBothLedgers(t, func(t *testing.T, ledger []string) {
		folders := []string{books(t, 300), books(t, 301)}
		servers := []*process{serve(t, folders[0], ledger), serve(t, folders[0], ledger)}
		plan := load.Plan{Addresses: []string{servers[0].address, servers[1].address}, Players: 8, Clients: 2, Bets: 600}
		// The servers change over in turn, and then back. So for a stretch of each change they have different books.
		restarts := 0
		result := survive(t, plan, ledger, 4, func(*rand.Rand) {
			server := servers[restarts%2]
			_ = server.stop(syscall.SIGKILL)
			server.start("--books", folders[1-restarts/2])
			restarts++
		})
		if result.Books != 2 {
			t.Errorf("%d books were played", result.Books)
		}
	})
}

func TestARestoreInMidLoad(t *testing.T) {
	// A backup is made under load, and then restored twice.
	test := func(t *testing.T, ledger []string, backUp, restore func()) {
		server, backedUp := serve(t, books(t, 300), ledger), false
		plan := load.Plan{Addresses: []string{server.address}, Players: 16, Clients: 1, Bets: 1000, RotateEvery: 10, Restores: true}
		result := survive(t, plan, ledger, 3, func(*rand.Rand) {
			if !backedUp {
				backUp()
				backedUp = true
				return
			}
			_ = server.stop(syscall.SIGKILL)
			restore()
			server.start()
		})
		if result.Lost == 0 {
			t.Error("the ledger never went back")
		}
	}
	t.Run("SQLite", func(t *testing.T) {
		data, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup")
		test(t, []string{"--data", data},
			func() { downbeat(t, "ledger", "backup", "--data", data, "--out", backup) },
			func() { downbeat(t, "ledger", "restore", backup, "--data", data, "--force") })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		database := pgtest.Start(t)
		url, backup := database.NewDatabase(), ""
		test(t, []string{"--db", url},
			func() { backup = database.Dump(url) },
			func() {
				database.Restore(url, backup)
				downbeat(t, "ledger", "retire-seeds", "--db", url)
			})
	})
}

func TestPostgreSQLRestartsInMidLoad(t *testing.T) {
	database := pgtest.Start(t)
	ledger := []string{"--db", database.NewDatabase()}
	server := serve(t, books(t, 300), ledger)
	survive(t, load.Plan{Addresses: []string{server.address}, Players: 16, Clients: 1, Bets: 600}, ledger, 3, func(*rand.Rand) {
		database.Crash()
		response, err := http.Post("http://"+server.address+"/wallet/balance", "application/json", strings.NewReader(`{"sessionID":"any"}`))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusInternalServerError || !strings.Contains(string(body), "ERR_GEN") {
			t.Errorf("with the database away: %s %s", response.Status, body)
		}
		database.Resume()
	})
}

func TestAStopInMidLoadIsClean(t *testing.T) {
	ledger := []string{"--data", t.TempDir()}
	server := serve(t, books(t, 300), ledger)
	survive(t, load.Plan{Addresses: []string{server.address}, Players: 16, Clients: 1, Bets: 300}, ledger, 1, func(*rand.Rand) {
		if err := server.stop(syscall.SIGTERM); err != nil {
			t.Error(err)
		}
		server.start()
	})
}
