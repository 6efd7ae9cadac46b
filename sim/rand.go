package sim

import (
	"math/bits"

	"example.com/downbeat/fix"
)

// Rand is a seeded generator (SplitMix64). It is plain data, so it can live in
// a State, and its sequence will never change. Each method takes exactly one
// number from that sequence. It is not fit for secrets.
type Rand struct{ state uint64 }

// NewRand returns the generator for a seed. Labels split one seed into
// unrelated streams, so that a draw from one never shifts another:
// NewRand(seed, debris, 2) might scatter the pieces of body 2.
func NewRand(seed uint64, labels ...uint64) Rand {
	r := Rand{seed}
	for _, label := range labels {
		r.state = r.Uint64() ^ label
		r.state = r.Uint64()
	}
	return r
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, with a bias below n/2⁶⁴. It panics
// unless n is positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("sim: IntN needs a positive bound")
	}
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low up to high.
func (r *Rand) Between(low, high fix.Num) fix.Num {
	if high.Less(low) {
		return high.Lerp(low, fix.Int(1).Sub(r.fraction())) // from the lower end, so that it too rounds down
	}
	return low.Lerp(high, r.fraction())
}

// Chance returns true with the given probability.
func (r *Rand) Chance(probability fix.Num) bool { return r.fraction().Less(probability) }

func (r *Rand) fraction() fix.Num { return fix.FromRaw(int64(r.Uint64() >> 32)) }
