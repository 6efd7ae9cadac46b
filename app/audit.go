package app

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/stage"
)

// Audit is what the audit command was asked for.
type Audit struct {
	// Dir is the book folder, as it was typed.
	Dir string
	// Modes are those to be audited, in order.
	Modes []string
	// Baseline asks also for takes without rehearsal, to compare.
	Baseline bool
}

// Auditor measures the takes of one audit, and judges them together.
type Auditor interface {
	// Add performs a take of the round with this id, and counts it. It is called from
	// several goroutines, in no set order. An error means a round that cannot be read, and ends the audit.
	Add(mode string, id uint64, take stage.Take) error
	// Passes gives the exit status, once all are added.
	Passes() bool
	// Report writes the findings as "text", "json" or "html".
	Report(w io.Writer, format string) error
}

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
	flags.Uint64Var(&f.take, "take", 0, "added to each round's id to give its take")
	flags.Func("shard", "audit one of n even parts, as `i/n`; i runs from 1 to n, or from 0 to n-1", f.shard.Set)
	return command
}

func (g Game) audit(command *cobra.Command, dir string, f auditFlags) error {
	if g.Perform == nil && g.NewAuditor == nil {
		return g.lacks("Perform", "audit its rounds")
	}
	modes, err := cli.ReadModes(dir, f.modes)
	if err := cmp.Or(err, g.mayOwn(dir), f.Check()); err != nil {
		return err
	}
	asked := Audit{Dir: dir, Baseline: f.baseline}
	for _, mode := range modes {
		asked.Modes = append(asked.Modes, mode.Name)
	}
	auditor := g.auditor(asked)
	if err := f.run(command, modes, auditor); err != nil {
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

func (g Game) auditor(asked Audit) Auditor {
	if g.NewAuditor != nil {
		return g.NewAuditor(asked)
	}
	return &audit.Standard{Program: g.Name, Dir: asked.Dir, Modes: asked.Modes, Baseline: asked.Baseline, Perform: g.Perform}
}

func (f auditFlags) run(command *cobra.Command, modes book.Index, auditor Auditor) error {
	promised, err := f.shard.Count(modes)
	if err != nil {
		return err
	}
	bar := cmdline.NewProgress(command.ErrOrStderr(), "Performing rounds", promised)
	defer bar.Close()
	found, err := audit.Run(command.Context(), modes, f.shard, func(mode string, round book.Round) error {
		defer bar.Add(1)
		// One number for all rounds would give every round the same luck.
		return auditor.Add(mode, round.ID, stage.Take{Events: round.Events, Round: round.Text, Number: f.take + round.ID})
	})
	if err == nil && found != promised {
		return fmt.Errorf("the tables promise %d rounds, and the events files hold %d", promised, found)
	}
	return err
}
