package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"example.com/downbeat/internal/ledger"
	"example.com/downbeat/internal/shelf"
)

// ledgerFlags say where the ledger is.
type ledgerFlags struct{ data, db string }

func (f *ledgerFlags) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&f.data, "data", filepath.Join(xdg.DataHome, "downbeat"), "the `folder` for the SQLite ledger and caches")
	command.Flags().StringVar(&f.db, "db", "", "keep the ledger in PostgreSQL, at this postgres:// `URL`")
}

func (f ledgerFlags) check() error {
	if f.db != "" && !ledger.IsPostgres(f.db) {
		return errors.New("--db must start with postgres://; without it, the ledger is SQLite in the data folder")
	}
	return nil
}

func (f ledgerFlags) location() string { return cmp.Or(f.db, filepath.Join(f.data, "ledger.db")) }

func ledgerCheckCommand() *cobra.Command {
	var f ledgerFlags
	command := &cobra.Command{
		Use:   "check",
		Short: "Prove that no money was lost or made, and that every round was fairly drawn",
		Long: `Prove that entries sum to zero, that balances equal their entries, and that each round is the
draw of its seeds and paid what its book says. Servers may go on running.`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE: work(func(command *cobra.Command, _ []string) error {
			accounts, err := ledger.OpenExisting(command.Context(), f.location())
			if err != nil {
				return err
			}
			defer accounts.Close()
			proof, err := shelf.Prove(command.Context(), accounts)
			switch {
			case err != nil:
				return err
			case proof.FaultCount > 0:
				return fmt.Errorf("the ledger is not sound. The first of %d faults:\n%s", proof.FaultCount, strings.Join(proof.Faults, "\n"))
			}
			command.Printf("The ledger is sound: %d players, %d entries, %d rounds.\n", proof.Players, proof.Entries, proof.Rounds)
			return nil
		}),
	}
	f.addFlags(command)
	return command
}
