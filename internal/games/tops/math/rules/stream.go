package rules

import (
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

// Opening is the first draws of a round's seed stream.
type Opening struct {
	PlayerWins bool
	// Opponents are the archetypes of tops 1 and up.
	Opponents [script.MaxTops - 1]script.Archetype
	// SpawnDegrees is where on the launch ring each top starts.
	SpawnDegrees [script.MaxTops]int32
	// Champion is the top that is to win: the player, if PlayerWins.
	Champion uint8
}

// Open starts the seed stream of a round, and returns its opening and the
// stream, from which every strike is then rolled.
//
// The order of these draws is a contract: one more or fewer would change every
// round ever recorded. Nothing cosmetic may draw from the stream.
func Open(seed uint64, tops int) (Opening, sim.Rand) {
	stream := sim.NewRand(seed)
	opening := Opening{PlayerWins: stream.IntN(tops) == 0}
	for i := range tops - 1 {
		opening.Opponents[i] = script.Archetype(stream.IntN(int(script.Archetypes)))
	}

	turn := stream.IntN(360)
	for i := range tops {
		other := stream.IntN(i + 1) // a shuffle of evenly spaced places
		opening.SpawnDegrees[i] = opening.SpawnDegrees[other]
		opening.SpawnDegrees[other] = int32((turn + 360*i/tops) % 360)
	}

	rival := uint8(1 + stream.IntN(tops-1)) // drawn either way, so that the rest of the stream is the same
	if !opening.PlayerWins {
		opening.Champion = rival
	}
	return opening, stream
}

// PlayerWins is the first draw of [Open] alone, for sifting seeds quickly.
func PlayerWins(seed uint64, tops int) bool {
	stream := sim.NewRand(seed)
	return stream.IntN(tops) == 0
}

// Roll draws the tier of one strike.
func (o Odds) Roll(stream *sim.Rand) script.Tier {
	switch roll := int32(stream.IntN(100)); {
	case roll < o.Miss:
		return script.Miss
	case roll >= 100-o.Critical:
		return script.Critical
	default:
		return script.Normal
	}
}

// Pick draws an index in proportion to the weights, of which one must be positive.
func Pick(stream *sim.Rand, weights []int32) int {
	var total int32
	for _, weight := range weights {
		total += weight
	}
	// Counting the weights that the roll outlasts is quicker than stopping, at a branch that cannot be predicted.
	picked, roll := 0, int32(stream.IntN(int(total)))
	for _, weight := range weights {
		roll -= weight
		if roll >= 0 {
			picked++
		}
	}
	return picked
}
