//go:build unix

package soak

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"example.com/downbeat/internal/games/tops"
	"example.com/downbeat/internal/testing/pgtest"
)

const mode = "duel_attack"

// TestMain makes the test binary stand in for downbeat, so that there is a process to kill.
func TestMain(m *testing.M) {
	if os.Getenv("SOAK_SERVER") == "" {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	status := tops.Game().Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func downbeat(t testing.TB, args ...string) string {
	t.Helper()
	var output strings.Builder
	if status := tops.Game().Run(t.Context(), args, &output, &output); status != 0 {
		t.Fatalf("%v: %s", args, &output)
	}
	return output.String()
}

func books(t testing.TB, rounds int) string {
	dir := t.TempDir()
	downbeat(t, "book", "generate", "--out", dir, "--mode", mode, "--rounds", fmt.Sprint(rounds))
	return dir
}

type process struct {
	t       testing.TB
	address string
	args    []string
	command *exec.Cmd
	stdout  io.Reader
	log     strings.Builder // to be read only once it has ended
}

// serve starts a server. ledger is the flags that say where its ledger is.
func serve(t testing.TB, books string, ledger []string) *process {
	p := newProcess(t)
	p.start(append([]string{"--books", books}, ledger...)...)
	return p
}

// newProcess gives a server an address and a data folder, and does not start it.
func newProcess(t testing.TB) *process {
	address := fmt.Sprint("127.0.0.1:", pgtest.FreePort(t))
	p := &process{t: t, address: address, args: []string{"serve", "--addr", address, "--rate", "0", "--data", t.TempDir()}}
	t.Cleanup(func() { _ = p.stop(syscall.SIGKILL) })
	return p
}

// start takes flags that override the earlier ones, and returns once the server is serving.
func (p *process) start(flags ...string) {
	p.t.Helper()
	p.launch(flags...)
	p.awaitServing()
}

func (p *process) launch(flags ...string) {
	p.t.Helper()
	p.args = append(p.args, flags...)
	p.log.Reset()
	p.command = exec.Command(os.Args[0], p.args...)
	p.command.Env, p.command.Stderr = append(os.Environ(), "SOAK_SERVER=1"), &p.log
	var err error
	p.stdout, err = p.command.StdoutPipe()
	must(p.t, err)
	must(p.t, p.command.Start())
}

func (p *process) awaitServing() {
	p.t.Helper()
	if _, err := bufio.NewReader(p.stdout).ReadString('\n'); err != nil {
		p.t.Fatal(p.command.Wait(), p.log.String())
	}
}

func (p *process) stop(with os.Signal) error {
	if p.command == nil || p.command.Process == nil {
		return os.ErrProcessDone // it never started
	}
	if err := p.command.Process.Signal(with); err != nil {
		return err
	}
	return p.command.Wait()
}

func TestAProcessThatNeverStartedCanBeStopped(t *testing.T) {
	if newProcess(t).stop(syscall.SIGKILL) == nil {
		t.Error("it was said to have ended well")
	}
}

// onBothLedgers runs a test with the flags of an empty SQLite ledger, and of an empty PostgreSQL one.
func onBothLedgers(t *testing.T, test func(t *testing.T, ledger []string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, []string{"--data", t.TempDir()}) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, []string{"--db", pgtest.NewDatabase(t)}) })
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
