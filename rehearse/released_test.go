package rehearse_test

// This file is the search of the first release, which never widened. Takes that
// it found may have been stored by their numbers, so it is kept as the oracle
// for what they must still be. Do not improve it.

import (
	"cmp"
	"slices"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

const (
	snapshotTicks    = 15
	firstRewindTicks = 30
	sameFaultTicks   = 15 // faults this near each other count as one that keeps coming back
)

func releasedSearch[Setup, State any, Input, Pulse comparable](
	start *sim.World[Setup, State, Input, Pulse], director rehearse.Director[State, Input, Pulse],
) rehearse.Take {
	director.MaxTicks = cmp.Or(director.MaxTicks, 3600*sim.TicksPerSecond)
	director.TriesPerFault = cmp.Or(director.TriesPerFault, 24)
	director.MaxRetakes = cmp.Or(director.MaxRetakes, 200)
	director.MaxRewindTicks = cmp.Or(director.MaxRewindTicks, 180)
	r := rehearsal[Setup, State, Input, Pulse]{
		Director: director,
		world:    start.Clone(),
		seeds:    sim.NewRand(director.Seed),
		take:     rehearse.Take{Clean: true},
	}

	verdict := rehearse.Continue
	for verdict != rehearse.Finished && r.world.Tick()-start.Tick() < director.MaxTicks {
		if verdict = r.step(); verdict == rehearse.Fault && !r.retake() {
			// The fault stands, and nothing before it is touched again.
			r.take.Clean, r.snapshots = false, r.snapshots[:0]
		}
	}
	r.take.Clean = r.take.Clean && verdict == rehearse.Finished
	r.take.Ticks, r.take.Retakes, r.take.Fingerprint = r.world.Tick(), len(r.faults), r.world.Fingerprint()
	return r.take
}

type rehearsal[Setup, State any, Input, Pulse comparable] struct {
	rehearse.Director[State, Input, Pulse]
	world     *sim.World[Setup, State, Input, Pulse]
	snapshots []*sim.World[Setup, State, Input, Pulse]
	seeds     sim.Rand
	take      rehearse.Take
	faults    []int // the tick of each that was rewound from
}

func (r *rehearsal[Setup, State, Input, Pulse]) step() rehearse.Verdict {
	if last := len(r.snapshots) - 1; last < 0 || r.world.Tick()-r.snapshots[last].Tick() >= snapshotTicks {
		r.snapshots = append(r.snapshots, r.world.Clone())
	}
	var input Input
	if seed := r.take.SeedAt(r.world.Tick() + 1); seed != 0 {
		input = r.Cut(seed)
	}
	pulses := r.world.Step(input)
	if r.Watch != nil {
		r.Watch(r.world.Tick(), r.world.State(), pulses)
	}
	return r.Judge(r.world.State(), pulses)
}

// retake rewinds from a fault, unless tries have run out. The more often this
// part of the take has gone wrong, the earlier its cause is looked for.
func (r *rehearsal[Setup, State, Input, Pulse]) retake() bool {
	now, tries := r.world.Tick(), 0
	for _, tick := range r.faults {
		if max(tick-now, now-tick) <= sameFaultTicks {
			tries++
		}
	}
	if tries >= r.TriesPerFault || len(r.faults) >= r.MaxRetakes {
		return false
	}
	r.faults = append(r.faults, now)

	rewind, last := min(firstRewindTicks+tries*snapshotTicks, r.MaxRewindTicks), len(r.snapshots)-1
	for last > 0 && r.snapshots[last].Tick() > now-rewind {
		last--
	}
	r.snapshots = r.snapshots[:last+1]
	r.world.CopyFrom(r.snapshots[last])
	r.take.Cuts = slices.DeleteFunc(r.take.Cuts, func(cut rehearse.Cut) bool { return cut.Tick > r.world.Tick() })
	r.take.Cuts = append(r.take.Cuts, rehearse.Cut{Tick: r.world.Tick() + 1, Seed: r.seeds.Uint64() | 1})
	return true
}
