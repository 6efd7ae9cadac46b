package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/audit"
)

type auditFlags struct {
	audit.Options
	reportFlags
	modes []string
}

func auditCommand() *cobra.Command {
	var f auditFlags
	command := &cobra.Command{
		Use:   "audit DIR",
		Short: "Perform every round of a book, and measure how it looks",
		Example: `  downbeat audit books
  downbeat audit books --shard 1/100 --baseline --html audit.html`,
		Args: cobra.ExactArgs(1),
		RunE: work(func(command *cobra.Command, args []string) error { return f.audit(command, args[0]) }),
	}
	flags := command.Flags()
	f.addFlags(command)
	flags.BoolVar(&f.Baseline, "baseline", false, "also measure takes without rehearsal, and without the planner")
	flags.StringSliceVar(&f.modes, "mode", nil, "audit only this mode; may be repeated")
	flags.Uint64Var(&f.Take, "take", 0, "added to each round's id to give its take")
	flags.Func("shard", "audit one of n even parts, as `i/n`; i runs from 1 to n, or from 0 to n-1", func(text string) error {
		index, count, _ := strings.Cut(text, "/")
		var indexErr, countErr error
		f.Shard.Index, indexErr = strconv.Atoi(index)
		f.Shard.Count, countErr = strconv.Atoi(count)
		if indexErr != nil || countErr != nil || f.Shard.Count < 1 || f.Shard.Index < 0 || f.Shard.Index > f.Shard.Count {
			return errors.New("a shard is i/n with i at most n, such as 3/8")
		}
		return nil
	})
	return command
}

func (f auditFlags) audit(command *cobra.Command, dir string) error {
	modes, err := readModes(dir, f.modes)
	if err := cmp.Or(err, f.check()); err != nil {
		return err
	}
	result, err := f.run(command, modes)
	if err != nil {
		return err
	}
	if err := f.show(command, result.Report(dir), result.Summary(dir)); err != nil {
		return err
	}
	if !result.Passes() {
		return fmt.Errorf("%s falls short", dir)
	}
	return nil
}

func (f auditFlags) run(command *cobra.Command, modes book.Index) (*audit.Result, error) {
	rounds := 0
	for _, mode := range modes {
		rows, err := mode.ReadTable()
		if err != nil {
			return nil, err
		}
		rounds += f.Shard.Size(len(rows))
	}
	bar := newProgress(command, "Performing rounds", rounds)
	defer bar.close()
	f.Progress = func() { bar.add(1) }
	result, err := audit.Run(command.Context(), modes, f.Options)
	if err == nil && result.Totals[audit.Rehearsed].Rounds != rounds {
		err = fmt.Errorf("the tables promise %d rounds, and the events files hold %d", rounds, result.Totals[audit.Rehearsed].Rounds)
	}
	return result, err
}
