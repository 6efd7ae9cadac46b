package stage

import (
	"cmp"
	"errors"
	"io"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/engine/statejson"
	"example.com/downbeat/rehearse"
	"example.com/downbeat/sim"
)

// longestTicks ends a take that never finishes, while its trace still fits a page's memory.
const longestTicks = 300 * sim.TicksPerSecond

// Play says how a simulation acts out any round. Game and Direct are required.
type Play[Setup, State any, Input, Pulse comparable] struct {
	// Game is run with one seat, and with the take's number as its seed.
	Game sim.Game[Setup, State, Input, Pulse]
	// Direct reads a round's events. It returns the setup, and a director whose
	// Judge calls a fault for any take that must not be shown. A director with no Cut
	// gets one try, which suits a game that is steered by its setup. Its Seed is
	// drawn from the take's number, and its MaxTicks is five minutes', unless set.
	Direct func(Take) (Setup, rehearse.Director[State, Input, Pulse], error)
	// Cast gives out roles that the motion does not depend on, such as the colours
	// of equal marbles. It is shown the ending of the take, which has been run
	// unseen and found clean, and returns the setup to show it with. Roles belong
	// in the setup alone: Perform plays the take again with them, and calls a fault
	// if a state or a pulse then differs. Cast requires Check.
	Cast func(take Take, unseen Ending[Setup, State, Pulse]) (Setup, error)
	// Check holds a finished take, as it is shown, to its round. An error is a fault.
	Check func(take Take, shown Ending[Setup, State, Pulse]) error
	// Measure adds figures to "seconds", "retakes" and "rehearsalTicks".
	Measure func(Ending[Setup, State, Pulse]) map[string]fix.Num
	// Summarise returns the [Performance.Summary]. An audit keeps one for each round, so it should be small.
	// Like Measure, it also gets a take that a fault has cut short, which may not have been cast.
	Summarise func(Ending[Setup, State, Pulse]) any
	// Label names a pulse in a take's story and on the studio's timeline, or
	// leaves it out with "". Without it, each is listed with its fields.
	Label func(Pulse) string
	// View returns what a trace holds of a state, if not all of it.
	View func(*State) any
	// Physics names the game's world and its scenery, for the studio to draw. [PhysicsOf] makes it.
	Physics Physics[Setup, State]
}

// Ending is a take that has been played through.
type Ending[Setup, State, Pulse any] struct {
	Setup *Setup
	State *State
	// Pulses are those of all its ticks, in order.
	Pulses []Pulse
}

// Perform rehearses a take, and then plays it afresh before the judge, as a page would show it.
func (p Play[Setup, State, Input, Pulse]) Perform(take Take) (Performance, error) {
	r, err := p.rehearse(take, false)
	if err != nil {
		return Performance{}, err
	}
	// A state can always be traced, but what a View makes of it may not be.
	var result review[Setup, State, Pulse]
	if p.View == nil {
		result = r.playThrough(func(*sim.World[Setup, State, Input, Pulse], []Pulse) {})
	} else {
		result, err = r.traceTicks(statejson.NewWriter(io.Discard))
	}
	performance := Performance{Measures: result.measures, Story: r.tell, Trace: r.trace, Record: r.record, Plot: r.plotter()}
	if result.fault != "" {
		performance.Faults = append(performance.Faults, result.fault)
	}
	if err != nil {
		performance.Faults = append(performance.Faults, err.Error())
	}
	if p.Summarise != nil {
		performance.Summary = p.Summarise(result.ending)
	}
	return performance, nil
}

// rehearse readies a take. One that is for a player can be traced, and nothing else.
func (p Play[Setup, State, Input, Pulse]) rehearse(take Take, forPlayer bool) (*rehearsed[Setup, State, Input, Pulse], error) {
	if take.Events == nil {
		return nil, errors.New(`a round needs a list of "events"`)
	}
	if p.Direct == nil {
		return nil, errors.New("the play has no Direct")
	}
	if p.Cast != nil && p.Check == nil {
		return nil, errors.New("the play has a Cast, and no Check to hold it to the round")
	}
	setup, director, err := p.Direct(take)
	switch {
	case err != nil:
		return nil, err
	case director.Judge == nil:
		return nil, errors.New("the director has no Judge")
	case director.BudgetTicks < 0 || director.MaxTicks < 0:
		return nil, errors.New("the director's BudgetTicks or MaxTicks is negative")
	}
	director.Seed = cmp.Or(director.Seed, ^take.Number)
	director.MaxTicks = cmp.Or(director.MaxTicks, longestTicks)
	r := &rehearsed[Setup, State, Input, Pulse]{Play: p, asked: take, director: director}
	if r.start, err = p.Game.Start(setup, take.Number, 1); err != nil {
		return nil, err
	}
	if p.Cast != nil {
		return r, r.searchAndCast(forPlayer)
	}
	r.search(nil)
	return r, nil
}
