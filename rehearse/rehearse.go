// Package rehearse searches a simulation for a take that goes as wanted.
//
// A rehearsal runs the game unseen. When a judge calls a fault, it rewinds a
// little, gives the game's generator a new seed, and goes on from there. The
// physics stays honest throughout: only its luck is chosen. What comes out is a
// short list of cuts, which reach the game as ordinary inputs, so a take can
// be shown, recorded and verified like any other play.
package rehearse

import (
	"cmp"
	"slices"

	"example.com/downbeat/sim"
)

// Verdict is a judge's opinion of one tick.
type Verdict uint8

// The verdicts.
const (
	Continue Verdict = iota // nothing is wrong so far
	Fault                   // this should not have happened
	Finished                // the performance is over
)

// Cut gives the game a new seed on one tick.
type Cut struct {
	Tick int
	Seed uint64 // never zero, so a game may take zero for "no cut"
}

// Take is the outcome of a rehearsal.
type Take struct {
	// Cuts are in order of their ticks.
	Cuts []Cut
	// Ticks is the tick on which the take ends.
	Ticks int
	// Clean reports that the take finishes without a fault.
	Clean bool
	// FaultTick is where a take that is not Clean first goes wrong, or where it
	// was given up. It is zero in a clean take.
	FaultTick int
	// Retakes is how often the rehearsal rewound.
	Retakes int
	// Fingerprint is the world's as the take ends. Playing the take gives it again.
	Fingerprint sim.Fingerprint
}

// SeedAt returns the seed of the cut on a tick, or zero if there is none.
func (t Take) SeedAt(tick int) uint64 {
	if i, found := slices.BinarySearchFunc(t.Cuts, tick, func(cut Cut, tick int) int { return cut.Tick - tick }); found {
		return t.Cuts[i].Seed
	}
	return 0
}

// Director says how to rehearse a game. Cut and Judge are required; any other
// field may be left at zero for its default.
type Director[State any, Input, Pulse comparable] struct {
	// Cut returns the input of seat 0 that makes the game reseed its generator.
	// All other inputs are zero.
	Cut func(seed uint64) Input
	// Judge looks at the world after each tick. Ticks are rewound, so it must
	// remember nothing: whatever it needs of the past belongs in the state.
	Judge func(state *State, pulses []Pulse) Verdict
	// Watch is shown every tick that is run. When a tick's number comes again,
	// the take was rewound, and what was shown from there on no longer counts.
	Watch func(tick int, state *State, pulses []Pulse)

	// Seed chooses the seeds of the cuts.
	Seed uint64
	// BudgetTicks is the most ticks that the search may simulate.
	BudgetTicks int
	// MaxTicks ends a performance that never finishes. The default is an hour's.
	MaxTicks int
	// TriesPerFault is how often to rewind before letting a fault stand. The default is 24.
	TriesPerFault int
	// MaxRetakes bounds the rewinds of the whole rehearsal. The default is 200.
	MaxRetakes int
	// MaxRewindTicks is how far back a stubborn fault is pursued. The default is 180.
	MaxRewindTicks int
}

const (
	snapshotTicks    = 15
	firstRewindTicks = 30
	sameFaultTicks   = 15 // faults this near each other count as one that keeps coming back
)

// Search rehearses from the world's present tick, and leaves the world as it
// is. To show the take, step that world with director.Cut(take.SeedAt(n)) as
// the input of each tick n that has a cut.
func Search[Setup, State any, Input, Pulse comparable](start *sim.World[Setup, State, Input, Pulse], director Director[State, Input, Pulse]) Take {
	director.MaxTicks = cmp.Or(director.MaxTicks, 3600*sim.TicksPerSecond)
	director.TriesPerFault = cmp.Or(director.TriesPerFault, 24)
	director.MaxRetakes = cmp.Or(director.MaxRetakes, 200)
	director.MaxRewindTicks = cmp.Or(director.MaxRewindTicks, 180)
	r := rehearsal[Setup, State, Input, Pulse]{
		Director: director,
		world:    start.Clone(),
		seeds:    sim.NewRand(director.Seed),
		take:     Take{Clean: true},
	}

	verdict := Continue
	for spent := 0; verdict != Finished && r.world.Tick()-start.Tick() < director.MaxTicks; spent++ {
		if director.BudgetTicks != 0 && spent >= director.BudgetTicks {
			break
		}
		if verdict = r.step(); verdict == Fault && !r.retake() {
			// The fault stands, and nothing before it is touched again.
			r.take.Clean, r.snapshots = false, r.snapshots[:0]
			r.take.FaultTick = cmp.Or(r.take.FaultTick, r.world.Tick())
		}
	}
	r.take.Clean = r.take.Clean && verdict == Finished
	if !r.take.Clean {
		r.take.FaultTick = cmp.Or(r.take.FaultTick, r.world.Tick())
	}
	r.take.Ticks, r.take.Retakes, r.take.Fingerprint = r.world.Tick(), len(r.faults), r.world.Fingerprint()
	return r.take
}

type rehearsal[Setup, State any, Input, Pulse comparable] struct {
	Director[State, Input, Pulse]
	world     *sim.World[Setup, State, Input, Pulse]
	snapshots []*sim.World[Setup, State, Input, Pulse]
	seeds     sim.Rand
	take      Take
	faults    []int // the tick of each that was rewound from
}

func (r *rehearsal[Setup, State, Input, Pulse]) step() Verdict {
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
	r.take.Cuts = slices.DeleteFunc(r.take.Cuts, func(cut Cut) bool { return cut.Tick > r.world.Tick() })
	r.take.Cuts = append(r.take.Cuts, Cut{r.world.Tick() + 1, r.seeds.Uint64() | 1})
	return true
}
