package arena_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/internal/games/arena/bot"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

type rows = [][arena.MaxPlayers]arena.Input

// botsPlay moves a world on, and returns the inputs that did so.
func botsPlay(world *arena.World, ticks int) (played rows) {
	var bots [arena.MaxPlayers]bot.Bot
	for range ticks {
		var row [arena.MaxPlayers]arena.Input
		for seat := range bots {
			row[seat] = bots[seat].Input(world.Setup(), world.State(), seat)
		}
		world.Step(row[:]...)
		played = append(played, row)
	}
	return played
}

func botScenario(ticks int) simtest.Scenario[arena.Input] {
	played := botsPlay(arena.Start(arena.DefaultSetup(), 1, 4), ticks)
	return simtest.Scenario[arena.Input]{Seed: 1, Seats: 4, Ticks: ticks, Inputs: func(tick, seat int) arena.Input { return played[tick-1][seat] }}
}

func TestGoldenMatch(t *testing.T) {
	simtest.Golden(t, arena.Game(), arena.DefaultSetup(), botScenario(3600), "d2bd8d86dca888f9")
}

func version0() sim.Game[arena.Setup, arena.State, arena.Input, arena.Pulse] {
	return arena.Game().Former[0].(sim.Game[arena.Setup, arena.State, arena.Input, arena.Pulse])
}

func TestGoldenMatchOfVersion0(t *testing.T) {
	simtest.Golden(t, version0(), arena.DefaultSetup(), botScenario(3600), "101ddaedf9e0d57a")
}

// The fingerprint is the release's, after the end of a round and an interval in which players come and go.
func TestVersion0KeepsItsRounds(t *testing.T) {
	world, err := version0().Start(arena.DefaultSetup(), 1, 4)
	if err != nil {
		t.Fatal(err)
	}
	mash := simtest.Mash[arena.Input](1)
	world.State().Elapsed = arena.RoundTicks - 1500
	for tick := range 2400 {
		held := tick / 7 * 7
		world.StepWith(sim.Seats(15-tick/200%5), mash(held, 0), mash(held, 1), mash(held, 2), mash(held, 3))
	}
	if got := world.Fingerprint().String(); got != "7dac9aba44ec2ceb" {
		t.Errorf("it ends on %s", got)
	}
}

func TestItIsDeterministic(t *testing.T) {
	simtest.Rerun(t, arena.Game(), arena.DefaultSetup(), botScenario(1200))
	simtest.Rerun(t, arena.Game(), arena.DefaultSetup(), simtest.Scenario[arena.Input]{Seats: 4})
}

func TestAnyInputKeepsEveryoneInTheLevelForWholeRounds(t *testing.T) {
	world, mash := arena.Start(arena.DefaultSetup(), 1, 4), simtest.Mash[arena.Input](1)
	for tick := range arena.RoundTicks + 1200 {
		held := tick / 7 * 7
		world.Step(mash(held, 0), mash(held, 1), mash(held, 2), mash(held, 3))
		for _, f := range world.State().Fighters.All() {
			if p := f.Place; p.Y < -1600 || max(p.X, -p.X) > 18000 || p.Z < -14000 || p.Z > 14500 && max(p.X, -p.X) > 6000 {
				t.Fatalf("on tick %d a %v is at %v", tick, f.Species, p)
			}
		}
	}
	if elapsed := world.State().Elapsed; elapsed != 600 {
		t.Errorf("the second round has run for %d ticks", elapsed)
	}
}

var withFeedback = arena.Input{Fire: true, Feedback: arena.Feedback{LimbsCount: true}}

