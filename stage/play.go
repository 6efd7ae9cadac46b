package stage

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"strings"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// longestTicks ends a take that never finishes, while its trace still fits a page's memory.
const longestTicks = 300 * sim.TicksPerSecond

// Play says how a simulation acts out any round. Game and Direct are required.
type Play[Setup, State any, Input, Pulse comparable] struct {
	// Game is run with one seat, and with the take's number as its seed.
	Game sim.Game[Setup, State, Input, Pulse]
	// Direct reads a round's events. It returns the setup, and a director whose
	// Judge calls a fault for any ending but the round's. A director with no Cut
	// gets one try, which suits a game that is steered by its setup. Its Seed is
	// drawn from the take's number, and its MaxTicks is five minutes', unless set.
	Direct func(events []byte, take uint64) (Setup, rehearse.Director[State, Input, Pulse], error)
	// Measure adds figures to "seconds" and "retakes", from a take's last state and all of its pulses.
	Measure func(last *State, pulses []Pulse) map[string]float64
	// View returns what a trace holds of a state. Without it, that is the state's exported fields.
	View func(*State) any
}

// Perform rehearses a take, and then plays it afresh before the judge, as a page would show it.
func (p Play[Setup, State, Input, Pulse]) Perform(take Take) (Performance, error) {
	r, err := p.rehearse(take)
	if err != nil {
		return Performance{}, err
	}
	world, last := r.start.Clone(), rehearse.Continue
	var pulses []Pulse
	for ofTick, verdict := range r.ticks(world) {
		pulses, last = append(pulses, ofTick...), verdict
	}
	performance := Performance{
		Measures: map[string]float64{"seconds": seconds(world.Tick()), "retakes": float64(r.take.Retakes)},
		Story:    r.tell, Trace: r.trace, Record: r.record,
	}
	if fault := r.faultAt(world, last); fault != "" {
		performance.Faults = []string{fault}
	}
	if p.Measure != nil {
		maps.Copy(performance.Measures, p.Measure(world.State(), pulses))
	}
	return performance, nil
}

// rehearsed is a take that is ready to be played, any number of times.
type rehearsed[Setup, State any, Input, Pulse comparable] struct {
	Play[Setup, State, Input, Pulse]
	director rehearse.Director[State, Input, Pulse]
	start    *sim.World[Setup, State, Input, Pulse]
	take     rehearse.Take
}

func (p Play[Setup, State, Input, Pulse]) rehearse(take Take) (*rehearsed[Setup, State, Input, Pulse], error) {
	if take.Events == nil {
		return nil, errors.New(`a round needs a list of "events"`)
	}
	if p.Direct == nil {
		return nil, errors.New("the play has no Direct")
	}
	setup, director, err := p.Direct(take.Events, take.Number)
	if err != nil {
		return nil, err
	}
	if director.Judge == nil {
		return nil, errors.New("the director has no Judge")
	}
	director.Seed = cmp.Or(director.Seed, ^take.Number)
	director.MaxTicks = cmp.Or(director.MaxTicks, longestTicks)
	r := &rehearsed[Setup, State, Input, Pulse]{Play: p, director: director}
	if r.start, err = p.Game.Start(setup, take.Number, 1); err != nil {
		return nil, err
	}
	if director.Cut != nil && !take.Unrehearsed {
		r.take = rehearse.Search(r.start, director)
	}
	return r, nil
}

// ticks steps a copy of the start through the take, as far as the curtain or the first
// fault, and yields each tick's pulses and verdict.
func (r *rehearsed[Setup, State, Input, Pulse]) ticks(world *sim.World[Setup, State, Input, Pulse]) iter.Seq2[[]Pulse, rehearse.Verdict] {
	return func(yield func([]Pulse, rehearse.Verdict) bool) {
		for world.Tick() < r.director.MaxTicks {
			var input Input
			if seed := r.take.SeedAt(world.Tick() + 1); seed != 0 {
				input = r.director.Cut(seed)
			}
			pulses := world.Step(input)
			verdict := r.director.Judge(world.State(), pulses)
			if !yield(pulses, verdict) || verdict != rehearse.Continue {
				return
			}
		}
	}
}

// faultAt says what is wrong with a take that has been played to its last verdict, if anything.
func (r *rehearsed[Setup, State, Input, Pulse]) faultAt(end *sim.World[Setup, State, Input, Pulse], last rehearse.Verdict) string {
	where := fmt.Sprintf("at tick %d (%.2f s)", end.Tick(), seconds(end.Tick()))
	switch {
	case r.take.Clean && end.Fingerprint() != r.take.Fingerprint:
		return where + " it differs from its rehearsal, so the game or its judge is not deterministic"
	case last == rehearse.Continue:
		return where + " it has still not finished"
	case last == rehearse.Fault:
		return fmt.Sprintf("%s the judge calls a fault, after %d retakes", where, r.take.Retakes)
	}
	return ""
}

// tell lists the pulses, which are what a simulation has to say.
func (r *rehearsed[Setup, State, Input, Pulse]) tell(w io.Writer) error {
	var lines strings.Builder
	world := r.start.Clone()
	for pulses := range r.ticks(world) {
		for _, pulse := range pulses {
			fmt.Fprintf(&lines, "%6.2f s  %+v\n", seconds(world.Tick()), pulse)
		}
	}
	_, err := fmt.Fprintf(w, "Take %d, to the fingerprint %v\n\n%s", world.Seed(), world.Fingerprint(), &lines)
	return err
}

func (r *rehearsed[Setup, State, Input, Pulse]) record(w io.Writer) error {
	world := r.start.Clone()
	recorder, err := replay.Record(w, world)
	if err != nil {
		return err
	}
	for range r.ticks(world) {
		if recorder.Err() != nil {
			break
		}
	}
	return recorder.Close()
}

func seconds(ticks int) float64 { return float64(ticks) / sim.TicksPerSecond }
