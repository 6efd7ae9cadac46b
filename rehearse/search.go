package rehearse

import (
	"cmp"
	"slices"

	"example.com/downbeat/sim"
)

// snapshotTicks is the distance between the ticks that a rewind can go back to.
const snapshotTicks = 15

// Search rehearses from the world's present tick, and leaves the world as it
// is. To show the take, step that world with director.Cut(take.SeedAt(n)) as
// the input of each tick n that has a cut.
//
// If it finds no clean take, it returns its last try, with the faults standing.
func Search[Setup, State any, Input, Pulse comparable](
	start *sim.World[Setup, State, Input, Pulse], director Director[State, Input, Pulse],
) Take {
	r := rehearsal[Setup, State, Input, Pulse]{
		Director: director,
		world:    start.Clone(),
		seeds:    sim.NewRand(director.Seed),
		rewinder: rewinder{limits: director.limits()},
	}
	r.MaxTicks = cmp.Or(r.MaxTicks, 3600*sim.TicksPerSecond)
	r.startTick = start.Tick()

	finished := r.run()
	if !finished {
		r.letFaultStand()
	}
	return Take{
		Cuts:        r.cuts,
		Ticks:       r.world.Tick(),
		Clean:       finished && r.faultTick == 0,
		FaultTick:   r.faultTick,
		Retakes:     r.rewinder.retakes(),
		Fingerprint: r.world.Fingerprint(),
	}
}

// rehearsal runs a world forward, and back as far as its rewinder says.
type rehearsal[Setup, State any, Input, Pulse comparable] struct {
	Director[State, Input, Pulse]
	world     *sim.World[Setup, State, Input, Pulse]
	snapshots []*sim.World[Setup, State, Input, Pulse] // of the present try, earliest first
	spares    []*sim.World[Setup, State, Input, Pulse] // discarded snapshots, kept for their memory
	seeds     sim.Rand
	rewinder  rewinder
	cuts      []Cut
	startTick int
	faultTick int // of the first fault that stands
}

// run rehearses until the performance finishes, or a limit ends it first.
func (r *rehearsal[Setup, State, Input, Pulse]) run() (finished bool) {
	for r.elapsed() < r.MaxTicks && r.rewinder.spentTicks < r.rewinder.budgetTicks {
		verdict := r.step()
		if verdict == Finished {
			return true
		}
		if verdict == Fault {
			r.rewind(r.rewinder.fromFault(r.elapsed()))
		}
		if r.elapsed() == r.MaxTicks {
			r.rewind(r.rewinder.fromOverrun(r.elapsed()))
		}
	}
	return false
}

func (r *rehearsal[Setup, State, Input, Pulse]) elapsed() int { return r.world.Tick() - r.startTick }

func (r *rehearsal[Setup, State, Input, Pulse]) step() Verdict {
	last := len(r.snapshots) - 1
	if last < 0 || !r.FromStart && r.world.Tick()-r.snapshots[last].Tick() >= snapshotTicks {
		r.takeSnapshot()
	}
	var input Input
	// A rewind drops all later cuts, so only the last can still be to come.
	if n := len(r.cuts); n > 0 && r.cuts[n-1].Tick == r.world.Tick()+1 {
		input = r.Cut(r.cuts[n-1].Seed)
	}
	pulses := r.world.Step(input)
	r.rewinder.spentTicks++
	if r.Watch != nil {
		r.Watch(r.world.Tick(), r.world.State(), pulses)
	}
	return r.Judge(r.world.State(), pulses)
}

// rewind goes back by some ticks, and on to a snapshot, and cuts there. With
// zero ticks, the fault stands.
func (r *rehearsal[Setup, State, Input, Pulse]) rewind(ticks int) {
	if ticks == 0 {
		r.letFaultStand()
		return
	}
	last := len(r.snapshots) - 1
	for last > 0 && r.snapshots[last].Tick() > r.world.Tick()-ticks {
		last--
	}
	r.world.CopyFrom(r.snapshots[last])
	r.keepSnapshots(last + 1)
	r.cuts = slices.DeleteFunc(r.cuts, func(cut Cut) bool { return cut.Tick > r.world.Tick() })
	r.cuts = append(r.cuts, Cut{Tick: r.world.Tick() + 1, Seed: r.seeds.Uint64() | 1})
}

// letFaultStand accepts the take so far: nothing in it is touched again.
func (r *rehearsal[Setup, State, Input, Pulse]) letFaultStand() {
	r.faultTick = cmp.Or(r.faultTick, r.world.Tick())
	r.keepSnapshots(0)
}

func (r *rehearsal[Setup, State, Input, Pulse]) takeSnapshot() {
	last := len(r.spares) - 1
	if last < 0 {
		r.snapshots = append(r.snapshots, r.world.Clone())
		return
	}
	r.spares[last].CopyFrom(r.world)
	r.snapshots = append(r.snapshots, r.spares[last])
	r.spares = r.spares[:last]
}

func (r *rehearsal[Setup, State, Input, Pulse]) keepSnapshots(count int) {
	r.spares = append(r.spares, r.snapshots[count:]...)
	r.snapshots = r.snapshots[:count]
}
