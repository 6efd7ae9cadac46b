package stage

import (
	"fmt"
	"io"
	"strconv"

	"example.com/downbeat/internal/engine/statejson"
	"example.com/downbeat/sim"
)

// trace writes a header, a line for each tick, and a closing line. docs/formats.md
// describes them, and web/src/shell/stage reads them.
func (r *rehearsed[Setup, State, Input, Pulse]) trace(w io.Writer) error {
	lines := statejson.NewWriter(w)
	take := strconv.FormatUint(r.start.Seed(), 10) // as text, since a page's numbers have 53 bits
	if err := lines.Line("version", 1, "game", r.Game.Name, "take", take, "setup", r.start.Setup()); err != nil {
		return err
	}
	var result review[Setup, State, Pulse]
	var err error
	if r.unseen != nil && r.unseen.traceTick != nil {
		result, err = r.showUnseen(w)
	} else {
		result, err = r.traceTicks(lines)
	}
	if err != nil {
		return err
	}

	var cuts []int
	for _, cut := range r.take.Cuts {
		if cut.Tick <= result.ticks {
			cuts = append(cuts, cut.Tick)
		}
	}
	members := []any{"fingerprint", result.fingerprint.String(), "retakes", r.take.Retakes, "cuts", cuts, "measures", result.measures}
	if result.fault != "" {
		members = append(members, "fault", result.fault)
	}
	return lines.Line(members...)
}

// traceTicks plays the take through, and writes a line for each tick until one cannot be written.
func (r *rehearsed[Setup, State, Input, Pulse]) traceTicks(lines *statejson.Writer) (result review[Setup, State, Pulse], err error) {
	result = r.playThrough(func(world *sim.World[Setup, State, Input, Pulse], pulses []Pulse) {
		if err == nil {
			err = r.traceTick(lines, world.Tick(), world.State(), pulses)
		}
	})
	return result, err
}

func (r *rehearsed[Setup, State, Input, Pulse]) traceTick(lines *statejson.Writer, tick int, state *State, pulses []Pulse) error {
	members := []any{"tick", tick, "state", r.view(state)}
	if len(pulses) > 0 {
		members = append(members, "pulses", pulses, "marks", r.labels(pulses))
	}
	if err := lines.Line(members...); err != nil {
		return fmt.Errorf("at tick %d it cannot be traced: %w", tick, err)
	}
	return nil
}

func (r *rehearsed[Setup, State, Input, Pulse]) view(state *State) any {
	if r.View == nil {
		return state
	}
	return r.View(state)
}
