package simtest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
)

// guard looks at a world after each step, to see what the end of a tick would hide.
type guard[Setup, State any, Input, Pulse comparable] struct {
	setup         *Setup // as it was given
	want, encoded []byte // of that setup, and of a world's
	// visit, if set, is shown each slice of the state after each step.
	visit func(schema.Slice)
	// fault is the first that it has seen.
	fault error
}

// watch returns the same game, under guard.
func (g *guard[Setup, State, Input, Pulse]) watch(
	game sim.Game[Setup, State, Input, Pulse],
) sim.Game[Setup, State, Input, Pulse] {
	game.Init = g.after("Init", game.Init)
	game.Steps = slices.Clone(game.Steps)
	for i, step := range game.Steps {
		game.Steps[i].Run = g.after(step.Name, step.Run)
	}
	return game
}

func (g *guard[Setup, State, Input, Pulse]) after(
	name string, run func(*State, *sim.Tick[Setup, Input, Pulse]),
) func(*State, *sim.Tick[Setup, Input, Pulse]) {
	if run == nil {
		return nil
	}
	return func(state *State, t *sim.Tick[Setup, Input, Pulse]) {
		run(state, t)
		if g.fault != nil {
			return
		}
		if err := g.check(state, t.Setup); err != nil {
			g.fault = fmt.Errorf("tick %d: %w (step %q)", t.Number, err, name)
		}
	}
}

func (g *guard[Setup, State, Input, Pulse]) check(state *State, setup *Setup) (fault error) {
	if g.want == nil {
		g.want = schema.Must[Setup]().Append(nil, g.setup)
	}
	g.encoded = schema.Must[Setup]().Append(g.encoded[:0], setup)
	if !bytes.Equal(g.encoded, g.want) {
		return fmt.Errorf("it has written to its setup: %s", wire.SettingsDiff(g.setup, setup))
	}
	schema.Must[State]().Inspect(state, func(slice schema.Slice) {
		if g.visit != nil {
			g.visit(slice)
		}
		if slice.Outdated && fault == nil {
			pool := fieldName(strings.TrimSuffix(slice.Path, ".slots"))
			fault = fmt.Errorf("%s shares its entities with another pool, and one of them has been added to or removed from",
				pool)
		}
	})
	return fault
}

// fieldName writes the path of a slice as a [sim.Difference] would, less the indexes.
func fieldName(path string) string {
	if path == "" {
		return "the state"
	}
	return strings.TrimPrefix(path, ".")
}
