package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/downbeat/internal/analysis/report"
	"example.com/downbeat/internal/support/atomicfile"
)

// progress is a bar on standard error. It is only a courtesy, so it cannot fail.
type progress struct{ bar *progressbar.ProgressBar }

// unknownRounds asks for a count with no bar, which only a terminal shows.
const unknownRounds = -1

func newProgress(command *cobra.Command, doing string, rounds int) progress {
	stderr, redraw := command.ErrOrStderr(), 5*time.Second // seldom, in a log
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		redraw = 100 * time.Millisecond
	} else if rounds == unknownRounds {
		stderr = io.Discard
	}
	return progress{progressbar.NewOptions(cmp.Or(rounds, 1),
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetDescription(doing), progressbar.OptionThrottle(redraw),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(), progressbar.OptionSetWidth(24),
		progressbar.OptionSetSpinnerChangeInterval(0))}
}

func (p progress) add(rounds int) { _ = p.bar.Add(rounds) }

// close wipes the bar, so that what follows starts on a clean line.
func (p progress) close() { _ = p.bar.Clear() }

// reportFlags choose the forms in which a command shows its findings.
type reportFlags struct {
	json bool
	html string
}

func (f *reportFlags) addFlags(command *cobra.Command) {
	command.Flags().BoolVar(&f.json, "json", false, "print JSON in place of tables")
	command.Flags().StringVar(&f.html, "html", "", "also write a report with plots to this `file`")
}

// check fails now, and not after minutes of work, if the page has nowhere to go.
func (f reportFlags) check() error {
	_, err := os.Stat(filepath.Dir(f.html))
	return err
}

func (f reportFlags) show(command *cobra.Command, findings report.Report, summary any) error {
	if f.json {
		return errors.Join(printJSON(command, summary), save(f.html, findings.WriteHTML))
	}
	return errors.Join(findings.WriteText(command.OutOrStdout()), save(f.html, findings.WriteHTML))
}

func printJSON(command *cobra.Command, result any) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// save writes a file whole or not at all, unless no path was asked for.
func save(name string, write func(io.Writer) error) error {
	if name == "" {
		return nil
	}
	return atomicfile.Replace(name, write)
}
