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
	asked      Take
	director   rehearse.Director[State, Input, Pulse]
	start      *sim.World[Setup, State, Input, Pulse]
	take       rehearse.Take
	spentTicks int                                    // in the search, over all its tries
	unseen     *unseenRun[Setup, State, Input, Pulse] // set once the take is cast
}

// search rehearses the take, unless it is to have one try. It shows each tick that it runs to see, if that is set.
func (r *rehearsed[Setup, State, Input, Pulse]) search(see func(tick int, state *State, pulses []Pulse)) {
	if r.director.Cut == nil || r.asked.Unrehearsed {
		return
	}
	counting := r.director
	counting.Watch = func(tick int, state *State, pulses []Pulse) {
		r.spentTicks++
		if see != nil {
			see(tick, state, pulses)
		}
		if r.director.Watch != nil {
			r.director.Watch(tick, state, pulses)
		}
	}
	r.take = rehearse.Search(r.start, counting)
}

// step runs the take's next tick, with its cut if it has one.
func (r *rehearsed[Setup, State, Input, Pulse]) step(world *sim.World[Setup, State, Input, Pulse]) []Pulse {
	var input Input
	if seed := r.take.SeedAt(world.Tick() + 1); seed != 0 {
		input = r.director.Cut(seed)
	}
	return world.Step(input)
}

// run steps a world as far as the curtain or the first fault, and shows each tick to see, which may stop it sooner.
func (r *rehearsed[Setup, State, Input, Pulse]) run(
	world *sim.World[Setup, State, Input, Pulse], see func([]Pulse) (goOn bool),
) rehearse.Verdict {
	verdict, goOn := rehearse.Continue, true
	for goOn && verdict == rehearse.Continue && world.Tick() < r.director.MaxTicks {
		pulses := r.step(world)
		verdict, goOn = r.director.Judge(world.State(), pulses), see(pulses)
	}
	return verdict
}

// review is what a take comes to.
type review[Setup, State, Pulse any] struct {
	ending      Ending[Setup, State, Pulse]
	ticks       int
	fingerprint sim.Fingerprint
	measures    map[string]float64
	fault       string
}

// playThrough plays the take as it is shown, and judges it. It shows every tick to see, from 0.
func (r *rehearsed[Setup, State, Input, Pulse]) playThrough(
	see func(*sim.World[Setup, State, Input, Pulse], []Pulse),
) review[Setup, State, Pulse] {
	world := r.start.Clone()
	see(world, nil)
	var all, last []Pulse
	bent := false
	verdict := r.run(world, func(pulses []Pulse) bool {
		all, last = append(all, pulses...), pulses
		see(world, pulses)
		bent = r.unseen != nil && (r.unseen.differs(world.Tick(), world.State()) || r.unseen.pulsesDiffer(world.Tick(), pulses))
		return !bent
	})

	result := review[Setup, State, Pulse]{
		ending: Ending[Setup, State, Pulse]{world.Setup(), world.State(), all}, ticks: world.Tick(), fingerprint: world.Fingerprint(),
	}
	result.measures = r.measure(result.ending, result.ticks)
	var fault string
	switch {
	case bent || r.unseen != nil && world.Tick() != len(r.unseen.ticks):
		fault = r.explainBend(world, last)
	case r.unseen == nil && r.take.Clean && result.fingerprint != r.take.Fingerprint:
		fault = notDeterministic
	default:
		fault = r.faultOf(verdict, last, result.ending)
	}
	if r.unseen != nil { // which is all that a page has
		result.fingerprint = r.unseen.fingerprint
	}
	result.blame(fault)
	return result
}

// blame gives the review a fault, unless that is "".
func (r *review[Setup, State, Pulse]) blame(fault string) {
	if fault != "" {
		r.fault = fmt.Sprintf("at tick %d (%.2f s) %s", r.ticks, seconds(r.ticks), fault)
	}
}

const notDeterministic = "it differs from its rehearsal, so the game or its judge is not deterministic"

// faultOf says what is wrong with a take that ended on a verdict and some last pulses, or returns "".
func (r *rehearsed[Setup, State, Input, Pulse]) faultOf(
	verdict rehearse.Verdict, last []Pulse, end Ending[Setup, State, Pulse],
) string {
	switch {
	case verdict == rehearse.Continue:
		return "it has still not finished" + r.effort()
	case verdict == rehearse.Fault && len(last) > 0:
		return fmt.Sprintf("the judge calls a fault on the pulses %+v%s", last, r.effort())
	case verdict == rehearse.Fault:
		return "the judge calls a fault" + r.effort()
	case r.Check == nil:
		return ""
	}
	if err := r.Check(r.asked, end); err != nil {
		return "it does not agree with its round: " + err.Error()
	}
	return ""
}

func (r *rehearsed[Setup, State, Input, Pulse]) measure(end Ending[Setup, State, Pulse], ticks int) map[string]float64 {
	measures := map[string]float64{"seconds": seconds(ticks), "retakes": float64(r.take.Retakes), "rehearsalTicks": float64(r.spentTicks)}
	if r.Measure != nil {
		for name, value := range r.Measure(end) {
			measures[name] = value.Float()
		}
	}
	return measures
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
