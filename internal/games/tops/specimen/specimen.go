// Package specimen supplies rounds for tests and benchmarks: the generator's
// own, and scripts that are tighter than any it writes.
package specimen

import (
	"math/rand/v2"

	"example.com/downbeat/internal/games/tops/math/generate"
	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
)

// Generated returns a round of the default game: a win for an odd seed, and a
// loss for an even one.
func Generated(tops int, seed uint64) *script.Round {
	defaults := rules.Default()
	builder := generate.Builder{Rules: &defaults, Player: script.Archetype(seed / 2 % uint64(script.Archetypes)), Tops: tops}
	wins := script.Hundredths(seed % 2)
	round, err := builder.Build(wins*100, wins*10_000, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		panic(err)
	}
	return round
}
