package approval

import (
	"cmp"
	"math"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
)

// measure is taken of each mode, or of the whole book.
type measure struct {
	ofMode func(book.Stats, Rule) float64
	ofBook func([]book.Stats) float64
	show   func(float64) string
	// needs names the keys without which given is false.
	needs string
	given func(Rule) bool
}

const aShare = "a share above 0 and at most 1"

var measures = map[string]measure{
	"rtp":            {ofMode: func(s book.Stats, _ Rule) float64 { return s.RTP }, show: report.Percent},
	"cost":           {ofMode: func(s book.Stats, _ Rule) float64 { return times(s.Cost) }, show: report.Times},
	"std":            {ofMode: func(s book.Stats, _ Rule) float64 { return s.Std }, show: report.Number},
	"hitRate":        {ofMode: func(s book.Stats, _ Rule) float64 { return s.HitRate }, show: report.Percent},
	"maxWin":         {ofMode: func(s book.Stats, _ Rule) float64 { return times(s.MaxWin().Payout) }, show: report.Times},
	"maxWinChance":   {ofMode: func(s book.Stats, _ Rule) float64 { return s.MaxWin().Chance }, show: report.Odds},
	"heaviestChance": {ofMode: func(s book.Stats, _ Rule) float64 { return s.HeaviestChance }, show: report.Percent},
	"emptyDoublings": {ofMode: emptyDoublings, show: report.Number},

	"roundsOffStep":   {ofMode: roundsOffStep, show: report.Number, needs: "a step of 0.01 or more", given: func(r Rule) bool { return r.Step >= 0.01 }},
	"chanceFrom":      {ofMode: chanceFrom, show: report.Percent, needs: "from", given: func(r Rule) bool { return r.From > 0 }},
	"rtpFrom":         {ofMode: rtpFrom, show: report.Percent, needs: "from or fromCosts", given: func(r Rule) bool { return r.From > 0 || r.FromCosts > 0 }},
	"tailMean":        {ofMode: tailMean, show: report.Times, needs: aShare, given: hasShare},
	"tailMeanPerCost": {ofMode: func(s book.Stats, r Rule) float64 { return tailMean(s, r) / times(s.Cost) }, show: report.Number, needs: aShare, given: hasShare},

	"rtpSpread":    {ofBook: rtpSpread, show: report.Percent},
	"cheapestCost": {ofBook: func(modes []book.Stats) float64 { return times(base(modes).Cost) }, show: report.Times},
	"baseStd":      {ofBook: func(modes []book.Stats) float64 { return base(modes).Std }, show: report.Number},
}

func hasShare(r Rule) bool { return r.Share > 0 && r.Share <= 1 }

func times(multiple book.Multiple) float64 { return float64(multiple) / 100 }

func hundredths(times float64) book.Multiple { return book.Multiple(min(math.Round(100*times), 1e18)) }

func emptyDoublings(s book.Stats, _ Rule) (empty float64) {
	for least := book.Multiple(100); least <= s.MaxWin().Payout/2; least *= 2 {
		if chance, _ := s.Between(least, 2*least-1); chance == 0 {
			empty++
		}
	}
	return empty
}

func roundsOffStep(s book.Stats, r Rule) (rounds float64) {
	for _, outcome := range s.Outcomes {
		if outcome.Payout%hundredths(r.Step) != 0 {
			rounds += float64(outcome.Rounds)
		}
	}
	return rounds
}

func chanceFrom(s book.Stats, r Rule) float64 {
	chance, _ := s.Between(hundredths(r.From), math.MaxUint64)
	return chance
}

func rtpFrom(s book.Stats, r Rule) (total float64) {
	for _, from := range []float64{r.From, r.FromCosts * times(s.Cost)} {
		if _, rtp := s.Between(hundredths(from), math.MaxUint64); from > 0 {
			total += rtp
		}
	}
	return total
}

// tailMean counts only as much of the payout at the tail's edge as lies within it.
func tailMean(s book.Stats, r Rule) (mean float64) {
	left := r.Share
	for _, outcome := range slices.Backward(s.Outcomes) {
		within := min(outcome.Chance, left)
		mean, left = mean+within/r.Share*times(outcome.Payout), left-within
	}
	return mean
}

func rtpSpread(modes []book.Stats) float64 {
	byRTP := func(a, b book.Stats) int { return cmp.Compare(a.RTP, b.RTP) }
	spread := slices.MaxFunc(modes, byRTP).RTP - slices.MinFunc(modes, byRTP).RTP
	return math.Round(spread*1e12) / 1e12 // any less is only the weights' rounding
}

// base is the steadiest of the cheapest modes.
func base(modes []book.Stats) book.Stats {
	return slices.MinFunc(modes, func(a, b book.Stats) int { return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(a.Std, b.Std)) })
}