func TestFeedbackReplaysButIsNoProof(t *testing.T) {
	for input, refused := range map[arena.Input]bool{withFeedback: true, withFeedback.WithoutFeedback(): false} {
		var file bytes.Buffer
		world := arena.Start(arena.DefaultSetup(), 1, 1)
		recorder, _ := replay.Record(&file, world)
		for range 100 {
			world.Step(input)
		}
		if err := recorder.Close(); err != nil {
			t.Fatal(err)
		}
		recorded, _ := replay.Read(&file)
		judged := arena.Start(arena.DefaultSetup(), 1, 1)
		err := replay.Check(judged, recorded, 100)
		if refused && judged.Tick() > 0 {
			t.Errorf("it ran %d ticks before it refused", judged.Tick())
		}
		if replay.Verify(arena.Game(), recorded) != nil || (err != nil) != refused ||
			refused && !strings.Contains(err.Error(), "holds feedback") {
			t.Errorf("with %+v the claim has the error %v", input.Feedback.LimbsCount, err)
		}
	}
}

func TestASharedWorldHearsNoFeedback(t *testing.T) {
	network, world := faulty.New(1), arena.Start(arena.DefaultSetup(), 1, 1)
	relay, _ := netplay.NewRelay(world, network.Relay(), netplay.RelayOptions{})
	session, _ := netplay.Join(arena.Start(arena.DefaultSetup(), 0, 1), network.Dial(faulty.Faults{}), netplay.Options{Window: 8})
	screen, _ := host.New(session, host.Options{})
	var last arena.Input
	world.Watch(func(_ sim.Seats, inputs []arena.Input) { last = inputs[0] })
	session.Set(withFeedback)
	for now := time.Duration(0); now < time.Second; now += time.Second / 60 {
		relay.Poll(now)
		screen.Frame(now)
	}
	if last != withFeedback.WithoutFeedback() || session.Status().Rollbacks > 0 {
		t.Errorf("the relay ran %+v, and the peer is at %+v", last, session.Status())
	}
}

// siege returns a world in mid-fight, and its next ten seconds of inputs. Nobody
// can die, so that every tick has four players, all of the enemies, and their shots.
func siege(enemies int32) (*arena.World, rows) {
	setup := arena.DefaultSetup()
	setup.Enemies, setup.RampTicks = enemies, 0
	world := arena.Start(setup, 1, 4)
	botsPlay(world, 1800) // for the gore to build up
	for world.State().Fighters.Len() < int(enemies)+4 || world.Tick() < 2400 {
		for _, f := range world.State().Fighters.All() {
			f.Health = 1 << 20
		}
		botsPlay(world, 1)
	}
	for _, f := range world.State().Fighters.All() {
		f.Health = 1 << 20
	}
	return world, botsPlay(world.Clone(), 600)
}

func TestATickAllocatesNothing(t *testing.T) {
	start := arena.Start(arena.DefaultSetup(), 1, 4)
	botsPlay(start, 3600)
	played := botsPlay(start.Clone(), 3600)
	allocations := alloctest.Count(func() func() {
		world := start.Clone()
		return func() {
			world.CopyFrom(start)
			for i := range played {
				world.Step(played[i][:]...)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in a minute, once the pools have grown", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, enemies := range []int32{32, 320} {
		b.Run(fmt.Sprint(enemies, " enemies"), func(b *testing.B) {
			start, played := siege(enemies)
			world := start.Clone()
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(played) {
				if i == 0 {
					world.CopyFrom(start)
				}
				world.Step(played[i][:]...)
			}
		})
	}
}

// A rollback confirms and fingerprints one tick, copies the world, and predicts eight.
func BenchmarkRollback8Ticks(b *testing.B) {
	start, played := siege(32)
	confirmed, predicted := start.Clone(), start.Clone()
	for i := 0; b.Loop(); i = (i + 1) % (len(played) - 8) {
		if i == 0 {
			confirmed.CopyFrom(start)
		}
		confirmed.Step(played[i][:]...)
		confirmed.Fingerprint()
		predicted.CopyFrom(confirmed)
		for ahead := range 8 {
			predicted.Step(played[i+1+ahead][:]...)
		}
	}
}
