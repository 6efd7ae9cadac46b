package generate

import "example.com/downbeat/internal/games/tops/math/script"

// bias is how a win is steered toward its band. It is kept in the seed,
// as its remainder, so the seed alone gives the whole round again.
type bias struct {
	// luck loads the dice, in percent. At 100 the player's every strike would be
	// critical. Bad luck falls on all tops, or the player could not win at all: at
	// -100 none would be critical, and half of the others would miss.
	luck         int32
	lastFinisher script.Finisher
}

const (
	leastLuck, mostLuck = -88, 88
	luckStride          = 8
	lucks               = (mostLuck-leastLuck)/luckStride + 1

	biases = lucks * uint64(script.Finishers)
)

// seed returns a seed with this bias, and otherwise made of random bits.
func (b bias) seed(random uint64) uint64 {
	return random%(script.MaxSeed/biases)*biases + uint64((b.luck-leastLuck)/luckStride) + lucks*uint64(b.lastFinisher)
}

func biasOf(seed uint64) bias {
	return bias{leastLuck + int32(seed%lucks)*luckStride, script.Finisher(seed % biases / lucks)}
}
