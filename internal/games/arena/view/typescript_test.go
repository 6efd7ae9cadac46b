package view

import (
	"testing"

	"example.com/downbeat/internal/engine/tsgen"
	"example.com/downbeat/internal/engine/tsgen/tstest"
	"example.com/downbeat/internal/games/arena"
)

func TestTypeScriptMatchesTheGoTypes(t *testing.T) {
	tstest.Check(t, "../../../../web/src/games/arena/frame.gen.ts", tsgen.Module([]any{Frame{}, Scenery{}, File{}, Refusal{}},
		tsgen.EnumOf(arena.Finishes), tsgen.EnumOf(arena.AllSpecies), tsgen.EnumOf(arena.Weapons), tsgen.EnumOf(arena.ItemKinds), tsgen.EnumOf(arena.PulseKinds)))
}
