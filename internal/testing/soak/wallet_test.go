//go:build unix

package soak

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
)

const sampleKills = 5

var kills = flag.Int("kills", sampleKills, "how many times TestWalletSoak kills a server, on each database")

const (
	// A killed server's players wait out their debits' time, so it takes this many to keep up the traffic.
	gamblers     = 60
	gamblerToken = "the-token-of-the-soak"

	// Bets have the finest step that there is, so that payouts use every digit down to the millionth.
	walletSettings = `
settleAfterSeconds = 1
bets = { levels = [0.1, 2], step = 0.0001, default = 0.1 }
games = [{ id = "red", books = %q }, { id = "blue", books = %q }]

[[operators]]
id = "acme"
tokenFile = "token"
wallet = { url = %q, secretFile = "secret", timeoutSeconds = 1 }
`
)

// TestWalletSoak kills two servers at seeded moments, while players bet in two games from a wallet that fails in every
// way it can. Afterwards the wallet's books, the ledger and what the players saw must all agree. The seed fixes each
// one's choices; how those interleave is up to the machine.
func TestWalletSoak(t *testing.T) {
	red, blue := books(t, 40), books(t, 41)
	onBothLedgers(t, func(t *testing.T, ledger []string) {
		if *kills <= sampleKills {
			t.Parallel() // a sample is mostly waiting
		}
		t.Log("seed", *seed)
		f := openFloor(t, ledger, red, blue)
		tables := openTables(t, ledger)

		playing, goHome := context.WithCancel(t.Context())
		var crowd sync.WaitGroup
		defer crowd.Wait()
		defer goHome()
		for _, g := range f.seat("red", "blue") {
			crowd.Go(func() { g.play(playing) })
		}
		began := time.Now()
		f.killServers()
		t.Logf("%d kills took %v", f.events.count(killed), time.Since(began).Round(time.Second))
		if !within(time.Minute, func() bool { return f.neverHappened() == nil }) {
			t.Errorf("the soak proves too little, as these never happened: %q", f.neverHappened())
		}
		goHome()
		f.wallet.mend()
		crowd.Wait()

		if !within(2*time.Minute, func() bool { return tables.unfinished() == 0 }) {
			t.Errorf("%d transactions and wins are still pending", tables.unfinished())
		}
		for _, server := range f.servers {
			f.stop(server, syscall.SIGTERM)
		}
		f.wallet.Close()
		f.wallet.books.deliverAllHeld()
		t.Log("what happened:\n", &f.events)
		audit(t, f.wallet.books, tables, f.shown)
		t.Log(downbeat(t, append([]string{"ledger", "check"}, ledger...)...))
	})
}

// floor is the servers, the wallet, and what the players have seen of them.
type floor struct {
	t       *testing.T
	servers []*process
	wallet  *faultyWallet
	events  tally

	mu    sync.Mutex
	shown map[string]shownRound // by idempotency key
}

func openFloor(t *testing.T, ledger []string, red, blue string) *floor {
	f := &floor{t: t, shown: map[string]shownRound{}}
	f.wallet = newFaultyWallet(t, &f.events)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"settings.toml": fmt.Sprintf(walletSettings, red, blue, f.wallet.URL), "token": gamblerToken, "secret": wallet.TestSecret,
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for range 2 {
		server := newProcess(t)
		server.start(append([]string{"--config", filepath.Join(dir, "settings.toml"), "--drain", "0s"}, ledger...)...)
		f.servers = append(f.servers, server)
	}
	return f
}

const killed = "a server was killed"

// killServers counts time in debits, so that each kill lands in traffic however slow the machine is.
func (f *floor) killServers() {
	random := rand.New(rand.NewPCG(*seed, 0))
	for left := *kills; left > 0 && !f.t.Failed(); {
		due := f.events.count(debited) + 10 + random.IntN(40)
		if !within(time.Minute, func() bool { return f.events.count(debited) >= due }) {
			f.t.Fatal("the bets have dried up:\n", &f.events)
		}
		time.Sleep(time.Duration(random.Int64N(int64(walletLatency))))
		victims := []*process{f.servers[random.IntN(2)]}
		if left > 1 && random.IntN(10) == 0 {
			victims = f.servers
		}
		for _, server := range victims {
			f.stop(server, syscall.SIGKILL)
			f.events.add(killed)
			left--
		}
		for _, server := range victims {
			server.launch()
		}
		for _, server := range victims {
			server.awaitServing()
		}
	}
}

// stop also fails the test if the server had died by itself, or does not stop cleanly when asked to.
func (f *floor) stop(server *process, with syscall.Signal) {
	err := server.stop(with)
	status, _ := server.command.ProcessState.Sys().(syscall.WaitStatus)
	if with == syscall.SIGKILL && status.Signal() != with || with != syscall.SIGKILL && err != nil {
		f.t.Errorf("%v:\n%s", err, &server.log)
	}
	for line := range strings.Lines(server.log.String()) {
		if strings.Contains(line, "ERROR") {
			f.t.Log(strings.TrimSpace(line))
		}
	}
}

func (f *floor) neverHappened() (events []string) {
	for _, event := range slices.Concat(walletEvents(), gamblerEvents) {
		if f.events.count(event) == 0 {
			events = append(events, event)
		}
	}
	return events
}

func within(patience time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
