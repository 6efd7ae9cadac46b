package generate

import (
	"math/rand/v2"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/script"
)

const (
	// Fights played in search of the rungs, for each of a book's losses, and the bounds on that.
	searchPerLoss, shortestSearch, longestSearch = 2, 1000, 100_000

	// Each is a target for the weighing, whose time grows quickly with their number.
	mostRungs = 150

	// A prime above book.MaxRounds, so multiplying by it shuffles any number of losses.
	shuffler = 2_654_435_761
)

// Losses deals out a book's losses so that weighing can give it honest odds: a
// chance of a win that never falls as the multiplier rises. That takes losses
// that drop out, at every step of the multiplier, at least as fast as wins do.
// Each is still a whole fight with unloaded dice. There are three sorts:
//
//   - early ones build no more than any win does, so they may take any weight
//   - rungs end on each step from there up, since a win may end on any
//   - the rest each stay under a ceiling that is drawn as a win's payout is, so
//     that they thin out as the wins do, and weighing has little to move
type Losses struct {
	builder Builder
	wins    []book.Band
	chances uint64 // of the wins, in all

	count, early int
	rungs        []uint64 // seeds, by rising multiplier
	// ceiling is the first step with no rung. A loss that passed it would make the odds fall there.
	ceiling script.Hundredths
}

// PlanLosses plans the count losses of a book with these bands. The early ones
// must be enough to carry the whole chance of a loss between them.
func (b Builder) PlanLosses(bands []book.Band, count, early int, random *rand.Rand) *Losses {
	l := &Losses{builder: b, count: count, early: min(early, count)}
	surelyWon := b.leastBuilt()
	for _, band := range bands {
		if band.Max > 0 {
			l.wins, l.chances = append(l.wins, band), l.chances+uint64(band.Chance)
			surelyWon = max(surelyWon, b.leastBuiltFor(band))
		}
	}
	// Rungs take at most half of the losses that are left, so a small book has a low ceiling.
	room := script.Hundredths(min((count-l.early)/2, mostRungs)) * b.Rules.Step
	l.ceiling = min(b.Rules.MostInALoss, surelyWon, b.leastBuilt()+room)
	l.findRungs(random)
	return l
}

// leastBuiltFor returns a multiplier that every win in a band builds.
func (b Builder) leastBuiltFor(band book.Band) script.Hundredths {
	least := b.Rules.MaxMultiplier
	for finisher, liking := range b.finishersFor(script.Hundredths(band.Min), script.Hundredths(band.Max)) {
		if liking > 0 {
			least = min(least, script.Hundredths(band.Min)/b.Rules.Pays(script.Finisher(finisher)))
		}
	}
	return least / b.Rules.Step * b.Rules.Step
}

// findRungs plays losses until one has ended on each step below the ceiling. If
// it gives up first, the ceiling comes down to the first step that none ended on.
func (l *Losses) findRungs(random *rand.Rand) {
	lowest, step := l.builder.leastBuilt(), l.builder.Rules.Step
	if l.ceiling <= lowest {
		return
	}
	seeds := make([]uint64, (l.ceiling-lowest)/step) // a loss's seed is never 0
	attempt, found := l.under(l.ceiling-step).newBout(), 0
	search := min(max(searchPerLoss*l.count, shortestSearch), longestSearch)
	for tried := 0; found < len(seeds) && tried < search; tried++ {
		seed := l.builder.drawSeed(bias{}, false, random)
		if attempt.play(seed, 0, 0) != fits || attempt.built < lowest {
			continue
		}
		seeds[(attempt.built-lowest)/step] = seed
		for found < len(seeds) && seeds[found] != 0 {
			found++
		}
	}
	l.rungs, l.ceiling = seeds[:found], lowest+script.Hundredths(found)*step
}

// Build returns the nth loss, counted from 0.
func (l *Losses) Build(nth int, random *rand.Rand) (*script.Round, error) {
	place := int(uint64(nth) * shuffler % uint64(l.count))
	switch {
	case place < len(l.rungs):
		round, _ := l.builder.Replay(l.rungs[place])
		return round, nil
	case place < len(l.rungs)+l.early:
		return l.under(l.builder.leastBuilt()).Build(0, 0, random)
	default:
		return l.under(l.drawCeiling(random)).Build(0, 0, random)
	}
}

// drawCeiling draws a band of wins by its chance, and returns from once to twice the most that it pays.
// Any lower makes losses dull. Any higher, and they outbuild a duel's wins, which weighing must then undo.
func (l *Losses) drawCeiling(random *rand.Rand) script.Hundredths {
	if l.chances == 0 {
		return l.ceiling
	}
	band := 0
	for roll := random.Uint64N(l.chances); roll >= uint64(l.wins[band].Chance); band++ {
		roll -= uint64(l.wins[band].Chance)
	}
	most := uint64(l.wins[band].Max)
	return script.Hundredths(most + random.Uint64N(most))
}

// under returns a builder that drops any loss which builds past a multiplier, or past the ceiling.
func (l *Losses) under(most script.Hundredths) Builder {
	lowered := l.builder
	lowered.Rules = new(*lowered.Rules)
	lowered.Rules.MostInALoss = min(most, l.ceiling)
	return lowered
}
