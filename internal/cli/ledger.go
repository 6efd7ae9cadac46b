package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

// ledgerFlags say where the ledger is.
type ledgerFlags struct{ data, db string }

func (f *ledgerFlags) addFlags(command *cobra.Command, game string) {
	f.addDataFlag(command, game)
	command.Flags().StringVar(&f.db, "db", "", "keep the ledger in PostgreSQL, at this postgres:// `URL`")
}

// addDataFlag gives each game a folder of its own.
func (f *ledgerFlags) addDataFlag(command *cobra.Command, game string) {
	command.Flags().StringVar(&f.data, "data", filepath.Join(xdg.DataHome, game), "the `folder` for the SQLite ledger and caches")
}

func (f *ledgerFlags) check() error {
	if f.db != "" && !ledger.IsPostgres(f.db) {
		return errors.New("--db must start with postgres://; without it, the ledger is SQLite in the data folder")
	}
	return nil
}

func (f *ledgerFlags) location() string { return cmp.Or(f.db, filepath.Join(f.data, "ledger.db")) }

// name is for messages, which must not show a URL's password.
func (f *ledgerFlags) name() string {
	if f.db != "" {
		return "the PostgreSQL ledger"
	}
	return f.location()
}

// makeFolder makes the data folder private, because the ledger holds live seeds.
func (f *ledgerFlags) makeFolder() error { return os.MkdirAll(f.data, 0o700) }

// Ledger returns the commands that look after a game's ledger.
func Ledger(game string) *cobra.Command {
	return cmdline.Group("ledger", "Check, back up and restore the ledger",
		ledgerCheckCommand(game), ledgerBackupCommand(game), ledgerRestoreCommand(game), retireSeedsCommand(game))
}

func ledgerCheckCommand(game string) *cobra.Command {
	var f ledgerFlags
	command := &cobra.Command{
		Use:   "check",
		Short: "Prove that the money adds up, and that every round is the draw of its seeds",
		Long: `Prove that entries sum to zero, that balances equal their entries, and that each round is the
draw of its seeds and paid what its book says. It changes nothing, and servers may go on running.`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			accounts, err := ledger.Inspect(command.Context(), f.location())
			if err != nil {
				return err
			}
			defer accounts.Close()
			counts, err := prove(command.Context(), accounts)
			if err == nil {
				command.Printf("The ledger is sound: %s.\n", counts)
			}
			return err
		}),
	}
	f.addFlags(command, game)
	return command
}

// prove says what a sound ledger holds, or returns its faults.
func prove(ctx context.Context, accounts *ledger.Ledger) (counts string, err error) {
	proof, err := bookstore.Prove(ctx, accounts)
	switch {
	case err != nil:
		return "", fmt.Errorf("the ledger could not be read: %w", err)
	case proof.FaultCount > 0:
		return "", fmt.Errorf("the ledger is not sound. The first of %d faults:\n%s", proof.FaultCount, strings.Join(proof.Faults, "\n"))
	}
	return fmt.Sprintf("%d players, %d entries, %d rounds", proof.Players, proof.Entries, proof.Rounds), nil
}

func ledgerBackupCommand(game string) *cobra.Command {
	var (
		f     ledgerFlags
		out   string
		force bool
	)
	command := &cobra.Command{
		Use:   "backup --out FILE",
		Short: "Copy an SQLite ledger to one private file",
		Long: `Copy an SQLite ledger to one private file, as it stands at one moment. Servers may go on running.
For PostgreSQL use its own tools, and after any restore 'ledger retire-seeds'.`,
		Args: cobra.NoArgs,
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			err := ledger.Backup(command.Context(), f.location(), out, force)
			if errors.Is(err, ledger.ErrInTheWay) {
				return fmt.Errorf("%w; --force replaces it", err)
			} else if err != nil {
				return err
			}
			command.Printf("Wrote %s. It holds live server seeds, so guard it as you would the money.\n", out)
			return nil
		}),
	}
	f.addDataFlag(command, game)
	command.Flags().StringVar(&out, "out", "", "the `file` to write")
	command.Flags().BoolVar(&force, "force", false, "replace that file if it exists")
	cmdline.Require(command, "out")
	return command
}

func ledgerRestoreCommand(game string) *cobra.Command {
	var (
		f     ledgerFlags
		force bool
	)
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Make a backup the SQLite ledger",
		Long: `Check a backup, retire its seeds, and make it the data folder's ledger. Stop the servers first.
All that happened since the backup is lost: rounds, deposits, withdrawals, limits and exclusions.`,
		Args: cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error {
			if err := f.makeFolder(); err != nil {
				return err
			}
			var counts string
			setAside, err := ledger.Restore(command.Context(), args[0], f.location(), force, func(accounts *ledger.Ledger) (err error) {
				counts, err = prove(command.Context(), accounts)
				return err
			})
			if setAside != "" {
				command.Printf("The ledger that was there is now in %s.\n", setAside)
			}
			if errors.Is(err, ledger.ErrInTheWay) {
				return fmt.Errorf("%w; --force sets it aside, and restores the backup in its place", err)
			} else if err != nil {
				return err
			}
			command.Printf("Restored %s: %s. Every pair of seeds is retired.\n", f.location(), counts)
			command.Println("Before players return, enter again the deposits, withdrawals, limits and exclusions since the backup.")
			return nil
		}),
	}
	f.addDataFlag(command, game)
	command.Flags().BoolVar(&force, "force", false, "move a ledger that is there to a folder beside it")
	return command
}

func retireSeedsCommand(game string) *cobra.Command {
	var f ledgerFlags
	command := &cobra.Command{
		Use:   "retire-seeds",
		Short: "End every player's pair of seeds",
		Long: `End every player's pair of seeds, so that no server seed now in the ledger draws another round.
Run it after PostgreSQL is restored or fails over, before players return, and whenever seeds may have leaked.`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE: cmdline.Work(func(command *cobra.Command, _ []string) error {
			accounts, err := ledger.OpenExisting(command.Context(), f.location())
			if err != nil {
				return err
			}
			if err := errors.Join(accounts.RetireSeeds(command.Context()), accounts.Close()); err != nil {
				return err
			}
			command.Printf("Every pair of seeds in %s is retired.\n", f.name())
			return nil
		}),
	}
	f.addFlags(command, game)
	return command
}
