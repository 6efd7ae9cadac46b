package replay

import (
	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/migrate"
	"example.com/downbeat/sim"
)

// mirror loads a former version's world into today's types, as a save is loaded, so that
// today's adapter can draw it. What those types cannot hold is only not drawn.
type mirror[State any, Pulse comparable] struct {
	former, today anygame.World
	loader        *migrate.Loader
}

func newMirror[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], r *run,
) (*sim.World[Setup, State, Input, Pulse], *mirror[State, Pulse], error) {
	today, err := anygame.Of(game).Facts()
	if err != nil {
		return nil, nil, err
	}
	// The former's Go types may be later than its rules, since it too can keep versions.
	typesVersion := r.facts.Version
	for _, change := range r.facts.Changes {
		typesVersion = max(typesVersion, change.Version)
	}
	m := &mirror[State, Pulse]{former: r.world, loader: migrate.NewLoader(today.Changes, typesVersion)}

	var setup Setup
	formerSetup, _, _ := r.world.Parts()
	if _, err := m.loader.LoadFrom("Setup", &setup, formerSetup); err != nil {
		return nil, nil, err
	}
	game.Init = nil // today's may need what the former setup lacks
	world, err := game.Start(setup, r.Seed, r.Seats)
	if err != nil {
		return nil, nil, err
	}
	m.today = anygame.WorldOf(world)
	return world, m, m.update()
}

func (m *mirror[State, Pulse]) update() error {
	var state State
	_, formerState, rand := m.former.Parts()
	_, err := m.loader.LoadFrom("State", &state, formerState)
	if err == nil {
		m.today.Become(m.former.Tick(), rand, &state)
	}
	return err
}

func (m *mirror[State, Pulse]) pulses() (pulses []Pulse, err error) {
	_, err = m.loader.LoadFrom("Pulse", &pulses, m.former.Pulses())
	return pulses, err
}
