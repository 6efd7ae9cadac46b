// Package cli holds the commands that know no game, and the flags that they
// share with package app's: flags in, one call, words out.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/analysis/stats"
	"example.com/downbeat/internal/cli/cmdline"
)

// ReportFlags choose the forms in which a command shows its findings.
type ReportFlags struct {
	json bool
	html string
}

// AddTo declares the flags.
func (f *ReportFlags) AddTo(command *cobra.Command) {
	command.Flags().BoolVar(&f.json, "json", false, "print JSON in place of tables")
	command.Flags().StringVar(&f.html, "html", "", "also write a report with plots to this `file`")
}

// Check fails now, and not after minutes of work, if the page has nowhere to go.
func (f ReportFlags) Check() error {
	_, err := os.Stat(filepath.Dir(f.html))
	return err
}

// Show has write give the findings in each format that was asked for.
func (f ReportFlags) Show(command *cobra.Command, write func(w io.Writer, format string) error) error {
	format := "text"
	if f.json {
		format = "json"
	}
	printErr := write(command.OutOrStdout(), format)
	return errors.Join(printErr, cmdline.Save(f.html, func(w io.Writer) error { return write(w, "html") }))
}

// FolderFlags say where a command writes its books.
type FolderFlags struct {
	Out   string
	Force bool
}

// AddTo declares the flags.
func (f *FolderFlags) AddTo(command *cobra.Command) {
	command.Flags().StringVar(&f.Out, "out", "", "the `folder` to write")
	command.Flags().BoolVar(&f.Force, "force", false, "replace books that are already in the folder")
	cmdline.Require(command, "out")
}

// Conclude takes the result of writing the folder. If all is well it reads back
// what was written, and warns of any round that dominates its mode.
func (f FolderFlags) Conclude(command *cobra.Command, written error) error {
	if written != nil {
		return explainWriting(written)
	}
	modes, err := book.ReadIndex(f.Out)
	if err != nil {
		return err
	}
	described, err := stats.Describe(modes)
	if err != nil {
		return err
	}
	for _, mode := range described {
		warnOfDominance(command, mode.Name, mode.Stats)
	}
	overview := report.Report{Title: "Wrote " + f.Out, Sections: []report.Section{described.Overview()}}
	return overview.WriteText(command.OutOrStdout())
}

func explainWriting(err error) error {
	if errors.Is(err, book.ErrExists) {
		return fmt.Errorf("%w; add --force to replace them", err)
	}
	return err
}

func warnOfDominance(command *cobra.Command, mode string, described book.Stats) {
	const dominant = 0.01
	if described.HeaviestChance >= dominant {
		command.PrintErrf("warning: in %s one round is dominant, with %.2f%% of the weight\n", mode, 100*described.HeaviestChance)
	}
}
