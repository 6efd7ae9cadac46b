package view

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/downbeat/internal/engine/tsgen"
	"example.com/downbeat/internal/engine/tsgen/tstest"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
)

func TestTypeScriptMatchesTheGoTypes(t *testing.T) {
	tstest.Check(t, "../../../../web/src/games/arena/frame.gen.ts", tsgen.Module([]any{Frame{}, Scenery{}, File{}, Refusal{}},
		tsgen.EnumOf(arena.Finishes), tsgen.EnumOf(arena.AllSpecies), tsgen.EnumOf(arena.Weapons),
		tsgen.EnumOf(arena.ItemKinds), tsgen.EnumOf(arena.PulseKinds), tsgen.EnumOf(arena.Stages), tsgen.EnumOf(netplay.Ended+1)))
}

// The ragdolls are tested in Node, where no wasm gives them the skeleton.
func TestTypeScriptTestsHaveTheSkeleton(t *testing.T) {
	scenery := DefaultScenery()
	text, err := json.Marshal(map[string]any{"bones": scenery.Bones, "breeds": scenery.Breeds})
	if err != nil {
		t.Fatal(err)
	}
	tstest.Check(t, "../../../../web/test/unit/testdata/arena-skeleton.json", strings.ToLower(string(text))+"\n")
}
