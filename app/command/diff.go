package command

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"

	"example.com/downbeat/internal/engine/inspect"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// compared is one side of "replay diff".
type compared struct {
	*recording.File
	raw bytes.Buffer
}

func (known simulations) defineDiff(flags *flag.FlagSet) Action {
	asJSON := flags.Bool("json", false, "print JSON in place of text")
	all := flags.Bool("all", false, "print each difference, on a line of its own")
	return printably(func(paths []string, stdout, stderr io.Writer) (err error) {
		var a, b compared
		for i, side := range []*compared{&a, &b} {
			if side.File, err = recording.TeeFile(paths[i], &side.raw, recording.Replay, recording.Save); err != nil {
				return err
			}
			warnOfCut(stderr, paths[i], side.Complete, side.Last)
		}
		d, err := known.diff(&a, &b, stderr)
		switch {
		case err != nil:
			return err
		case *asJSON:
			err = inspect.DivergenceJSON(stdout, d)
		case d == nil:
			_, err = fmt.Fprintf(stdout, "The two runs are the same, up to tick %d.\n", min(a.Last, b.Last))
		default:
			err = printDivergence(stdout, d, *all)
		}
		if d == nil || err != nil {
			return err
		}
		if a.Kind != b.Kind {
			return errors.New("the files differ")
		}
		return fmt.Errorf("the %ss differ", a.Kind.Noun)
	})
}

// diff runs two replays again if it can, and otherwise compares what the files hold.
func (known simulations) diff(a, b *compared, stderr io.Writer) (*sim.Divergence, error) {
	var notes []string
	if a.Kind == recording.Replay && b.Kind == recording.Replay {
		d, err := known.rerun(a, b)
		if err == nil {
			return d, nil
		}
		notes = append(notes, "this program cannot run them, so it compares what is stored ("+err.Error()+")")
	}
	d, err := inspect.Diff(a.File, b.File)
	if err != nil {
		return nil, err
	}
	if !a.IsDescribed() || !b.IsDescribed() {
		notes = append(notes, "a replay of format 1 does not describe its types, so bytes are shown in place of fields")
	}
	if d != nil && len(d.Differences) == inspect.MostDifferences {
		notes = append(notes, fmt.Sprintf("only the first %d differences were looked for", inspect.MostDifferences))
	}
	for _, note := range notes {
		fmt.Fprintln(stderr, "note:", inspect.Printable(note))
	}
	return d, nil
}

func (known simulations) rerun(a, b *compared) (*sim.Divergence, error) {
	game, err := known.gameOf(a.Label.Game)
	if err != nil {
		return nil, err
	}
	replayA, errA := replay.Read(&a.raw)
	replayB, errB := replay.Read(&b.raw)
	if err := cmp.Or(errA, errB); err != nil {
		return nil, err
	}
	return game.diff(replayA, replayB)
}

func printDivergence(to io.Writer, d *sim.Divergence, all bool) error {
	_, err := fmt.Fprintln(to, inspect.Printable(d.Error()))
	for i := 0; all && err == nil && i < len(d.Differences); i++ {
		_, err = fmt.Fprintln(to, " ", inspect.Printable(d.Differences[i].String()))
	}
	return err
}
