package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/downbeat/internal/tops/rules"
	"example.com/downbeat/internal/tops/script"
	"example.com/downbeat/sim"
)

const (
	shortestFight = 8 * script.Second
	longestFight  = 25 * script.Second

	// A loss that builds more than this is thrown away, so none is a near-jackpot.
	mostBuiltInALoss script.Hundredths = 800
	// Less than this would need a winner that hardly lands a strike.
	leastBuiltInAWin script.Hundredths = 70

	maxAttempts         = 100_000
	attemptsPerFinisher = 150 // one that a band all but rules out is given up
	luckStride          = 8   // percent, after an attempt that misses its band
)

// Builder makes the rounds of one mode.
type Builder struct {
	Rules  *rules.Rules
	Player script.Archetype
	Tops   int
}

// Build returns a round that pays from least to most.
//
// It picks the last finisher, which fixes the multiplier to be built, and then
// plays whole fights until one builds it, loading the player's dice a little
// more after each that falls short and a little less after each that
// overshoots. A fight is kept or dropped as it stands: no number is adjusted.
// Losses are played with the dice as they are.
func (b Builder) Build(least, most script.Hundredths, random *rand.Rand) (*script.Round, error) {
	wins := most > 0
	liking := b.finishersFor(least, most)
	if wins && slices.Max(liking[:]) == 0 {
		return nil, fmt.Errorf("no finisher can pay %vx to %vx", least, most)
	}
	attempt := bout{Builder: b, round: script.Round{Beats: make([]script.Beat, 0, 48)}}
	for tried := range maxAttempts {
		if wins && tried%attemptsPerFinisher == 0 {
			choice := sim.NewRand(random.Uint64())
			attempt.lastFinisher, attempt.luck = script.Finisher(rules.Pick(&choice, liking[:])), 0
		}
		if !attempt.play(random.Uint64()>>11, wins) {
			continue
		}
		payout, length := attempt.round.Payout(), attempt.round.Beats[len(attempt.round.Beats)-1].Time
		switch {
		case payout < least:
			attempt.luck = min(attempt.luck+luckStride, mostLuck)
		case payout > most:
			attempt.luck = max(attempt.luck-luckStride, leastLuck)
		case length >= shortestFight && length <= longestFight:
			return &attempt.round, nil
		}
	}
	return nil, fmt.Errorf("none of %d fights paid %vx to %vx", maxAttempts, least, most)
}

// finishersFor returns the player's liking for each finisher that can pay within a band.
func (b Builder) finishersFor(least, most script.Hundredths) [script.Finishers]int32 {
	liking := b.Rules.Builds[b.Player].Finishes
	for finisher, factor := range b.Rules.Paytable {
		built := min(most/factor/b.Rules.Step*b.Rules.Step, b.Rules.MaxMultiplier)
		if built < leastBuiltInAWin || built*factor < least {
			liking[finisher] = 0
		}
	}
	return liking
}
