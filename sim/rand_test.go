package sim_test

import (
	"math/big"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/sim"
)

func TestBetweenRoundsDownHoweverFarApartItsEndsAre(t *testing.T) {
	random := sim.NewRand(1)
	for range 5000 {
		low, high := int64(random.Uint64())>>random.IntN(3), int64(random.Uint64())>>random.IntN(64)
		same := random
		want := new(big.Int).Sub(big.NewInt(high), big.NewInt(low))
		want.Mul(want, big.NewInt(int64(same.Uint64()>>32))).Rsh(want, 32).Add(want, big.NewInt(low))
		if got := random.Between(fix.FromRaw(low), fix.FromRaw(high)).Raw(); got != want.Int64() {
			t.Fatalf("between raw %d and %d it drew %d, want %d", low, high, got, want)
		}
	}
}
