package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/approval"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

type statsFlags struct {
	ReportFlags
	inquiryFlags
	approval     string
	strict, full bool
}

const fullUsage = "print each mode's own tables, however many modes there are"

// Stats returns the command "book stats".
func Stats(game Game) *cobra.Command {
	f := statsFlags{inquiryFlags: inquiryFlags{game: game}}
	command := &cobra.Command{
		Use:   "stats DIR",
		Short: "Say whether any book can be submitted, and give its RTP, volatility and odds",
		Args:  cobra.ExactArgs(1),
		RunE:  cmdline.Work(func(command *cobra.Command, args []string) error { return f.stats(command, args[0]) }),
	}
	f.AddTo(command)
	f.addModes(command, "describe")
	flags := command.Flags()
	flags.StringVar(&f.approval, "approval", "", "a `file` of approval rules, as \"book approval\" prints")
	flags.StringVar(&f.targets, "targets", "", targetsUsage)
	flags.BoolVar(&f.full, "full", false, fullUsage)
	flags.BoolVar(&f.strict, "strict", false, "exit with 1 if the files are not sound, or a rule blocks submission")
	return command
}

func (f statsFlags) stats(command *cobra.Command, dir string) error {
	rules, err := approval.Read(f.approval)
	if err := cmp.Or(err, f.Check()); err != nil {
		return err
	}
	folder, err := f.openOne(command, dir)
	if err != nil {
		return err
	}
	verdict, described, err := folder.judge(command, rules)
	if err != nil {
		return err
	}
	err = f.Show(command, func(w io.Writer, format string) error {
		layout := stats.Layout{Full: f.full || format == "html", Targets: f.full || f.targets != ""}
		return report.Write(w, format, described.Report(verdict, layout), described.Summary(verdict, f.game.Kinds.JSONKey))
	})
	if err == nil && f.strict && verdict.Blocked() {
		return fmt.Errorf("%s is blocked from submission", dir)
	}
	return err
}

// judge reads each events file once, for the verdict and the figures together.
func (q inquiries) judge(command *cobra.Command, rules approval.Rules) (approval.Verdict, stats.Book, error) {
	bar := readingBar(command)
	defer bar.Close()
	checks, censuses := map[book.Mode]func(book.Round) error{}, map[book.Mode]*stats.Census{}
	folder := approval.Folder{
		Dir: q.dir, Index: q.index, Progress: bar.Add,
		CheckOf: func(files book.Mode) func(book.Round) error { return checks[files] },
		Watch:   func(files book.Mode, rows []book.Row) func(book.Round) { return censuses[files].Start(rows) },
	}
	for _, inquiry := range q.chosen {
		census, err := stats.NewCensus(inquiry)
		if err != nil {
			return approval.Verdict{}, nil, err
		}
		folder.Chosen, checks[inquiry.Files], censuses[inquiry.Files] = append(folder.Chosen, inquiry.Files), inquiry.Check, census
	}
	verdict, err := rules.Judge(command.Context(), folder)
	if err != nil {
		return verdict, nil, fmt.Errorf("%s is not sound, and is blocked from submission: %w", q.dir, err)
	}
	var described stats.Book
	for _, files := range folder.Chosen {
		described = append(described, censuses[files].Mode(verdict.Sound(files)))
	}
	described.HoldToRisk(verdict.Summary())
	return verdict, described, nil
}
