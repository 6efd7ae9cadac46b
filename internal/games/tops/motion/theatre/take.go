package theatre

import (
	"slices"

	"example.com/downbeat/rehearse"
)

// Performance is one take of a round. It is a feed for package host.
type Performance struct {
	*World
	Number uint64 // of the take
	Take   rehearse.Take
}

// Stage returns a take at its launch, with no rehearsal. The take's number
// seeds all of its chance, so the same number gives the same performance.
func Stage(setup Setup, take uint64) (*Performance, error) {
	world, err := Game().Start(setup, take, 1)
	return &Performance{World: world, Number: take}, err
}

// Rehearse is [Stage], with the cuts that steer the take past its faults.
func Rehearse(setup Setup, take uint64) (*Performance, error) {
	p, err := Stage(setup, take)
	if err == nil {
		p.Rehearse(nil)
	}
	return p, err
}

// Rehearse finds the cuts for a take that has just been staged. watch, if not
// nil, is the [rehearse.Director]'s.
func (p *Performance) Rehearse(watch func(tick int, state *State, pulses []Pulse)) {
	p.Take = rehearse.Search(p.World, rehearse.Director[State, Input, Pulse]{
		Cut:   func(seed uint64) Input { return Input{Cut: seed} },
		Judge: judge,
		Watch: watch,
		Seed:  ^p.Number,
		// Any take ends as written, so a fault is only a blemish. A player is
		// waiting: let a stubborn one stand, and spend no ticks on widening.
		TriesPerFault: 24,
	})
}

func judge(state *State, pulses []Pulse) rehearse.Verdict {
	switch {
	case slices.ContainsFunc(pulses, func(p Pulse) bool { return p.Kind == Faulted }):
		return rehearse.Fault
	case state.Done:
		return rehearse.Finished
	default:
		return rehearse.Continue
	}
}

// Advance runs the next tick. The winner goes on circling after the curtain,
// so there always is one.
func (p *Performance) Advance() ([]Pulse, bool) {
	return p.Step(Input{Cut: p.Take.SeedAt(p.Tick() + 1)}), true
}
