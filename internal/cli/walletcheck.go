package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/check"
)

const mostStakeMicros = 1_000_000_000_000

type walletCheckFlags struct {
	plan    check.Plan
	secret  secretFlag
	timeout time.Duration
	json    bool
}

func walletCheckCommand(game string) *cobra.Command {
	var f walletCheckFlags
	command := &cobra.Command{
		Use:   "check URL",
		Short: "Run the protocol's hard cases against a test wallet, and explain each failure",
		Long: `Send a wallet forgeries, repeats, races and rollbacks, and see what each one moves. Use a test wallet, and a
player whom nobody else is using and who can afford ten stakes. The balance is put back after each case.`,
		Example: "  wallet check https://test.example.com/downbeat --player tester-1 --currency USD",
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE:    cmdline.Work(func(command *cobra.Command, args []string) error { return f.run(command, args[0]) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.plan.Player, "player", "downbeat-check", "the playerID to send")
	flags.StringVar(&f.plan.Currency, "currency", "EUR", "that player's currency")
	flags.StringVar(&f.plan.Game, "game", game, "the gameID to send")
	flags.Int64Var(&f.plan.StakeMicros, "stake", 100_000, "the usual debit, in `millionths`")
	flags.BoolVar(&f.plan.WholeBalance, "whole-balance", false, "let three cases stake the whole balance, however large")
	f.secret.addTo(command)
	flags.DurationVar(&f.timeout, "timeout", 5*time.Second, "the longest to wait for each answer")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	return command
}

func (f walletCheckFlags) check() error {
	switch {
	case f.plan.Player == "" || f.plan.Currency == "" || f.plan.Game == "":
		return errors.New("--player, --currency and --game may not be empty")
	case f.plan.StakeMicros < 1 || f.plan.StakeMicros > mostStakeMicros:
		return fmt.Errorf("--stake must be from 1 to %d millionths", int64(mostStakeMicros))
	}
	return nil
}

func (f walletCheckFlags) run(command *cobra.Command, url string) (err error) {
	plan := f.plan
	plan.Client, err = wallet.New(url, func() []string { return []string{plan.Secret} }, f.timeout)
	if err != nil {
		return cmdline.Misuse(err)
	}
	defer plan.Client.Close()
	plan.Secret, err = f.secret.read(command)
	if err != nil {
		return err
	}
	report, err := check.Run(command.Context(), plan)
	if err != nil {
		return err
	}
	if f.json {
		err = cmdline.PrintJSON(command.OutOrStdout(), report)
	} else {
		err = report.WriteText(command.OutOrStdout())
	}
	if err == nil && !report.Passed {
		return errors.New("the wallet failed the check")
	}
	return err
}
