package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/sim"
)

// The test game: each seat pushes a spark that drifts, and leaves a trail.
type (
	setup struct{ Trail []fix.Vec2 }
	spark struct {
		Position fix.Vec2
		lit      bool
	}
	state struct {
		Sparks [2]spark
		Trail  []fix.Vec2
		Title  string
	}
	input struct{ Push int8 }
	pulse struct{ Seat, Push int8 }
	tick  = sim.Tick[setup, input, pulse]
	step  = sim.Step[setup, state, input, pulse]
	game  = sim.Game[setup, state, input, pulse]
	world = sim.World[setup, state, input, pulse]
)

var sparks = game{
	Name: "sparks",
	Init: func(s *state, t *tick) { s.Trail, s.Title = t.Setup.Trail, "start" },
	Steps: []step{
		{Name: "push", Run: func(s *state, t *tick) {
			for seat, in := range t.Inputs {
				s.Sparks[seat].lit = t.Present.Has(seat)
				if in.Push != 0 {
					s.Sparks[seat].Position.X = s.Sparks[seat].Position.X.Add(fix.Milli(int(in.Push)))
					t.Emit(pulse{int8(seat), in.Push})
				}
			}
		}},
		{Name: "drift", Run: func(s *state, t *tick) {
			at := &s.Sparks[0].Position
			turn := t.Rand.Between(fix.Int(-3), fix.Int(3))
			*at = at.Add(fix.Heading(fix.Atan2(at.Y, at.X).Add(turn)).Mul(turn.Exp().Sqrt())).Limit(fix.Int(9))
			s.Trail = append(s.Trail[:t.Number%(len(s.Trail)+1)], *at)
		}},
	},
}

