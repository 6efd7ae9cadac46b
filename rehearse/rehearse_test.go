package rehearse_test

import (
	"bytes"
	"slices"
	"testing"

	"example.com/downbeat/rehearse"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// A walk takes a random step on each tick.
type walk struct{ Tick, Place int32 }

type (
	none  struct{}
	world = sim.World[none, walk, uint64, none]
)

func startWalk(t *testing.T, seed uint64) *world {
	t.Helper()
	game := sim.Game[none, walk, uint64, none]{Name: "walk", Steps: []sim.Step[none, walk, uint64, none]{{
		Name: "step", Run: func(w *walk, tick *sim.Tick[none, uint64, none]) {
			if cut := tick.Inputs[0]; cut != 0 {
				*tick.Rand = sim.NewRand(cut)
			}
			w.Tick, w.Place = w.Tick+1, w.Place+int32(tick.Rand.IntN(3)-1)
		},
	}}}
	w, err := game.Start(none{}, seed, 1)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func directing(ticks int32, faulty func(*walk) bool) rehearse.Director[walk, uint64, none] {
	return rehearse.Director[walk, uint64, none]{
		Cut: func(seed uint64) uint64 { return seed },
		Judge: func(w *walk, _ []none) rehearse.Verdict {
			switch {
			case faulty(w):
				return rehearse.Fault
			case w.Tick >= ticks:
				return rehearse.Finished
			}
			return rehearse.Continue
		},
	}
}

func strays(w *walk) bool { return max(w.Place, -w.Place) > 12 }

// faults plays a take, and returns the ticks that are faulty.
func faults(w *world, take rehearse.Take, faulty func(*walk) bool) (ticks []int) {
	for w.Tick() < take.Ticks {
		if w.Step(take.SeedAt(w.Tick() + 1)); faulty(w.State()) {
			ticks = append(ticks, w.Tick())
		}
	}
	return ticks
}

func TestATakePlaysAsItWasRehearsed(t *testing.T) {
	rehearsed := 0
	for seed := range uint64(50) {
		w := startWalk(t, seed)
		before := w.Fingerprint()
		take := rehearse.Search(w, directing(900, strays))
		if w.Fingerprint() != before {
			t.Fatal("the rehearsal changed the world")
		}
		if len(faults(w.Clone(), rehearse.Take{Ticks: 900}, strays)) == 0 {
			continue // it needs no rehearsal, so it proves nothing
		}
		rehearsed++
		if found := faults(w, take, strays); !take.Clean || take.Ticks != 900 || found != nil || w.Fingerprint() != take.Fingerprint {
			t.Errorf("seed %d: after %d retakes there are faults on ticks %v", seed, take.Retakes, found)
		}
	}
	if rehearsed < 40 {
		t.Errorf("only %d walks strayed", rehearsed)
	}
}

func TestAFaultThatCannotBeAvoidedStands(t *testing.T) {
	faulty := func(w *walk) bool { return w.Tick == 100 || w.Tick > 130 && strays(w) }
	w := startWalk(t, 1)
	take := rehearse.Search(w, directing(900, faulty))
	if found := faults(w, take, faulty); take.Clean || take.Ticks != 900 || !slices.Equal(found, []int{100}) {
		t.Errorf("%+v has faults on ticks %v, want on 100 alone", take, found)
	}
}

func TestASearchIsBounded(t *testing.T) {
	director := directing(0, func(*walk) bool { return true })
	director.MaxTicks, director.MaxRetakes = 500, 70
	if take := rehearse.Search(startWalk(t, 1), director); take.Clean || take.Ticks != 500 || take.Retakes != 70 {
		t.Errorf("got %+v", take)
	}
}

func TestACutsSeedIsNeverZero(t *testing.T) {
	director := directing(900, strays)
	director.Seed, director.MaxRetakes = 0x61c8864680b583eb, 1
	if first := sim.NewRand(director.Seed); first.Uint64() != 0 {
		t.Fatal("this seed should draw a zero first")
	}
	if take := rehearse.Search(startWalk(t, 7), director); len(take.Cuts) != 1 || take.Cuts[0].Seed == 0 {
		t.Errorf("got %+v", take)
	}
}

func TestATakeIsRecordedAndVerifiedLikeAnyPlay(t *testing.T) {
	w := startWalk(t, 7)
	take := rehearse.Search(w, directing(900, strays))
	var file bytes.Buffer
	recorder, _ := replay.Record(&file, w)
	faults(w, take, strays)
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(w.Game(), recorded); err != nil || recorded.Fingerprint != take.Fingerprint {
		t.Errorf("the replay ends on %v, and the take on %v: %v", recorded.Fingerprint, take.Fingerprint, err)
	}
}

func TestGoldenCuts(t *testing.T) {
	take := rehearse.Search(startWalk(t, 7), directing(900, strays))
	if want := []rehearse.Cut{{Tick: 346, Seed: 0xe220a8397b1dcdaf}, {Tick: 406, Seed: 0x6e789e6aa1b965f5}}; !slices.Equal(take.Cuts, want) {
		t.Errorf("got %#v", take.Cuts)
	}
}
