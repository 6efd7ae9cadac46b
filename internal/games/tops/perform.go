package tops

import (
	"io"

	"example.com/downbeat/internal/games/tops/audit"
	"example.com/downbeat/internal/games/tops/audit/paths"
	"example.com/downbeat/internal/games/tops/audit/trace"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/theatre"
	"example.com/downbeat/replay"
	"example.com/downbeat/stage"
)

// perform reads the whole round, as the two-top form has no list of events that stands alone.
func perform(take stage.Take) (stage.Performance, error) {
	round, err := script.Parse(take.Round)
	if err != nil {
		return stage.Performance{}, err
	}
	performance, err := theatre.Rehearse(theatre.NewSetup(round), take.Number)
	if err != nil {
		return stage.Performance{}, err
	}
	launch := performance.Clone()
	performed, tally := trace.Record(performance), audit.NewTally()
	var faults []string
	for _, finding := range tally.Measure(round, performed) {
		faults = append(faults, finding.String())
	}
	return stage.Performance{
		Faults: faults,
		Story:  func(w io.Writer) error { return tell(w, round, performed, tally) },
		Trace:  performed.Write,
		Plot:   func(w io.Writer, format string) error { return paths.Draw(round, performed).Write(w, format) },
		Record: func(w io.Writer) error {
			return record(w, &theatre.Performance{World: launch.Clone(), Take: performance.Take})
		},
	}, nil
}

func record(w io.Writer, performance *theatre.Performance) error {
	recorder, err := replay.Record(w, performance.World)
	if err != nil {
		return err
	}
	for !performance.State().Done {
		performance.Advance()
	}
	return recorder.Close()
}
