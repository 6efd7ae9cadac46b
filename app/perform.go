package app

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/analysis/audit"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/cli"
	"example.com/downbeat/internal/cli/cmdline"
	"example.com/downbeat/stage"
)

type performFlags struct {
	roundFlags
	trace, plot, record string
	take                uint64
}

func (g Game) performCommand() *cobra.Command {
	var f performFlags
	command := &cobra.Command{
		Use:   "perform (FILE [--id N] | DIR --mode NAME --id N)",
		Short: "Act out one round, and tell its story",
		Example: fmt.Sprintf("  %[1]s perform round.json\n"+
			"  %[1]s perform books --mode NAME --id 7 --take 12 --trace round.jsonl", g.Name),
		Args:    cobra.ExactArgs(1),
		PreRunE: func(command *cobra.Command, args []string) error { return f.check(command, args[0]) },
		RunE:    cmdline.Work(func(command *cobra.Command, args []string) error { return g.perform(command, args[0], f) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.mode, "mode", "", "the round's mode, in a book folder")
	flags.Uint64Var(&f.id, "id", 0, "the round's id, in a book folder or a file of many rounds")
	flags.Uint64Var(&f.take, "take", 0, "the take to perform; without it, a new one each time")
	flags.StringVar(&f.trace, "trace", "", "write every tick to this `file`, as JSON lines")
	flags.StringVar(&f.plot, "plot", "", "draw the take to this .svg or .png `file`")
	flags.StringVar(&f.record, "record", "", "write a replay of the take to this `file`")
	return command
}

func (f *performFlags) check(command *cobra.Command, path string) error {
	if !command.Flags().Changed("take") {
		f.take = uint64(time.Now().UnixMicro()) % 1e9 // short enough to type again
	}
	if f.plot != "" && f.plotFormat() != "svg" && f.plotFormat() != "png" {
		return errors.New("--plot must name a .svg or a .png file")
	}
	f.byID = command.Flags().Changed("id")
	inBook := f.mode != ""
	if info, err := os.Stat(path); err == nil && info.IsDir() != inBook || inBook && !f.byID {
		return errors.New("give either a round's file, or a book folder with --mode and --id")
	}
	return nil
}

func (f performFlags) plotFormat() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(f.plot), "."))
}

func (g Game) perform(command *cobra.Command, path string, f performFlags) error {
	if g.Perform == nil {
		return g.lacks("Perform", "act out a round")
	}
	take, where, err := g.takeToPerform(command, path, f.roundFlags)
	if err != nil {
		return err
	}
	take.Events, take.Number = eventsOf(take.Round), f.take
	performance, err := g.Perform(take)
	if err != nil {
		return fmt.Errorf("%s: %w", where, err)
	}
	switch {
	case f.trace != "" && performance.Trace == nil:
		return g.lacks("Performance.Trace", "write --trace")
	case f.plot != "" && performance.Plot == nil:
		return g.lacks("Performance.Plot", "draw --plot")
	case f.record != "" && performance.Record == nil:
		return g.lacks("Performance.Record", "write --record")
	}
	plot := func(w io.Writer) error { return performance.Plot(w, f.plotFormat()) }
	err = errors.Join(cmdline.Save(f.trace, performance.Trace), cmdline.Save(f.plot, plot), cmdline.Save(f.record, performance.Record))
	if err != nil {
		return err
	}
	return tell(command.OutOrStdout(), performance, f.take)
}

// takeToPerform returns a round with its mode and rules, and its place for error messages.
// A round in a file has the default settings' rules and first mode.
func (g Game) takeToPerform(command *cobra.Command, path string, f roundFlags) (take stage.Take, where string, err error) {
	if f.mode != "" {
		return g.takeFromBook(command, path, f)
	}
	take.Rules = folder{}.rules()
	if g.Load != nil {
		maths, err := g.loadFile("")
		if err != nil {
			return take, "", err
		}
		take.Mode, take.Rules = maths.Modes[0].Design.Name, maths.rulesJSON
	}
	take.Round, where, err = f.read(path)
	return take, where, err
}

// takeFromBook only warns of a round that breaks the rules, as performing it is a way to see what is wrong.
func (g Game) takeFromBook(command *cobra.Command, dir string, f roundFlags) (take stage.Take, where string, err error) {
	books, err := g.openToPerform(dir)
	if err != nil {
		return take, "", err
	}
	mode, err := books.modes.Find(f.mode)
	if err != nil {
		return take, "", err
	}
	round, err := cli.ReadRound(command.Context(), mode, f.id)
	if err != nil {
		return take, "", err
	}
	where = fmt.Sprintf("%s line %d", mode.EventsPath, round.Line)
	if check := books.keptCheckOf(mode); check != nil {
		if err := check(round); err != nil {
			command.PrintErrf("warning: this round does not follow the folder's settings: %s: %v\n", where, err)
		}
	}
	return stage.Take{Mode: mode.Name, Rules: books.rules(), Round: round.Text}, where, nil
}

// tell prints a take's story, its measures and its faults.
func tell(w io.Writer, performance stage.Performance, take uint64) error {
	if performance.Story == nil {
		fmt.Fprintln(w, "Take", take)
	} else if err := performance.Story(w); err != nil {
		return err
	}
	var measures report.Section
	for _, name := range slices.Sorted(maps.Keys(performance.Measures)) {
		measures.Rows = append(measures.Rows, report.Row{Cells: []string{name, report.Number(performance.Measures[name])}})
	}
	return report.Report{Sections: []report.Section{measures, {Notes: complaints(performance.Faults)}}}.WriteText(w)
}

func complaints(faults []string) (notes []string) {
	for _, fault := range faults {
		notes = append(notes, audit.Complaint(fault))
	}
	return notes
}
