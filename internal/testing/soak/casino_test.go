//go:build unix

package soak

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/sync/errgroup"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
	"example.com/downbeat/internal/testing/load"
)

const (
	shipped = "../../../deploy"

	acmeToken    = "the-token-of-acme"   // whose players' money is in its wallet
	cornerToken  = "the-token-of-corner" // whose players' money is in the ledger
	metricsToken = "the-token-of-prometheus"
	startMicros  = 1000_000_000
)

// casino is two servers with the settings in the deploy folder, and acme's wallet.
type casino struct {
	t        *testing.T
	database string // the URL that the servers are given
	dir      string
	wallet   *httptest.Server
	servers  []*process
}

// openCasino starts both servers at once, on an empty database.
func openCasino(t *testing.T, database string, flags ...string) *casino {
	c := &casino{t: t, database: database, dir: t.TempDir()}
	handler, err := demo.NewHandler(demo.NewAccounts(startMicros), wallet.TestSecret, slog.New(slog.DiscardHandler))
	must(t, err)
	c.wallet = httptest.NewServer(handler)
	t.Cleanup(c.wallet.Close)

	secrets := filepath.Join(c.dir, "secrets")
	must(t, os.Mkdir(secrets, 0o700))
	for name, text := range map[string]string{
		"acme-token": acmeToken, "acme-secret": wallet.TestSecret, "corner-token": cornerToken, "metrics-token": metricsToken,
	} {
		must(t, os.WriteFile(filepath.Join(secrets, name), []byte(text+"\n"), 0o600))
	}
	must(t, os.Symlink(books(t, 300), filepath.Join(c.dir, "books")))
	flags = append(flags, "--db", database, "--config", c.writeSettings())

	c.servers = []*process{newProcess(t), newProcess(t)}
	for _, server := range c.servers {
		server.launch(flags...)
	}
	for _, server := range c.servers {
		server.awaitServing()
	}
	return c
}

// writeSettings changes only the wallet's URL.
func (c *casino) writeSettings() (path string) {
	text, err := os.ReadFile(filepath.Join(shipped, "settings.toml"))
	must(c.t, err)
	var settings map[string]any
	must(c.t, toml.Unmarshal(text, &settings))
	acme := settings["operators"].([]any)[0].(map[string]any)
	acme["wallet"].(map[string]any)["url"] = c.wallet.URL
	text, err = toml.Marshal(settings)
	must(c.t, err)
	path = filepath.Join(c.dir, "settings.toml")
	must(c.t, os.WriteFile(path, text, 0o600))
	return path
}

func (c *casino) addresses() []string { return []string{c.servers[0].address, c.servers[1].address} }

// playThrough has both operators' players bet before, during and after each step. Then their own sums, the wallet's
// and the ledger's proof must all hold. It returns how many requests were repeated, which only stubborn clients do.
func (c *casino) playThrough(plan load.Plan, steps ...func()) (repeats int) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), 3*time.Minute)
	defer cancel()
	loads, playing := errgroup.WithContext(ctx)
	done := make(chan struct{})
	plan.Mode, plan.Seed, plan.Players, plan.Clients = mode, *seed, 16, 1
	plan.Bets, plan.Done, plan.Pause = math.MaxInt, done, 100*time.Millisecond/time.Duration(*length)

	operators := []load.Operator{{Token: acmeToken, GameID: "tops"}, {Token: cornerToken, GameID: "tops", DepositMicros: startMicros}}
	placed, results := make([]atomic.Int64, len(operators)), make([]load.Result, len(operators))
	for n := range operators {
		own := plan
		own.Operator, own.OnBet = &operators[n], func(int) { placed[n].Add(1) }
		loads.Go(func() (err error) {
			results[n], err = load.Run(playing, own)
			return err
		})
	}
	for _, step := range append(steps, func() { close(done) }) {
		for n := range placed {
			enough := placed[n].Load() + 50*int64(*length)
			for placed[n].Load() < enough && playing.Err() == nil {
				time.Sleep(10 * time.Millisecond)
			}
		}
		step()
	}
	must(c.t, loads.Wait())
	c.t.Logf("seed %d, with a wallet %+v, and without %+v", *seed, results[0], results[1])
	c.prove(results[0].Bets + results[1].Bets)
	return results[0].Repeats + results[1].Repeats
}

// prove fails unless the ledger is sound, and has just so many rounds.
func (c *casino) prove(rounds int) {
	c.t.Helper()
	proof := downbeat(c.t, "ledger", "check", "--db", c.database)
	if !strings.Contains(proof, fmt.Sprintf(" %d rounds", rounds)) {
		c.t.Errorf("there should be %d rounds. %s", rounds, proof)
	}
}
