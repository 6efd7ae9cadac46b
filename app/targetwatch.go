package app

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/stats"
)

// targetWatch holds modes, as they are verified, to the targets in their folder's own settings, which no one round can show.
type targetWatch struct {
	books    folder
	censuses []*stats.Census
	misses   []string
}

// add returns the mode's check, with a census of its rounds added.
func (w *targetWatch) add(files book.Mode, check roundCheck) roundCheck {
	mode, named := w.books.maths.find(files.Name)
	if !named || !w.books.kept {
		return check
	}
	rows, err := files.ReadTable()
	if err != nil {
		return check // verifying reports it
	}
	census, err := stats.NewCensus(stats.Inquiry{Files: files, Targets: standingTargets(mode.Design)})
	if err != nil {
		w.misses = append(w.misses, err.Error())
		return check
	}
	w.censuses = append(w.censuses, census)
	count := census.Start(rows)
	return func(round book.Round) error {
		count(round)
		if check == nil {
			return nil
		}
		return check(round)
	}
}

// warn is for modes that have proved sound. It is no refusal: another
// tool may have moved the weights, and a page states the books' own odds.
func (w *targetWatch) warn(command *cobra.Command) {
	for _, census := range w.censuses {
		w.misses = append(w.misses, census.Mode(true).Misses()...)
	}
	if w.misses != nil {
		const message = "warning: the weights in %s are not those of its settings, which would generate other books:\n%s\n"
		command.PrintErrf(message, w.books.dir, strings.Join(w.misses, "\n"))
	}
}
