package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/stage"
)

// takesPerMode keeps the modes' take numbers apart.
const takesPerMode = 1_000_000_000

type auditFlags struct {
	cli.ReportFlags
	modes    []string
	shard    audit.Shard
	take     uint64
	baseline bool
}

func (g Game) auditCommand() *cobra.Command {
	var f auditFlags
	command := &cobra.Command{
		Use:   "audit DIR",
		Short: "Perform every round of a book, and measure how it looks",
		Example: fmt.Sprintf("  %[1]s audit books\n"+
			"  %[1]s audit books --shard 1/100 --baseline --html audit.html", g.Name),
		Args: cobra.ExactArgs(1),
		RunE: cmdline.Work(func(command *cobra.Command, args []string) error { return g.audit(command, args[0], f) }),
	}
	flags := command.Flags()
	f.AddTo(command)
	flags.BoolVar(&f.baseline, "baseline", false, "also measure takes without rehearsal")
	flags.StringSliceVar(&f.modes, "mode", nil, "audit only this mode; may be repeated")
	flags.Uint64Var(&f.take, "take", 0, "added to every take's number, to try other takes")
	flags.Func("shard", "audit one of n even parts, as `i/n`; i runs from 1 to n, or from 0 to n-1", f.shard.Set)
	return command
}

func (g Game) audit(command *cobra.Command, dir string, f auditFlags) error {
	if g.Perform == nil && g.NewAuditor == nil {
		return g.lacks("Perform", "audit its rounds")
	}
	books, err := g.openToPerform(dir)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	modes, err := cli.ChooseModes(slices.Clone(books.modes), f.modes)
	if err != nil {
		return err
	}
	auditor, err := g.runAudit(command, books, modes, f)
	if err != nil && command.Context().Err() == nil {
		refusal := func(w io.Writer, format string) error { return audit.Scope{Dir: dir}.Refusal(w, format, err) }
		return errors.Join(err, f.Show(command, refusal))
	} else if err != nil {
		return err
	}
	if err := f.Show(command, auditor.Report); err != nil {
		return err
	}
	if !auditor.Passes() {
		return fmt.Errorf("%s falls short", dir)
	}
	return nil
}

// runAudit verifies the modes first, in full, since a round can be acted out well and still be the wrong round.
func (g Game) runAudit(command *cobra.Command, books folder, modes book.Index, f auditFlags) (Auditor, error) {
	checked, err := books.verify(command, modes, books.keptCheckOf)
	if err != nil {
		return nil, err
	}
	asked, promised := Audit{Dir: books.dir, Baseline: f.baseline}, 0
	for _, mode := range checked {
		if size := f.shard.Size(mode.rounds); size > 0 {
			asked.Modes, promised = append(asked.Modes, mode.Name), promised+size
		}
	}
	if promised == 0 {
		return nil, fmt.Errorf("shard %v holds none of the %d rounds, as no mode has enough for so many shards", f.shard, roundsOf(checked))
	}
	var parts []string
	if len(asked.Modes) < len(books.modes) {
		parts = append(parts, fmt.Sprintf("%d of %d modes", len(asked.Modes), len(books.modes)))
	}
	if promised < roundsOf(checked) {
		parts = append(parts, fmt.Sprintf("shard %v, with %d of %d rounds", f.shard, promised, roundsOf(checked)))
	}
	asked.Sample = strings.Join(parts, "; ")
	if asked.Sample != "" && g.NewAuditor != nil { // whose report may not say so
		command.PrintErrf("note: this audit is of a sample: %s\n", asked.Sample)
	}
	auditor := g.auditor(asked)
	return auditor, g.addRounds(command, books, modes, auditor, f, promised)
}

func (g Game) addRounds(command *cobra.Command, books folder, modes book.Index, auditor Auditor, f auditFlags, promised int) error {
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Performing rounds", promised)
	defer bar.Close()
	return audit.Run(command.Context(), modes, f.shard, func(mode book.Mode, round book.Round, chance float64) error {
		defer bar.Add(1)
		// One number for all would give every round the same luck, and rounds of two modes may share an id.
		number := f.take + round.ID
		if g.NewAuditor == nil {
			number += uint64(slices.Index(books.modes, mode)) * takesPerMode
		}
		return auditor.Add(Case{
			ID: round.ID, Payout: round.Payout, Chance: chance,
			Take: stage.Take{Events: round.Events, Mode: mode.Name, Rules: books.rules(), Number: number, Round: round.Text},
		})
	})
}
