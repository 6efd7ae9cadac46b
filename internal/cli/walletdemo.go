package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

type walletDemoFlags struct {
	addr             string
	secret           secretFlag
	openingMicros    int64
	fail, loseAnswer []string
	delay, mendAfter time.Duration
}

func walletDemoCommand() *cobra.Command {
	var f walletDemoFlags
	command := &cobra.Command{
		Use:   "demo",
		Short: "Run a small reference wallet, with play money in memory",
		Long: `Run a wallet that follows the protocol, and logs each call. Any player is known to it, and starts with
the same balance. It can be made to misbehave, to show retries and stuck transactions in the back office.`,
		Example: "  wallet demo --fail credit --mend-after 5m",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE:    cmdline.Work(func(command *cobra.Command, _ []string) error { return f.run(command) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8085", "the `address` to listen on")
	f.secret.addTo(command)
	flags.Int64Var(&f.openingMicros, "balance", 1000_000_000, "what each player starts with, in `millionths`")
	flags.StringSliceVar(&f.fail, "fail", nil, "fail these `calls` before acting: balance, debit, credit or rollback")
	flags.StringSliceVar(&f.loseAnswer, "lose-answer", nil, "fail these `calls` after acting")
	flags.DurationVar(&f.delay, "delay", 0, "wait this long before each call")
	flags.DurationVar(&f.mendAfter, "mend-after", 0, "stop failing and waiting after this long (default never)")
	return command
}

func (f walletDemoFlags) check() error {
	if f.openingMicros < 0 || f.delay < 0 || f.mendAfter < 0 {
		return errors.New("--balance, --delay and --mend-after may not be negative")
	}
	for _, call := range walletCalls(slices.Concat(f.fail, f.loseAnswer)) {
		if !slices.Contains(wallet.Calls, call) {
			return fmt.Errorf("%q is no call; they are balance, debit, credit and rollback", call)
		}
	}
	return nil
}

func (f walletDemoFlags) run(command *cobra.Command) error {
	secret, err := f.secret.read(command)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
	handler, err := demo.NewHandler(demo.NewAccounts(f.openingMicros), secret, log)
	if err != nil {
		return err
	}
	faults := demo.Faults{Fail: walletCalls(f.fail), LoseAnswer: walletCalls(f.loseAnswer), Delay: f.delay}
	if f.mendAfter > 0 {
		faults.Until = time.Now().Add(f.mendAfter)
	}
	listener, err := cmdline.Listen(command.Context(), f.addr)
	if err != nil {
		return err
	}
	f.introduce(command, listener.Addr(), secret)
	return cmdline.Serve(command.Context(), listener, faults.Wrap(handler, log))
}

func (f walletDemoFlags) introduce(command *cobra.Command, address net.Addr, secret string) {
	if secret != wallet.TestSecret {
		secret = "...   # the same as here"
	}
	command.Printf(`Wallet at http://%[1]s

In the server's settings:

  [[operators]]
  id = "demo"
  tokenVariable = "DEMO_TOKEN"
  wallet = { url = "http://%[1]s", secretVariable = %[2]q }

In the server's environment:

  export DEMO_TOKEN=$(openssl rand -hex 32)
  export %[2]s=%[3]s

`, address, f.secret.variable, secret)
}

func walletCalls(names []string) (calls []wallet.Call) {
	for _, name := range names {
		calls = append(calls, wallet.Call(name))
	}
	return calls
}
