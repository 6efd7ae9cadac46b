package view

import (
	"flag"
	"os"
	"testing"

	"example.com/downbeat/internal/tops/bowl"
	"example.com/downbeat/internal/tops/script"
	"example.com/downbeat/internal/tops/theatre"
	"example.com/downbeat/internal/tsgen"
)

var update = flag.Bool("update", false, "rewrite the generated TypeScript")

func TestTypeScriptMatchesTheGoTypes(t *testing.T) {
	const path = "../../../web/src/tops/frame.gen.ts"
	want := tsgen.Module([]any{Frame{}, Sheet{}, Plans{}},
		tsgen.EnumOf(script.Archetypes), tsgen.EnumOf(script.Tiers), tsgen.EnumOf(script.Finishers),
		tsgen.EnumOf(bowl.Phases), tsgen.EnumOf(theatre.PulseKinds), tsgen.EnumOf(theatre.Intents), tsgen.EnumOf(theatre.Faults))
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v): run make generate", path, err)
	}
}
