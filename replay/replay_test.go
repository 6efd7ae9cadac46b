package replay_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

func start(game toy.Rules, seed uint64) *toy.World {
	world, _ := game.Start(toy.Setup{Gravity: 9}, seed, 3)
	return world
}

// record plays a world on to a tick. Seat 2 comes and goes. It returns the file, and the fingerprint of each tick.
func record(t testing.TB, world *toy.World, last int, inputs func(tick, seat int) toy.Input) ([]byte, map[int]sim.Fingerprint) {
	t.Helper()
	var file bytes.Buffer
	recorder, err := replay.Record(&file, world)
	if err != nil {
		t.Fatal(err)
	}
	prints := map[int]sim.Fingerprint{world.Tick(): world.Fingerprint()}
	for tick := world.Tick() + 1; tick <= last; tick++ {
		world.StepWith(sim.Seats(3|tick/100%2<<2), inputs(tick, 0), inputs(tick, 1), inputs(tick, 2))
		prints[tick] = world.Fingerprint()
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), prints
}

var mash = simtest.Mash[toy.Input](1)

func read(t testing.TB, file []byte) *replay.Replay {
	t.Helper()
	r, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func recorded(t testing.TB, game toy.Rules, last int) *replay.Replay {
	t.Helper()
	file, _ := record(t, start(game, 7), last, mash)
	return read(t, file)
}

func play(t testing.TB, game toy.Rules, r *replay.Replay) *replay.Player[toy.Setup, toy.State, toy.Input, toy.Pulse] {
	t.Helper()
	player, err := replay.Play(game, r)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func TestAReplayPlaysThroughTheHostAndSeeks(t *testing.T) {
	for _, span := range [][2]int{{0, 0}, {0, 600}, {0, 1501}, {77, 1400}} {
		world := start(toy.Game(), 7)
		for world.Tick() < span[0] {
			world.Step(toy.Input{Steer: 1})
		}
		file, prints := record(t, world, span[1], mash)
		r := read(t, file)
		err := replay.Verify(toy.Game(), r)
		if err != nil || r.First != span[0] || r.Last != span[1] || r.Fingerprint != prints[r.Last] {
			t.Fatalf("%v: %v, in %+v", span, err, r)
		}
		player := play(t, toy.Game(), r)
		screen, _ := host.New(player, host.Options{})
		for frame := range 1000 {
			screen.Frame(time.Duration(frame) * 33 * time.Millisecond)
		}
		if player.World().Fingerprint() != prints[r.Last] || player.Err() != nil {
			t.Errorf("%v: playing ends on tick %d: %v", span, player.World().Tick(), player.Err())
		}
		for _, tick := range []int{700, 701, 60, -5, 1200, 600, 599, 9999} {
			err := player.Seek(tick)
			if want := prints[min(max(tick, r.First), r.Last)]; err != nil || player.World().Fingerprint() != want {
				t.Errorf("%v: seeking %d reaches tick %d: %v", span, tick, player.World().Tick(), err)
			}
		}
	}
}

func TestEveryChangedByteIsRefused(t *testing.T) {
	file, _ := record(t, start(toy.Game(), 7), 130, mash)
	for i := range file {
		for _, flip := range []byte{1, 0x80, file[i]} {
			changed := slices.Clone(file)
			changed[i] ^= flip
			if flip != 0 {
				_, err := replay.Read(bytes.NewReader(changed))
				wantError(t, err, "damaged")
			}
		}
	}
	_, err := replay.Read(bytes.NewReader(append(file, 0)))
	wantError(t, err, "bytes follow its end")
}

func TestAReplayThatIsCutAnywherePlaysAsFarAsItGoes(t *testing.T) {
	file, prints := record(t, start(toy.Game(), 7), 130, mash)
	reached := map[int]bool{}
	for length := range file {
		r, err := replay.Read(bytes.NewReader(file[:length]))
		if err != nil {
			wantError(t, err, "cut short before its first tick")
			continue
		}
		player := play(t, toy.Game(), r)
		if err := player.Seek(9999); err != nil || r.Complete || player.World().Fingerprint() != prints[r.Last] {
			t.Fatalf("cut at byte %d, it plays to tick %d: %v", length, r.Last, err)
		}
		if !errors.Is(player.Err(), replay.ErrCutShort) || !errors.Is(replay.Verify(toy.Game(), r), replay.ErrCutShort) {
			t.Fatalf("cut at byte %d, it does not say so", length)
		}
		reached[r.Last] = true
	}
	if len(reached) != 4 || !reached[120] {
		t.Errorf("the cuts play to the ticks %v", reached)
	}
	if r := read(t, append(slices.Clone(file[:len(file)/2]), make([]byte, 4096)...)); r.Complete {
		t.Error("a tail of zeros passes for an end")
	}
}

func TestAnotherGameOrSchemaIsRefusedByName(t *testing.T) {
	r, renamed := recorded(t, toy.Game(), 10), toy.Game()
	renamed.Name = "chess"
	wantError(t, replay.Verify(renamed, r), `another game: "toy", not "chess"`)
	type grown struct{ toy.State }
	wantError(t, replay.Verify(sim.Game[toy.Setup, grown, toy.Input, toy.Pulse]{Name: "toy"}, r), "another schema: the fields of State differ")
}

func TestABugIsTracedToItsTickFieldAndStep(t *testing.T) {
	still := func(int, int) toy.Input { return toy.Input{Steer: 1} }
	nudged := func(tick, seat int) toy.Input { return toy.Input{Steer: 1, Jump: tick == 90 && seat == 1} }
	file := func(game toy.Rules, last int, inputs func(int, int) toy.Input) *replay.Replay {
		bytes, _ := record(t, start(game, 7), last, inputs)
		return read(t, bytes)
	}
	good, sound, buggy := file(toy.Game(), 700, still), toy.Game(), toy.Buggy(412)
	for _, c := range []struct {
		name         string
		gameB        toy.Rules
		b            *replay.Replay
		starts, ends string
	}{
		{"two versions of the steps", buggy, good, "tick 412: Runners[1].Place.X 412 != 412.25, Runners[1].Velocity.X 1 != 1.25", `(step "fall")`},
		{"a run from another build", sound, file(buggy, 700, still), "tick 412: Runners[1].Place.X 600 != 600.25", "(as of tick 600)"},
		{"a shorter one from another build", sound, file(buggy, 500, still), "tick 412: Runners[1].Place.X 500 != 500.25", "(as of tick 500)"},
		{"another input", sound, file(sound, 700, nudged), "tick 90: sim.rand", `replay.inputs[1].Jump false != true (step "steer")`},
		{"a shorter run", sound, file(sound, 650, still), "tick 651: replay.last 700 != 650", ""},
	} {
		d, err := replay.Diff(play(t, sound, good), play(t, c.gameB, c.b))
		if err != nil || d == nil || !strings.HasPrefix(d.Error(), c.starts) || !strings.HasSuffix(d.Error(), c.ends) {
			t.Errorf("%s: got %v, %v", c.name, d, err)
		}
	}
	if d, err := replay.Diff(play(t, sound, good), play(t, sound, good)); d != nil || err != nil {
		t.Errorf("a run differs from itself: %v, %v", d, err)
	}
	wantError(t, replay.Verify(buggy, good), "tick 412: Runners[1].Place.X 600 != 600.25")
	wantError(t, play(t, buggy, good).Seek(500), "tick 412")
}

func TestAClaimIsRunOnTheServersOwnWorld(t *testing.T) {
	honest, world := recorded(t, toy.Game(), 300), start(toy.Game(), 7)
	if err := replay.Check(world, honest, 300); err != nil || world.Fingerprint() != honest.Fingerprint {
		t.Errorf("an honest claim: %v", err)
	}
	claim := func(world *toy.World) *replay.Replay {
		file, _ := record(t, world, 300, mash)
		return read(t, file)
	}
	floaty, _ := toy.Game().Start(toy.Setup{Gravity: 1}, 7, 3)
	ahead := start(toy.Game(), 7)
	ahead.State().Runners[0].Ticks = 50
	for want, r := range map[string]*replay.Replay{
		"301 ticks, and the limit is 300": recorded(t, toy.Game(), 301),
		"the seed 8, not 7":               claim(start(toy.Game(), 8)),
		"other settings: Gravity 1 != 9":  claim(floaty),
		"tick 0: Runners[0].Ticks 50":     claim(ahead),
		"tick 200: Runners[1].Place.X":    recorded(t, toy.Buggy(200), 300),
	} {
		wantError(t, replay.Check(start(toy.Game(), 7), r, 300), want)
	}
}

func TestAClaimIsRefusedBeforeAnythingRuns(t *testing.T) {
	for _, c := range []struct {
		seed     uint64
		maxTicks int
	}{{8, 300}, {7, 299}} {
		world := start(toy.Game(), c.seed)
		if err := replay.Check(world, recorded(t, toy.Game(), 300), c.maxTicks); err == nil || world.Tick() > 0 {
			t.Errorf("%+v: it ran %d ticks: %v", c, world.Tick(), err)
		}
	}
}

func TestAPanicInAStepBecomesAnError(t *testing.T) {
	brittle := toy.Game()
	brittle.Steps[1].Run = func(*toy.State, *toy.Tick) { panic("a bug") }
	wantError(t, replay.Check(start(brittle, 7), recorded(t, toy.Game(), 10), 10), `tick 1: step "fall" panicked: a bug`)
}

func TestARecordingMayStartAtAnyTickAndEndWhileItGoesOn(t *testing.T) {
	for _, first := range []int{1, 59, 60, 599, 600, 601} {
		world := start(toy.Game(), 7)
		for world.Tick() < first {
			world.Step()
		}
		var file bytes.Buffer
		recorder, _ := replay.Record(&file, world)
		for _, length := range []int{0, 1, 60, 600, 601} {
			for world.Tick() < first+length {
				world.Step(mash(world.Tick(), 0))
			}
			ended := bytes.NewBuffer(slices.Clone(file.Bytes()))
			if err := recorder.WriteEnding(ended); err != nil {
				t.Fatal(err)
			}
			r := read(t, ended.Bytes())
			if err := replay.Verify(toy.Game(), r); err != nil || r.First != first || r.Last != first+length {
				t.Errorf("%d ticks from %d: the replay runs from %d to %d: %v", length, first, r.First, r.Last, err)
			}
		}
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, errors.New("no space left")
	}
	return len(p), nil
}

func TestARecorderTellsOfAFullDiskOrARewind(t *testing.T) {
	world := start(toy.Game(), 7)
	launch := world.Clone()
	var file bytes.Buffer
	cramped, _ := replay.Record(&fullDisk{1000}, world)
	rewound, _ := replay.Record(&file, world)
	for range 200 {
		world.Step()
	}
	wantError(t, cramped.Close(), "no space left")
	world.CopyFrom(launch)
	world.Step()
	wantError(t, rewound.Close(), "after tick 200 the world was restored")
	if r := read(t, file.Bytes()); r.Complete || r.Last != 200 {
		t.Errorf("the rewound replay is %+v", r)
	}
}

func TestRecordingAndPlayingAllocateNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		world := start(toy.Game(), 7)
		if _, err := replay.Record(io.Discard, world); err != nil {
			t.Fatal(err)
		}
		file, _ := record(t, start(toy.Game(), 7), 3000, func(tick, _ int) toy.Input { return toy.Input{Steer: int8(tick)} })
		player := play(t, toy.Game(), read(t, file))
		return func() {
			for tick := range 1300 {
				world.Step(toy.Input{Steer: int8(tick)})
				player.Advance()
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 1,300 ticks", allocations)
	}
}
