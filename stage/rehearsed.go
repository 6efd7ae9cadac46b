package stage

import (
	"fmt"
	"io"
	"strings"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// rehearsed is a take that is ready to be played, any number of times.
type rehearsed[Setup, State any, Input, Pulse comparable] struct {
	Play[Setup, State, Input, Pulse]
	director   rehearse.Director[State, Input, Pulse]
	start      *sim.World[Setup, State, Input, Pulse]
	take       rehearse.Take
	spentTicks int // in the search, over all its tries
}

func (r *rehearsed[Setup, State, Input, Pulse]) search() {
	counting := r.director
	counting.Watch = func(tick int, state *State, pulses []Pulse) {
		r.spentTicks++
		if r.director.Watch != nil {
			r.director.Watch(tick, state, pulses)
		}
	}
	r.take = rehearse.Search(r.start, counting)
}

// review is what a take comes to.
type review struct {
	ticks       int
	fingerprint sim.Fingerprint
	measures    map[string]float64
	fault       string
}

// playThrough steps a copy of the start as far as the curtain or the first fault. It shows every tick to see, from 0.
func (r *rehearsed[Setup, State, Input, Pulse]) playThrough(see func(*sim.World[Setup, State, Input, Pulse], []Pulse)) review {
	world, verdict := r.start.Clone(), rehearse.Continue
	see(world, nil)
	var all, last []Pulse
	for verdict == rehearse.Continue && world.Tick() < r.director.MaxTicks {
		var input Input
		if seed := r.take.SeedAt(world.Tick() + 1); seed != 0 {
			input = r.director.Cut(seed)
		}
		last = world.Step(input)
		all, verdict = append(all, last...), r.director.Judge(world.State(), last)
		see(world, last)
	}

	result := review{ticks: world.Tick(), fingerprint: world.Fingerprint(), measures: map[string]float64{
		"seconds": seconds(world.Tick()), "retakes": float64(r.take.Retakes), "rehearsalTicks": float64(r.spentTicks),
	}}
	if r.Measure != nil {
		for name, value := range r.Measure(Ending[Setup, State, Pulse]{world.Setup(), world.State(), all}) {
			result.measures[name] = value.Float()
		}
	}
	where := fmt.Sprintf("at tick %d (%.2f s)", result.ticks, seconds(result.ticks))
	switch {
	case r.take.Clean && result.fingerprint != r.take.Fingerprint:
		result.fault = where + " it differs from its rehearsal, so the game or its judge is not deterministic"
	case verdict == rehearse.Continue:
		result.fault = where + " it has still not finished" + r.effort()
	case verdict == rehearse.Fault && len(last) > 0:
		result.fault = fmt.Sprintf("%s the judge calls a fault on the pulses %+v%s", where, last, r.effort())
	case verdict == rehearse.Fault:
		result.fault = where + " the judge calls a fault" + r.effort()
	}
	return result
}

// effort ends a fault's sentence with what the search had spent, which tells a starved budget from a hopeless ending.
func (r *rehearsed[Setup, State, Input, Pulse]) effort() string {
	switch {
	case r.spentTicks == 0:
		return ", with no rehearsal"
	case r.director.BudgetTicks == 0:
		return fmt.Sprintf(", after %d retakes in %d ticks", r.take.Retakes, r.spentTicks)
	default:
		return fmt.Sprintf(", after %d retakes in %d ticks, of a budget of %d", r.take.Retakes, r.spentTicks, r.director.BudgetTicks)
	}
}

func (r *rehearsed[Setup, State, Input, Pulse]) labels(pulses []Pulse) (labels []string) {
	for _, pulse := range pulses {
		if r.Label == nil {
			labels = append(labels, fmt.Sprintf("%+v", pulse))
		} else if label := r.Label(pulse); label != "" {
			labels = append(labels, label)
		}
	}
	return labels
}

func (r *rehearsed[Setup, State, Input, Pulse]) tell(w io.Writer) error {
	var lines strings.Builder
	result := r.playThrough(func(world *sim.World[Setup, State, Input, Pulse], pulses []Pulse) {
		for _, label := range r.labels(pulses) {
			fmt.Fprintf(&lines, "%6.2f s  %s\n", seconds(world.Tick()), label)
		}
	})
	_, err := fmt.Fprintf(w, "Take %d, to the fingerprint %v\n\n%s", r.start.Seed(), result.fingerprint, &lines)
	return err
}

func (r *rehearsed[Setup, State, Input, Pulse]) record(w io.Writer) (err error) {
	var recorder *replay.Recorder
	r.playThrough(func(world *sim.World[Setup, State, Input, Pulse], _ []Pulse) {
		if world.Tick() == 0 {
			recorder, err = replay.Record(w, world)
		}
	})
	if err != nil {
		return err
	}
	return recorder.Close()
}

func seconds(ticks int) float64 { return float64(ticks) / sim.TicksPerSecond }
