package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/testing/quest"
	v0 "example.com/downbeat/internal/testing/quest/v0"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	v2 "example.com/downbeat/internal/testing/quest/v2"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

// firstFingerprint is that of the samples' run.
const firstFingerprint = "14a2d1cba8aac1ac"

func samples(t *testing.T) []*replay.Replay {
	return []*replay.Replay{read(t, quest.Replay1), read(t, quest.Replay2)}
}

func playAny[Setup, State any, Input, Pulse comparable](
	t *testing.T, game sim.Game[Setup, State, Input, Pulse], r *replay.Replay,
) *replay.Player[Setup, State, Input, Pulse] {
	t.Helper()
	player, err := replay.Play(game, r)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// questOf is a game of the same name with no steps.
func questOf[Setup, State any, Input, Pulse comparable](changes ...sim.Change) sim.Game[Setup, State, Input, Pulse] {
	return sim.Game[Setup, State, Input, Pulse]{Name: "quest", Version: 1, Changes: changes}
}

func TestAReplayIsStillWrittenAsItsSampleWas(t *testing.T) {
	var file bytes.Buffer
	world, _ := v0.Game().Start(quest.Setup, quest.Seed, quest.Seats)
	recorder, _ := replay.Record(&file, world)
	for tick := 1; tick <= quest.Ticks; tick++ {
		world.Step(quest.Inputs(tick)...)
	}
	if err := recorder.Close(); err != nil || !bytes.Equal(file.Bytes(), quest.Replay2) {
		t.Errorf("give the format a new version, and keep a sample of that too: %v", err)
	}
}

func TestAVersionOnTodaysCodeKeepsItsGoldenTest(t *testing.T) {
	scenario := simtest.Scenario[v1.Input]{Seed: quest.Seed, Seats: quest.Seats, Ticks: quest.Ticks, Inputs: func(tick, seat int) v1.Input {
		input := quest.Inputs(tick)[seat]
		return v1.Input{Walk: input.Walk, Says: input.Says}
	}}
	simtest.Golden(t, v1.Game().At(0), v1.Setup{Wage: 10, Map: "caves"}, scenario, firstFingerprint)
}

func TestAVersionOnTodaysCodePlaysItsReplays(t *testing.T) {
	for _, r := range samples(t) {
		player := playAny(t, v1.Game(), r)
		world := player.World()
		if world.Game().Version != 0 || *world.Setup() != (v1.Setup{Wage: 10, Map: "caves"}) {
			t.Errorf("it plays as version %d, with %+v", world.Game().Version, world.Setup())
		}
		if err := player.Seek(r.Last); err != nil || world.Fingerprint().String() != firstFingerprint || world.State().Heroes[0].Stamina != 0 {
			t.Errorf("after a seek it has %+v: %v", world.State(), err)
		}
	}
}

func TestAStepCanBeReplacedInAFormerVersion(t *testing.T) {
	today := toy.Buggy(5)
	today.Version = 1
	former := today.At(0)
	former.Steps[1] = toy.Game().Steps[1]
	today.Former = []sim.Former{former}
	old, recent := recorded(t, toy.Game(), 20), recorded(t, today, 20)
	if err := errors.Join(replay.Verify(today, old), replay.Verify(today, recent)); err != nil {
		t.Error(err)
	}
	d, err := replay.Diff(play(t, today, old), play(t, today, recent))
	if err != nil || d == nil || d.Tick != 5 || d.Step != "fall" {
		t.Errorf("the two versions part at %v: %v", d, err)
	}
	wantError(t, replay.Check(start(today, 7), old, 20), "the replay is of version 0 of the game, not 1")
}

func TestACopyOfTheCodeIsShownInTodaysTypes(t *testing.T) {
	for _, r := range samples(t) {
		player, purse := playAny(t, v2.Game(), r), int64(0)
		for range 100 {
			pulses, _ := player.Advance()
			for _, pulse := range pulses {
				purse += 10 * int64(pulse.Worth)
			}
		}
		if state := player.State(); purse == 0 || state.Purse != purse || state.Heroes[0].Place != fix.Int(1) {
			t.Errorf("the pulses add up to %d, in %+v", purse, state)
		}
		err := player.Seek(r.Last)
		if world := player.World(); err != nil || world.Tick() != r.Last || world.Fingerprint() == r.Fingerprint || world.Setup().Map != "caves" {
			t.Errorf("a seek reaches tick %d: %v", world.Tick(), err)
		}
	}
	both := samples(t)
	if d, err := replay.Diff(playAny(t, v2.Game(), both[0]), playAny(t, v2.Game(), both[1])); d != nil || err != nil {
		t.Errorf("one run in two formats differs: %v, %v", d, err)
	}
}

func TestAChangeToPulseOrANameNeedsNoFormerVersion(t *testing.T) {
	type before struct{ HP int32 }
	type after struct{ Health int32 }
	old := sim.Game[bool, before, bool, bool]{Name: "test", Steps: []sim.Step[bool, before, bool, bool]{
		{Name: "heal", Run: func(s *before, _ *sim.Tick[bool, bool, bool]) { s.HP++ }},
	}}
	var file bytes.Buffer
	world, _ := old.Start(false, 1, 1)
	recorder, _ := replay.Record(&file, world)
	world.Step()
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	for version := range 2 {
		today := sim.Game[bool, after, bool, string]{
			Name: "test", Version: version, Changes: []sim.Change{sim.Renamed[after](version, "HP", "Health")},
			Steps: []sim.Step[bool, after, bool, string]{{Name: "heal", Run: func(s *after, _ *sim.Tick[bool, bool, string]) { s.Health++ }}},
		}
		if err := replay.Verify(today, read(t, file.Bytes())); err != nil {
			t.Errorf("as version %d: %v", version, err)
		}
	}
}

func TestAVersionThatIsNotKeptPlaysOnlyIfItRunsAlike(t *testing.T) {
	same := v0.Game()
	same.Version = 5
	if err := replay.Verify(same, read(t, quest.Replay2)); err != nil {
		t.Error(err)
	}
	forgetful := v1.Game()
	forgetful.Former = nil
	wantError(t, replay.Verify(forgetful, read(t, quest.Replay2)),
		`the replay is of version 0 of "quest", which this build does not keep: version 1 has its types, and runs differently from tick 1`)
}

func TestARefusalNamesTheFields(t *testing.T) {
	alone := v2.Game()
	alone.Former = nil
	err := replay.Verify(alone, read(t, quest.Replay2))
	for _, want := range []string{
		`the fields of Setup and State and Input differ in that version of "quest" (its version 0, and version 2 as this build has it)`,
		"Setup.Map was field 2 and is field 1", "State.Heroes[].Place was int32 and is fix.Num", "State.Heroes[].Mana is gone",
		"State.Loot[].Worth was int32 and is uint8", "State.Purse is new", "Input.Says is gone",
	} {
		wantError(t, err, want)
	}
	wantError(t, replay.Verify(alone, read(t, quest.Replay1)), "(a file of format 1 does not list them)")
	wantError(t, replay.Verify(questOf[v1.Setup, v0.State, v0.Input, v0.Pulse](), read(t, quest.Replay1)), "Setup.Rest is new")
}

func TestAReplayEndsWithItsPanic(t *testing.T) {
	brittle := toy.Game()
	brittle.Steps[1].Run = func(s *toy.State, tick *toy.Tick) {
		if toy.Game().Steps[1].Run(s, tick); tick.Number == 70 {
			panic("a bug")
		}
	}
	var file bytes.Buffer
	func() {
		defer func() { _ = recover() }()
		world := start(brittle, 7)
		_, _ = replay.Record(&file, world)
		for {
			world.Step()
		}
	}()
	r := read(t, file.Bytes())
	if want := `tick 70: step "fall" panicked: a bug`; fmt.Sprint(r.Panic) != want || fmt.Sprint(replay.Verify(brittle, r)) != want {
		t.Errorf("it holds %v, and verifies with %v", r.Panic, replay.Verify(brittle, r))
	}
	if err := replay.Verify(toy.Game(), r); !errors.Is(err, replay.ErrNoPanic) {
		t.Errorf("once it is fixed: %v", err)
	}
}
