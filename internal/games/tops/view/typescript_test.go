package view

import (
	"testing"

	"example.com/downbeat/internal/engine/tsgen"
	"example.com/downbeat/internal/engine/tsgen/tstest"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/games/tops/motion/bowl"
	"example.com/downbeat/internal/games/tops/motion/theatre"
)

func TestTypeScriptMatchesTheGoTypes(t *testing.T) {
	const path = "../../../../web/src/games/tops/frame.gen.ts"
	want := tsgen.Module([]any{Frame{}, Sheet{}, Plans{}},
		tsgen.EnumOf(script.Archetypes), tsgen.EnumOf(script.Tiers), tsgen.EnumOf(script.Finishers),
		tsgen.EnumOf(bowl.Phases), tsgen.EnumOf(theatre.PulseKinds), tsgen.EnumOf(theatre.Intents), tsgen.EnumOf(theatre.Faults))
	tstest.Check(t, path, want)
}
