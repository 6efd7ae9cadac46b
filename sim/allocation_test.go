package sim_test

import (
	"cmp"
	"slices"
	"testing"

	"example.com/downbeat/internal/testing/alloctest"
	"example.com/downbeat/sim"
)

// rollbackAllocations counts those of 300 rollbacks in steady state, which is longer than
// a world remembers how its slices grew. The input is 1 on predicted ticks, and else 0.
func rollbackAllocations(t *testing.T, init func(*camp), run func(*camp, *campTick)) int {
	t.Helper()
	game := campGame(run)
	game.Init = func(s *camp, _ *campTick) { init(s) }
	return alloctest.Count(func() func() {
		confirmed, err := game.Start(newHoard(), 1, 1)
		if err != nil {
			t.Fatal(err)
		}
		predicted := confirmed.Clone()
		return func() {
			for range 300 {
				confirmed.Step(0)
				predicted.CopyFrom(confirmed)
				for range 7 {
					predicted.Step(1)
				}
			}
		}
	})
}

func TestSlicesThatGrowAndShrinkAllocateNothing(t *testing.T) {
	for name, c := range map[string]struct {
		init func(*camp)
		run  func(*camp, *campTick)
	}{
		"appends on predicted ticks only": {func(s *camp) { s.A = make([]int32, 0, 64) }, func(s *camp, t *campTick) {
			s.A = s.A[:0]
			for range 40 * t.Inputs[0] {
				s.A = append(s.A, 1)
			}
		}},
		"a queue of one": {func(s *camp) { s.A = []int32{0} }, func(s *camp, _ *campTick) {
			s.A = append(s.A[1:], 0)
		}},
		"a long list that is empty between ticks": {func(*camp) {}, func(s *camp, _ *campTick) {
			for i := range int32(12_000) {
				s.A = append(s.A, i)
			}
			s.A = s.A[:0]
		}},
		"a list of zeros that is empty between ticks": {func(*camp) {}, func(s *camp, _ *campTick) {
			for range 500 {
				s.A = append(s.A, 0)
			}
			s.A = s.A[:0]
		}},
		"the best ten of a long list": {func(s *camp) { s.B = slices.Repeat([]int32{1}, 20_000) }, func(s *camp, _ *campTick) {
			s.A = append(s.A[:0], s.B...)[:10]
		}},
		"two lists that are swapped": {func(s *camp) { s.A = slices.Repeat([]int32{1}, 20_000) }, func(s *camp, _ *campTick) {
			s.A, s.B = append(s.B, s.A...), s.A[:0]
		}},
		"two lists of zeros that are swapped": {func(s *camp) { s.A = make([]int32, 20_000) }, func(s *camp, _ *campTick) {
			s.A, s.B = append(s.B, s.A...), s.A[:0]
		}},
		"a pool that is emptied and filled": {func(*camp) {}, func(s *camp, _ *campTick) {
			for handle := range s.Units.All() {
				s.Units.Remove(handle)
			}
			for range 100 {
				s.Units.Add(unit{})
			}
		}},
		"rows that are sorted, of which one is long": {func(s *camp) {
			s.Rows = append(slices.Repeat([][]int32{{0}}, 50), make([]int32, 5000))
		}, func(s *camp, t *campTick) {
			for _, row := range s.Rows {
				row[0] = int32(t.Rand.IntN(1000))
			}
			slices.SortStableFunc(s.Rows, func(a, b []int32) int { return cmp.Compare(a[0], b[0]) })
		}},
	} {
		if got := rollbackAllocations(t, c.init, c.run); got > 0 {
			t.Errorf("%s: %v allocations", name, got)
		}
	}
}

func TestAPoolGrowsInChunks(t *testing.T) {
	for entities, most := range map[int]int{100: 8, 1000: 12} {
		got := alloctest.Count(func() func() {
			return func() {
				var pool sim.Pool[int32]
				for range entities {
					pool.Add(1)
				}
			}
		})
		if got > most {
			t.Errorf("%d entities take %v allocations, want at most %v", entities, got, most)
		}
	}
}
