package book

import (
	"maps"
	"math"
	"math/big"
	"slices"
)

// Stats describes a mode by its table. Rounds with no weight count only in Rounds.
type Stats struct {
	Cost   Multiple
	Rounds int
	// RTP is the mean payout over the cost, and Std the standard deviation over the cost.
	RTP, Std float64
	// HitRate is the chance of any win.
	HitRate float64
	// HeaviestChance is that of the likeliest single round.
	HeaviestChance float64
	// Outcomes is by rising payout, so the last is the maximum win.
	Outcomes []Outcome
}

// Outcome is all the rounds with one payout.
type Outcome struct {
	Payout Multiple
	Rounds int
	Chance float64
}

// Describe returns the statistics of a table as [Mode.ReadTable] gives it.
// Sums are exact, and are rounded once at the end.
func Describe(rows []Row, cost Multiple) Stats {
	type tally struct {
		rounds int
		weight weightSum
	}
	tallies, heaviest := map[Multiple]*tally{}, uint64(0)
	for _, row := range rows {
		if row.Weight == 0 {
			continue
		}
		t := tallies[row.Payout]
		if t == nil {
			t = new(tally)
			tallies[row.Payout] = t
		}
		t.rounds++
		t.weight.add(row.Weight)
		heaviest = max(heaviest, row.Weight)
	}
	var total, won, returned, squared big.Int
	for payout, t := range tallies {
		term := t.weight.big()
		total.Add(&total, term)
		if payout > 0 {
			won.Add(&won, term)
		}
		returned.Add(&returned, term.Mul(term, bigMultiple(payout)))
		squared.Add(&squared, term.Mul(term, bigMultiple(payout)))
	}
	stats := Stats{Cost: cost, Rounds: len(rows)}
	if total.Sign() == 0 || cost == 0 {
		return stats
	}
	for _, payout := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[payout]
		stats.Outcomes = append(stats.Outcomes, Outcome{payout, t.rounds, quotient(t.weight.big(), &total)})
	}
	stats.HeaviestChance = quotient(new(big.Int).SetUint64(heaviest), &total)
	staked := new(big.Int).Mul(&total, bigMultiple(cost))
	stats.RTP, stats.HitRate = quotient(&returned, staked), quotient(&won, &total)
	squared.Sub(squared.Mul(&squared, &total), returned.Mul(&returned, &returned))
	stats.Std = math.Sqrt(quotient(&squared, staked.Mul(staked, staked)))
	return stats
}

// MaxWin returns the largest payout that can be drawn.
func (s Stats) MaxWin() Outcome {
	if len(s.Outcomes) == 0 {
		return Outcome{}
	}
	return s.Outcomes[len(s.Outcomes)-1]
}

// Between returns the chance of the payouts from least to most, both
// included, and the part of the RTP that comes from them.
func (s Stats) Between(least, most Multiple) (chance, rtp float64) {
	for _, outcome := range s.Outcomes {
		if outcome.Payout >= least && outcome.Payout <= most {
			chance += outcome.Chance
			rtp += outcome.Chance * float64(outcome.Payout) / float64(s.Cost)
		}
	}
	return chance, rtp
}

func quotient(a, b *big.Int) float64 {
	const exactBits = 53
	if a.BitLen() <= exactBits && b.BitLen() <= exactBits {
		return float64(a.Int64()) / float64(b.Int64())
	}
	value, _ := new(big.Float).SetPrec(exactBits).Quo(new(big.Float).SetInt(a), new(big.Float).SetInt(b)).Float64()
	return value
}
