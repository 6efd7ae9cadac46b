// Package generate builds the top game's rounds, tail first: given a band of
// payouts, it finds a seed whose fight the rules make land in that band.
package generate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/downbeat/internal/games/tops/math/rules"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/sim"
)

const (
	// Fewer would need a winner that hardly lands a strike.
	fewestStepsInAWin = 7

	maxAttempts         = 100_000
	attemptsPerFinisher = 150 // one that a band all but rules out is given up
)

// Builder makes the rounds of one mode.
type Builder struct {
	Rules  *rules.Rules
	Player script.Archetype
	Tops   int
	// Honest drops a win that builds fewer than fewestStepsInAWin, which [Losses] relies on.
	Honest bool
}

// Build returns a round that pays from least to most.
//
// It picks the last finisher, which fixes the multiplier to be built, and then
// plays whole fights until one builds it, loading the player's dice a little
// more after each that falls short and a little less after each that
// overshoots. A fight is kept or dropped as it stands: no number is adjusted.
// Losses are played with the dice as they are.
func (b Builder) Build(least, most script.Hundredths, random *rand.Rand) (*script.Round, error) {
	if err := b.CanPay(least, most); err != nil {
		return nil, err
	}
	wins, liking := most > 0, b.finishersFor(least, most)
	attempt, steer := b.newBout(), bias{}
	var endings [endingKinds]int
	for tried := range maxAttempts {
		if wins && tried%attemptsPerFinisher == 0 {
			choice := sim.NewRand(random.Uint64())
			steer = bias{lastFinisher: script.Finisher(rules.Pick(&choice, liking[:]))}
		}
		floor := least
		if wins && b.Honest {
			floor = max(least, b.leastBuilt()*b.Rules.Pays(steer.lastFinisher))
		}
		ending := attempt.play(b.drawSeed(steer, wins, random), floor, most)
		endings[ending]++
		switch {
		case ending == fits:
			return &attempt.round, nil
		case ending == paysTooLittle:
			steer.luck = min(steer.luck+luckStride, mostLuck)
		case ending == paysTooMuch && wins:
			steer.luck = max(steer.luck-luckStride, leastLuck)
		}
	}
	return nil, fmt.Errorf("no fight fits the band from %vx to %vx: of %d, %d paid too little, %d built too much, "+
		"%d were over before %d s, %d went on past %d s, and in %d the seed's winner was beaten",
		least, most, maxAttempts, endings[paysTooLittle], endings[paysTooMuch],
		endings[tooShort], b.Rules.ShortestSeconds, endings[tooLong], b.Rules.LongestSeconds, endings[upset])
}

// drawSeed returns a seed with a bias, whose champion is the player or is not.
func (b Builder) drawSeed(steer bias, wins bool, random *rand.Rand) uint64 {
	for {
		seed := steer.seed(random.Uint64())
		if rules.PlayerWins(seed, b.Tops) == wins {
			return seed
		}
	}
}

func (b Builder) leastBuilt() script.Hundredths { return fewestStepsInAWin * b.Rules.Step }

// CanPay refuses a band in which the rules have no payout.
func (b Builder) CanPay(least, most script.Hundredths) error {
	if liking := b.finishersFor(least, most); most == 0 || slices.Max(liking[:]) > 0 {
		return nil
	}
	var ranges []string
	for finisher := range script.Finishers {
		if step := b.Rules.Step * b.Rules.Pays(finisher); b.Rules.Builds[b.Player].Finishes.List()[finisher] > 0 {
			ranges = append(ranges, fmt.Sprintf("%v pays %vx to %vx in steps of %vx",
				finisher, fewestStepsInAWin*step, b.Rules.MaxMultiplier*b.Rules.Pays(finisher), step))
		}
	}
	return fmt.Errorf("no finisher can reach the band from %vx to %vx: %s", least, most, strings.Join(ranges, "; "))
}

// finishersFor returns the player's liking for each finisher that can pay within a band.
func (b Builder) finishersFor(least, most script.Hundredths) [script.Finishers]int32 {
	liking := b.Rules.Builds[b.Player].Finishes.List()
	for finisher := range script.Finishers {
		factor := b.Rules.Pays(finisher)
		built := min(most/factor/b.Rules.Step*b.Rules.Step, b.Rules.MaxMultiplier)
		if built < b.leastBuilt() || built*factor < least {
			liking[finisher] = 0
		}
	}
	return liking
}

// Replay returns the round that a seed gives, if it gives one that a book could hold.
func (b Builder) Replay(seed uint64) (*script.Round, bool) {
	attempt := b.newBout()
	return &attempt.round, attempt.play(seed, 0, math.MaxInt64) == fits
}

func (b Builder) newBout() *bout {
	return &bout{Builder: b, round: script.Round{Beats: make([]script.Beat, 0, 40)}}
}
