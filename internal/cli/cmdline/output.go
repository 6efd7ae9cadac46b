package cmdline

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"example.com/downbeat/internal/support/atomicfile"
)

// Progress is a bar on standard error. It is only a courtesy, so it cannot fail.
type Progress struct{ bar *progressbar.ProgressBar }

// UnknownRounds asks for a count with no bar, which only a terminal shows.
const UnknownRounds = -1

// NewProgress shows an empty bar.
func NewProgress(stderr io.Writer, doing string, rounds int) Progress {
	redraw := 5 * time.Second // seldom, in a log
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		redraw = 100 * time.Millisecond
	} else if rounds == UnknownRounds {
		stderr = io.Discard
	}
	return Progress{progressbar.NewOptions(cmp.Or(rounds, 1),
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetDescription(doing), progressbar.OptionThrottle(redraw),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionShowCount(), progressbar.OptionSetWidth(24),
		progressbar.OptionSetSpinnerChangeInterval(0))}
}

// Add may be called from several goroutines.
func (p Progress) Add(rounds int) { _ = p.bar.Add(rounds) }

// Close wipes the bar, so that what follows starts on a clean line.
func (p Progress) Close() { _ = p.bar.Clear() }

// PrintJSON writes a result, indented.
func PrintJSON(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// Save writes a file whole or not at all, unless no path was asked for.
func Save(name string, write func(io.Writer) error) error {
	if name == "" {
		return nil
	}
	return atomicfile.Replace(name, write)
}
