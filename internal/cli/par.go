package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/cli/cmdline"
)

type parFlags struct {
	inquiryFlags
	out string
}

// PAR returns the command "book par".
func PAR(game Game) *cobra.Command {
	f := parFlags{inquiryFlags: inquiryFlags{game: game}}
	command := &cobra.Command{
		Use:   "par DIR",
		Short: "Write any book's PAR sheet, as CSV for a spreadsheet",
		Long: `Write a PAR sheet (probability and accounting report): each mode's figures, and the rounds,
weight, chance and RTP of every payout, range, kind of win, band and group.`,
		Example: fmt.Sprintf("  %s book par books --out par.csv", game.Name),
		Args:    cobra.ExactArgs(1),
		RunE:    cmdline.Work(func(command *cobra.Command, args []string) error { return f.par(command, args[0]) }),
	}
	f.addModes(command, "describe")
	command.Flags().StringVar(&f.targets, "targets", "", targetsUsage)
	command.Flags().StringVar(&f.out, "out", "", "the `file` to write, in place of standard output")
	return command
}

func (f parFlags) par(command *cobra.Command, dir string) error {
	folder, err := f.openOne(command, dir)
	if err != nil {
		return err
	}
	if err := folder.checkOut(f.out); err != nil {
		return err
	}
	described, err := folder.read(command)
	if err != nil {
		return err
	}
	covered := folder.covered(described)
	write := func(w io.Writer) error { return described.WritePAR(w, "Covers "+covered) }
	if f.out == "" {
		return write(command.OutOrStdout())
	}
	if err := cmdline.Save(f.out, write); err != nil {
		return err
	}
	command.Printf("Wrote %s, for %s.\n", f.out, covered)
	return nil
}

// checkOut fails before the work, if a sheet has nowhere to go. A table is a CSV file too, and easily named by mistake.
func (q inquiries) checkOut(path string) error {
	if existing, err := os.Stat(path); err == nil {
		for _, mode := range q.index {
			if table, err := os.Stat(mode.TablePath); err == nil && os.SameFile(existing, table) {
				return fmt.Errorf("%s is the table of mode %s, and is not to be replaced by a PAR sheet", path, mode.Name)
			}
		}
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}
