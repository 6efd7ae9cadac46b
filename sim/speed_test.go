package sim_test

import (
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

const stateBytes = 46_000

// mixed has padding in three places, as a game's entities do, so it cannot be hashed as it lies.
type mixed struct {
	Alive           bool
	Place, Velocity fix.Vec2
	Kind            uint8
	Health, Target  int32
	Angle           fix.Num
	Cooldown        int16
}

func BenchmarkCopyAndFingerprint46KB(b *testing.B) {
	b.Run("a plain copy", func(b *testing.B) {
		from, to := make([]byte, stateBytes), make([]byte, stateBytes)
		for b.Loop() {
			copy(to, from)
		}
	})
	b.Run("vectors", func(b *testing.B) { copyAndFingerprint(b, [stateBytes / 16]fix.Vec2{}) })
	b.Run("an array of entities", func(b *testing.B) { copyAndFingerprint(b, [stateBytes / 72]mixed{}) })
	b.Run("a slice of entities", func(b *testing.B) { copyAndFingerprint(b, make([]mixed, stateBytes/72)) })
}

func copyAndFingerprint[State any](b *testing.B, state State) {
	game := sim.Game[int8, State, int8, int8]{Name: "ballast", Init: func(s *State, _ *sim.Tick[int8, int8, int8]) { *s = state }}
	world, _ := game.Start(0, 1, 0)
	saved := world.Clone()
	b.ReportAllocs()
	for b.Loop() {
		saved.CopyFrom(world)
		world.Fingerprint()
	}
}
