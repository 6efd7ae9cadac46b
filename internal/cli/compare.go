package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

type compareFlags struct {
	ReportFlags
	inquiryFlags
	full bool
}

// Compare returns the command "book compare".
func Compare(game Game) *cobra.Command {
	f := compareFlags{inquiryFlags: inquiryFlags{game: game}}
	command := &cobra.Command{
		Use:   "compare A B",
		Short: "Say whether two book folders hold the same rounds, and how their odds differ",
		Long: `Verify two book folders, match their modes by name and their rounds by id, and set their
figures side by side. A difference does not change the exit status.`,
		Example: fmt.Sprintf("  %s book compare books reweighed --html changes.html", game.Name),
		Args:    cobra.ExactArgs(2),
		RunE:    cmdline.Work(f.compare),
	}
	f.AddTo(command)
	f.addModes(command, "compare")
	command.Flags().StringVar(&f.targets, "targets", "", targetsUsage)
	command.Flags().BoolVar(&f.full, "full", false, fullUsage)
	return command
}

func (f *compareFlags) compare(command *cobra.Command, dirs []string) error {
	if err := f.Check(); err != nil {
		return err
	}
	folders, err := f.open(command, dirs...)
	if err != nil {
		return err
	}
	comparison, err := compareModes(command, folders[0], folders[1])
	if err != nil {
		return err
	}
	a, b := comparison.Books()
	covered := []string{"A is " + folders[0].covered(a) + ".", "B is " + folders[1].covered(b) + "."}
	return f.Show(command, func(w io.Writer, format string) error {
		laidOut := comparison.Report(covered, f.full || format == "html")
		return report.Write(w, format, laidOut, comparison.Summary(f.game.Kinds.JSONKey))
	})
}

func compareModes(command *cobra.Command, a, b inquiries) (stats.Comparison, error) {
	var pairs [][2]*stats.Inquiry
	for _, inquiry := range a.chosen {
		pairs = append(pairs, [2]*stats.Inquiry{&inquiry, b.find(inquiry.Files.Name)})
	}
	for _, inquiry := range b.chosen {
		if a.find(inquiry.Files.Name) == nil {
			pairs = append(pairs, [2]*stats.Inquiry{nil, &inquiry})
		}
	}
	bar := readingBar(command)
	defer bar.Close()
	comparison := stats.Comparison{Partial: len(a.chosen) < len(a.index) || len(b.chosen) < len(b.index)}
	for _, sides := range pairs {
		pair, err := stats.Compare(command.Context(), sides[0], sides[1], bar.Add)
		if err != nil {
			return stats.Comparison{}, notSound(err)
		}
		comparison.Pairs = append(comparison.Pairs, pair)
	}
	return comparison, nil
}

// find returns a chosen mode, or nil.
func (q inquiries) find(name string) *stats.Inquiry {
	i := slices.IndexFunc(q.chosen, func(inquiry stats.Inquiry) bool { return strings.EqualFold(inquiry.Files.Name, name) })
	if i < 0 {
		return nil
	}
	return &q.chosen[i]
}
