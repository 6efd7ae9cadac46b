package physics_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/physics"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
	"example.com/downbeat/sim/simtest"
)

type yardWorld = sim.World[yardSetup, yard, flick, knock]

func startYard(t testing.TB, bodies int32, ticks int) *yardWorld {
	world, err := yardGame.Start(newYard(t, bodies), 1, 2)
	if err != nil {
		t.Fatal(err)
	}
	play(world, ticks)
	return world
}

// play returns how many bodies went down the drain.
func play(world *yardWorld, ticks int) (drained int) {
	for range ticks {
		aim := int8(world.Tick() / 7 * 37)
		for _, pulse := range world.Step(flick{aim, 90}, flick{-aim, 20}) {
			drained += int(pulse.Tag)
		}
	}
	return drained
}

// Users' fingerprints rest on the same arithmetic and the same types, so this one must never change.
func TestGolden(t *testing.T) {
	simtest.Golden(t, yardGame, newYard(t, 40), simtest.Scenario[flick]{Seats: 2}, "8ed1044ff749da64")
}

func TestEveryTickCanBeRunAgain(t *testing.T) {
	simtest.Rerun(t, yardGame, newYard(t, 25), simtest.Scenario[flick]{Seats: 2, Ticks: 240, Present: simtest.Everyone})
}

func TestScratchNeverAffectsAResult(t *testing.T) {
	// One yard has fresh scratch on every tick. The other shares its own with a yard of other bodies.
	withScratch := func(scratch *physics.Scratch, bodies int32) *yardWorld {
		game := yardGame
		game.Steps = append(game.Steps[:0:0], game.Steps...)
		game.Steps[1].Run = func(y *yard, t *yardTick) { y.World.Step(&t.Setup.Scenery, scratch) }
		world, err := game.Start(newYard(t, bodies), 1, 2)
		if err != nil {
			t.Fatal(err)
		}
		return world
	}
	var shared physics.Scratch
	fresh, sharing, other := withScratch(nil, 40), withScratch(&shared, 40), withScratch(&shared, 70)
	drained := 0
	for range 400 {
		drained += play(fresh, 1)
		play(other, 1)
		play(sharing, 1)
		if fresh.Fingerprint() != sharing.Fingerprint() {
			t.Fatal(fresh.Tick(), fresh.Diff(sharing))
		}
	}
	if drained == 0 {
		t.Error("no body was removed")
	}
}

func TestTicksAndRewindsAllocateNothing(t *testing.T) {
	drained := 0
	allocations := alloctest.Count(func() func() {
		world := startYard(t, 40, 200)
		saved := world.Clone()
		again := func() {
			world.CopyFrom(saved)
			drained = play(world, 200)
		}
		again()
		return again
	})
	if allocations > 0 || drained == 0 {
		t.Errorf("%d allocations, with %d bodies replaced", allocations, drained)
	}
}

func TestASaveGoesOnAsItWouldHave(t *testing.T) {
	world := startYard(t, 40, 150)
	var file bytes.Buffer
	if err := save.Write(&file, world); err != nil {
		t.Fatal(err)
	}
	saved, err := save.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	loaded, _, err := save.Load(yardGame, *world.Setup(), saved)
	if err != nil {
		t.Fatal(err)
	}
	play(world, 100)
	play(loaded, 100)
	if differences := world.Diff(loaded); len(differences) > 0 {
		t.Error(differences[0])
	}
}

func TestAHundredBodiesAgreeOverABadNetwork(t *testing.T) {
	const ticks = 360
	network, offline := faulty.New(1), startYard(t, 100, 0)
	keys := []string{"a", "b"}
	relay, err := netplay.NewRelay(offline.Clone(), network.Relay(), netplay.RelayOptions{Keys: keys})
	if err != nil {
		t.Fatal(err)
	}

	type peer struct {
		session      *netplay.Session[yardSetup, yard, flick, knock]
		screen       *host.Host[yard, knock]
		fingerprints map[int]sim.Fingerprint
	}
	var peers []peer
	wanted := map[int]sim.Fingerprint{}
	for seat, key := range keys {
		confirmed, p := offline.Clone(), peer{fingerprints: map[int]sim.Fingerprint{}}
		confirmed.Watch(func(present sim.Seats, inputs []flick) {
			p.fingerprints[confirmed.Tick()] = confirmed.Fingerprint()
			if seat == 0 { // the offline run gets the inputs and nothing else
				offline.StepWith(present, inputs...)
				wanted[offline.Tick()] = offline.Fingerprint()
			}
		})
		line := network.Dial(faulty.Faults{Latency: 40 * time.Millisecond, Jitter: 15 * time.Millisecond, Loss: 0.2})
		if p.session, err = netplay.Join(confirmed, line, netplay.Options{Delay: 1, Window: 8, Key: key}); err != nil {
			t.Fatal(err)
		}
		if p.screen, err = host.New(p.session, host.Options{}); err != nil {
			t.Fatal(err)
		}
		peers = append(peers, p)
	}

	mash := simtest.Mash[flick](3)
	for frame := 0; frame < 3*ticks && min(len(peers[0].fingerprints), len(peers[1].fingerprints)) < ticks; frame++ {
		now := time.Duration(frame) * time.Second / 60
		network.SetTime(now)
		relay.Poll(now)
		for seat, p := range peers {
			p.session.Set(mash(frame, seat))
			p.screen.Frame(now)
		}
	}
	for seat, p := range peers {
		for tick := 1; tick <= ticks; tick++ {
			if got, ran := p.fingerprints[tick]; !ran || got != wanted[tick] {
				t.Fatalf("on tick %d seat %d has %v, and the offline run %v", tick, seat, got, wanted[tick])
			}
		}
		if rollbacks := p.session.Status().Rollbacks; rollbacks < 20 {
			t.Errorf("seat %d rolled back only %d times", seat, rollbacks)
		}
	}
}

// BenchmarkRollback rewinds a yard in full motion, and runs 8 ticks again.
func BenchmarkRollback(b *testing.B) {
	for _, bodies := range []int32{50, 200} {
		b.Run(fmt.Sprint(bodies, " bodies"), func(b *testing.B) {
			world := startYard(b, bodies, 300)
			saved := world.Clone()
			for b.Loop() {
				world.CopyFrom(saved)
				play(world, 8)
			}
		})
	}
}
