package save_test

import (
	"bytes"
	"slices"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/testing/quest"
	v0 "example.com/downbeat/internal/testing/quest/v0"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	v2 "example.com/downbeat/internal/testing/quest/v2"
	"example.com/downbeat/replay"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
)

// firstRun is the world of which the samples were made.
func firstRun() *sim.World[v0.Setup, v0.State, v0.Input, v0.Pulse] {
	world := must(v0.Game().Start(quest.Setup, quest.Seed, quest.Seats))
	for world.Tick() < quest.Ticks {
		world.Step(quest.Inputs(world.Tick() + 1)...)
	}
	return world
}

// playOut verifies a replay, and returns the state that playing it ends in.
func playOut[Setup, State any, Input, Pulse comparable](t *testing.T, game sim.Game[Setup, State, Input, Pulse], file []byte) *State {
	t.Helper()
	r := must(replay.Read(bytes.NewReader(file)))
	if err := replay.Verify(game, r); err != nil {
		t.Fatalf("version %d, with a replay of format %d: %v", game.Version, r.Version, err)
	}
	player := must(replay.Play(game, r))
	for ok := true; ok; {
		_, ok = player.Advance()
	}
	if player.Err() != nil || player.World().Tick() != r.Last {
		t.Fatalf("version %d plays to tick %d of %d: %v", game.Version, player.World().Tick(), r.Last, player.Err())
	}
	return player.State()
}

func TestAGameGoesThroughThreeVersions(t *testing.T) {
	first, firstSave, firstReplays := firstRun(), read(quest.Save1), [][]byte{quest.Replay1, quest.Replay2}

	world0, losses, err := save.Load(v0.Game(), quest.Setup, firstSave)
	if err != nil || losses != nil || world0.Fingerprint() != first.Fingerprint() || world0.Seed() != quest.Seed {
		t.Fatalf("version 0 loads its own save with %v, %v", losses, err)
	}
	for _, file := range firstReplays {
		playOut(t, v0.Game(), file)
	}

	// Version 1 renames a field, adds to all four types, changes a step, and raises the wage.
	world1, losses, err := save.Load(v1.Game(), v1.Setup{Wage: 20, Rest: 1}, firstSave)
	want1 := v1.Hero{Health: 650, Place: 650, Gold: 4550, Target: sim.Handle{Generation: 247}}
	if err != nil || losses != nil || world1.State().Heroes[0] != want1 || world1.Setup().Wage != 20 {
		t.Fatalf("version 1 loads %+v with %v, %v", world1, losses, err)
	}
	for _, file := range firstReplays {
		if hero := playOut(t, v1.Game(), file).Heroes[0]; hero.Health != 650 || hero.Gold != 4550 {
			t.Errorf("version 1 plays to %+v", hero)
		}
	}
	var secondReplay bytes.Buffer
	recorder := must(replay.Record(&secondReplay, world1))
	for range 100 {
		world1.Step(v1.Input{Sleep: true, Walk: 1})
		first.Step()
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	// The generators and the pool go on as if there had been no save, and only the wage is new.
	was, now := first.State(), world1.State()
	if now.Luck != was.Luck || now.Loot.String() != was.Loot.String() || now.Heroes[0].Gold-4550 != 2*(was.Heroes[0].Gold-4550) {
		t.Errorf("version 1 goes on to %v, and version 0 to %v", now, was)
	}

	// Version 2 changes a type, moves a field, and removes others.
	world2, losses, err := save.Load(v2.Game(), v2.Setup{Wage: 30}, firstSave)
	wantLosses(t, losses, err, "State.Heroes[].Mana: the field is gone")
	state := world2.State()
	want2 := v2.Hero{Health: 650, Place: fix.Ratio(13, 2), Target: sim.Handle{Generation: 247}}
	if state.Heroes[0] != want2 || state.Purse != 4550+4220+4750 || world2.Tick() != quest.Ticks {
		t.Errorf("version 2 loads %+v", state)
	}
	if coin := state.Loot.Get(want2.Target); coin == nil || *coin != (v2.Coin{Worth: 7}) || state.Loot.Get(state.Heroes[1].Target) != nil {
		t.Errorf("the handles of %v lead into %v", state.Heroes, state.Loot)
	}
	for _, file := range firstReplays {
		if shown := playOut(t, v2.Game(), file); !slices.Equal(shown.Heroes, state.Heroes) || shown.Purse != state.Purse {
			t.Errorf("version 2 plays to %+v", shown)
		}
	}
	if hero := playOut(t, v2.Game(), secondReplay.Bytes()).Heroes[0]; hero.Health != 750 || hero.Place != fix.Ratio(15, 2) {
		t.Errorf("version 2 plays version 1's replay to %+v", hero)
	}
	_, losses, err = save.Load(v2.Game(), v2.Setup{}, saved(world1))
	wantLosses(t, losses, err, "State.Heroes[].Mana: the field is gone")

	// What has been converted is not converted again.
	world2.Step(v2.Input{Walk: 1})
	again, losses, err := save.Load(v2.Game(), v2.Setup{Wage: 30}, saved(world2))
	if wantLosses(t, losses, err); again.Fingerprint() != world2.Fingerprint() {
		t.Errorf("version 2's own save differs: %v", again.Diff(world2))
	}
}

func TestTheSavedSetupLoadsIntoTodaysType(t *testing.T) {
	setup, losses, err := save.LoadSetup(v2.Game(), read(quest.Save1))
	if wantLosses(t, losses, err); setup != (v2.Setup{Map: "caves", Wage: 10}) {
		t.Errorf("got %+v", setup)
	}
	_, losses, err = save.LoadSetup(sim.Game[struct{ Map string }, bool, bool, bool]{Name: "quest"}, read(quest.Save1))
	wantLosses(t, losses, err, "Setup.Wage: the field is gone")
}

func TestASnapshotOfTheFirstReleaseLoadsIntoChangedTypes(t *testing.T) {
	want, _, _ := save.Load(v2.Game(), v2.Setup{}, read(quest.Save1))
	onlyTypes := sim.Game[v0.Setup, v0.State, v0.Input, v0.Pulse]{Name: "quest"}
	for _, s := range []*save.Save{
		must(save.FromSnapshot(v1.Game().At(0), v1.Setup{Wage: 10, Map: "caves"}, quest.Seats, quest.Snapshot1)),
		must(save.FromSnapshot(onlyTypes, quest.Setup, quest.Seats, quest.Snapshot1)),
	} {
		got, losses, err := save.Load(v2.Game(), v2.Setup{}, s)
		if wantLosses(t, losses, err, "State.Heroes[].Mana: the field is gone"); got.Fingerprint() != want.Fingerprint() {
			t.Errorf("it differs from the save in %v", got.Diff(want))
		}
	}
	_, err := save.FromSnapshot(v1.Game(), v1.Setup{Wage: 10, Map: "caves"}, quest.Seats, quest.Snapshot1)
	wantError(t, err, "the snapshot is of another game, setup or number of seats")
	_, err = save.Read(bytes.NewReader(quest.Snapshot1))
	wantError(t, err, "this is not a save")
}

func TestTheFormatsAreStillWrittenAsTheirSamplesWere(t *testing.T) {
	if !bytes.Equal(fileOf(firstRun()), quest.Save1) {
		t.Error("a save has changed: give the format a new version, and keep a sample of that too")
	}
	if !bytes.Equal(firstRun().Snapshot(nil), quest.Snapshot1) {
		t.Error("a snapshot has changed")
	}
}