func start(t testing.TB, seed uint64) *world {
	t.Helper()
	w, err := sparks.Start(setup{Trail: make([]fix.Vec2, 8)}, seed, 2)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func play(w *world, ticks int) {
	for range ticks {
		w.Step(input{int8(w.Tick() % 5)}, input{int8(w.Tick() % 3)})
	}
}

func TestGoldenFingerprint(t *testing.T) {
	w := start(t, 7)
	play(w, 5000)
	if got, want := w.Fingerprint().String(), "c741caf868e1d21a"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGoldenGenerator(t *testing.T) {
	// The first output of the reference SplitMix64 from a state of zero.
	r := sim.NewRand(0)
	if got := r.Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("got %x", got)
	}
	seen := map[sim.Rand]bool{}
	for seed := range uint64(40) {
		for label := range uint64(40) {
			seen[sim.NewRand(seed, label)], seen[sim.NewRand(seed, label, 0)] = true, true
		}
	}
	if len(seen) != 2*40*40 {
		t.Errorf("only %d of the labelled streams differ", len(seen))
	}
}

func TestGoldenDrawsTakeExactlyOneNumber(t *testing.T) {
	r, counted := sim.NewRand(1), sim.NewRand(1)
	for _, c := range []struct {
		draw func() any
		want string
	}{
		{func() any { return r.IntN(1000) }, "566"},
		{func() any { return r.IntN(1) }, "0"},
		{func() any { return r.Between(fix.Int(2), fix.Int(3)) }, "2.9710027534"},
		{func() any { return r.Between(fix.Int(2), fix.Int(2)) }, "2"},
		{func() any { return r.Chance(fix.Ratio(1, 2)) }, "true"},
		{func() any { return r.Chance(fix.Int(0)) }, "false"},
		{func() any { return r.Chance(fix.Int(1)) }, "true"},
	} {
		got := fmt.Sprint(c.draw())
		counted.Uint64()
		if got != c.want || r != counted {
			t.Errorf("drew %s, want %s; the generator is at %v, want %v", got, c.want, r, counted)
		}
	}
}

func TestTheSetupIsCopiedOnceAndThenShared(t *testing.T) {
	given := setup{Trail: make([]fix.Vec2, 1)}
	w, _ := sparks.Start(given, 1, 2)
	given.Trail[0].X = fix.Int(1)
	if w.Setup().Trail[0] != (fix.Vec2{}) || w.Clone().Setup() != w.Setup() {
		t.Errorf("the world has the setup %v at %p, and its clone's is at %p", w.Setup(), w.Setup(), w.Clone().Setup())
	}
}

func TestANameTellsGamesApart(t *testing.T) {
	renamed := sparks
	renamed.Name = "embers"
	w := start(t, 1)
	other, _ := renamed.Start(*w.Setup(), 1, 2)
	if w.Fingerprint() == other.Fingerprint() || w.Restore(other.Snapshot(nil)) == nil {
		t.Error("the two games pass for one")
	}
}

func TestAllSeatsHoldsEverySeatOfAnyWorld(t *testing.T) {
	count := func(present *int32, t *sim.Tick[bool, bool, bool]) {
		for seat := range sim.MaxSeats {
			if t.Present.Has(seat) {
				*present++
			}
		}
	}
	census := sim.Game[bool, int32, bool, bool]{Name: "census", Steps: []sim.Step[bool, int32, bool, bool]{{Name: "count", Run: count}}}
	for seats := range sim.MaxSeats + 1 {
		w, _ := census.Start(false, 1, seats)
		w.StepWith(sim.AllSeats)
		if int(*w.State()) != seats {
			t.Errorf("%d of %d seats were present", *w.State(), seats)
		}
	}
}

func TestEveryWayBackReplaysTheSameFuture(t *testing.T) {
	w := start(t, 1)
	play(w, 100)
	clone, copied, restored := w.Clone(), start(t, 2), start(t, 3)
	copied.CopyFrom(w)
	if err := restored.Restore(w.Snapshot(nil)); err != nil {
		t.Fatal(err)
	}
	play(w, 100)
	for name, other := range map[string]*world{"Clone": clone, "CopyFrom": copied, "Restore": restored} {
		play(other, 100)
		if other.Fingerprint() != w.Fingerprint() || len(w.Diff(other)) > 0 {
			t.Errorf("%s: %v", name, w.Diff(other))
		}
	}
	if slices.ContainsFunc(w.Setup().Trail, func(v fix.Vec2) bool { return v != fix.Vec2{} }) {
		t.Error("play wrote into the setup through a slice that Init took from it")
	}
}

func TestRestoreRefusesAndChangesNothing(t *testing.T) {
	w := start(t, 1)
	play(w, 10)
	before, snapshot := w.Fingerprint(), start(t, 2).Snapshot(nil)
	for i := range snapshot {
		damaged := slices.Clone(snapshot)
		damaged[i] ^= 1
		if w.Restore(damaged) == nil || w.Restore(snapshot[:i]) == nil {
			t.Fatalf("accepted a snapshot changed or cut at byte %d", i)
		}
	}
	other, _ := sparks.Start(setup{}, 2, 2)
	if err := w.Restore(other.Snapshot(nil)); err == nil || !strings.Contains(err.Error(), "another game, setup") {
		t.Errorf("another setup gave %v", err)
	}
	if w.Fingerprint() != before {
		t.Error("a refused snapshot changed the world")
	}
}

func TestDiffNamesFields(t *testing.T) {
	a, b := start(t, 1), start(t, 1)
	a.State().Sparks[1].Position.X = fix.Milli(1250)
	b.State().Sparks[1] = spark{fix.Vec2{X: fix.Milli(1260)}, true}
	b.State().Trail, b.State().Title = nil, "end"
	want := `[Sparks[1].Position.X 1.25 != 1.26 Sparks[1].lit false != true Trail.len 8 != 0 Title "start" != "end"]`
	if got := fmt.Sprint(a.Diff(b)); got != want {
		t.Errorf("got %s", got)
	}
	if a.Fingerprint() == b.Fingerprint() {
		t.Error("different worlds share a fingerprint")
	}
}

func TestAnAbsentSeatHasNoInput(t *testing.T) {
	w := start(t, 1)
	pulses := w.StepWith(0b10, input{4}, input{5})
	if !slices.Equal(pulses, []pulse{{1, 5}}) || w.State().Sparks[0].lit || !w.State().Sparks[1].lit {
		t.Errorf("pulses %v, state %+v", pulses, w.State().Sparks)
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		first, w, saved := start(t, 1), start(t, 1), start(t, 1)
		return func() {
			w.CopyFrom(first) // the same ticks again, as later ones would grow a longer trail
			for range 20 {
				play(w, 50)
				w.Fingerprint()
				saved.CopyFrom(w)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func startWith[State any]() error {
	_, err := sim.Game[struct{}, State, bool, bool]{Name: "bad"}.Start(struct{}{}, 0, 1)
	return err
}

func TestStartRefusesByName(t *testing.T) {
	type body struct{ Speed float64 }
	_, twice := game{Name: "twice", Steps: []step{sparks.Steps[0], sparks.Steps[0]}}.Start(setup{}, 0, 1)
	_, crowd := sparks.Start(setup{}, 0, 65)
	for want, err := range map[string]error{
		".Bodies[].Speed has type float64": startWith[struct{ Bodies []body }](),
		".count has type int":              startWith[struct{ count int }](),
		".ByName has type map":             startWith[struct{ ByName map[string]bool }](),
		".Next has type *bool":             startWith[struct{ Next *bool }](),
		".Any has type interface":          startWith[struct{ Any any }](),
		`two steps are named "push"`:       twice,
		"65 seats":                         crowd,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
