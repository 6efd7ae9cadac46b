package save

import (
	"errors"
	"fmt"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/migrate"
	"example.com/downbeat/sim"
)

// Loss is something in a save that today's types do not hold. A field has one for all of its values.
type Loss struct {
	// Path names the field, as in State.Fighters[].Mana, or the first value that was cut down.
	Path   string
	Reason string
}

// String returns the loss in the form "State.Gold: 300 does not fit uint8, and is now 255".
func (l Loss) String() string { return l.Path + ": " + l.Reason }

// Load returns a world of today's game with the save's state, tick, generator, seed and
// seats, and what of the state was lost. It refuses a save of another game, or of a later version.
//
// The world has the setup that is given, so that a change to a setting reaches old
// saves. For the setup that was saved, or a part of it such as the level, call [LoadSetup].
func Load[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], setup Setup, s *Save,
) (*sim.World[Setup, State, Input, Pulse], []Loss, error) {
	state := new(State)
	losses, err := s.load(anygame.Of(game), "State", state, s.state)
	if err != nil {
		return nil, nil, err
	}
	world, err := start(game, setup, s)
	if err != nil {
		return nil, nil, err
	}
	anygame.WorldOf(world).Become(s.Tick, s.rand, state)
	return world, losses, nil
}

// LoadSetup returns the save's own setup in today's type, and what of it was lost.
func LoadSetup[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], s *Save,
) (setup Setup, losses []Loss, err error) {
	if losses, err = s.load(anygame.Of(game), "Setup", &setup, s.setup); err != nil {
		return *new(Setup), nil, err
	}
	return setup, losses, nil
}

func (s *Save) load(game anygame.Game, name string, into any, from dynamic.Value) ([]Loss, error) {
	facts, err := game.Facts()
	switch {
	case err != nil:
		return nil, err
	case from.Type == nil:
		return nil, errors.New("the save is empty: get one from Read")
	case s.Game != facts.Name:
		return nil, fmt.Errorf("the save is of another game: %.64q, not %.64q", s.Game, facts.Name)
	case s.GameVersion > facts.Version:
		return nil, fmt.Errorf("the save is of version %d of %q, and this build has only version %d", s.GameVersion, s.Game, facts.Version)
	}
	lost, err := migrate.NewLoader(facts.Changes, s.GameVersion).Load(name, into, from)
	if err != nil {
		return nil, fmt.Errorf("the save cannot be loaded: %w", err)
	}
	var losses []Loss
	for _, loss := range lost {
		losses = append(losses, Loss(loss))
	}
	return losses, nil
}

// start turns a panic in Init into an error, since the seats, and perhaps the setup, come from a file.
func start[Setup, State any, Input, Pulse comparable](
	game sim.Game[Setup, State, Input, Pulse], setup Setup, s *Save,
) (_ *sim.World[Setup, State, Input, Pulse], err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game cannot start with this setup and the save's %d seats: %v", s.Seats, cause)
		}
	}()
	return game.Start(setup, s.Seed, s.Seats)
}
