package approval

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/report"
)

// measure is taken of each mode, or of the whole book. It gives nil if what it needs was not read.
type measure struct {
	ofMode func(mode, Rule) *big.Rat
	ofBook func(Verdict) *big.Rat
	// flawsOfMode and flawsOfBook stand for those in a measure that counts flaws, and can point to one.
	flawsOfMode func(mode, Rule) *flaws
	flawsOfBook func(Verdict) *flaws

	show  func(float64) string
	needs need
}

// need is the keys that a measure cannot do without.
type need struct {
	keys  string
	given func(Rule) bool
}

var (
	aStep   = need{"a step of 0.01 or more", func(r Rule) bool { return r.Step >= 0.01 }}
	aShare  = need{"a share above 0 and at most 1", func(r Rule) bool { return r.Share > 0 && r.Share <= 1 }}
	aFrom   = need{"from", func(r Rule) bool { return r.From > 0 }}
	anyFrom = need{"from or fromCosts", func(r Rule) bool { return r.From > 0 || r.FromCosts > 0 }}
)

var measures = map[string]measure{
	"rtp":            {ofMode: func(m mode, _ Rule) *big.Rat { return m.rtp() }, show: report.Percent},
	"cost":           {ofMode: func(m mode, _ Rule) *big.Rat { return times(m.cost) }, show: report.Times},
	"std":            {ofMode: func(m mode, _ Rule) *big.Rat { return m.std() }, show: report.Number},
	"hitRate":        {ofMode: func(m mode, _ Rule) *big.Rat { return m.chance(m.wins()) }, show: report.Percent},
	"maxWin":         {ofMode: func(m mode, _ Rule) *big.Rat { return times(m.maxWin().payout) }, show: report.Times},
	"maxWinChance":   {ofMode: func(m mode, _ Rule) *big.Rat { return ratio(m.maxWin().weight, m.total) }, show: report.Odds},
	"heaviestChance": {ofMode: func(m mode, _ Rule) *big.Rat { return ratio(m.heaviest, m.total) }, show: report.Percent},
	"rounds":         {ofMode: func(m mode, _ Rule) *big.Rat { return whole(m.rounds) }, show: report.Number},
	"zeroWeights":    {ofMode: func(m mode, _ Rule) *big.Rat { return whole(m.zeroWeights) }, show: report.Number},
	"emptyDoublings": {ofMode: func(m mode, _ Rule) *big.Rat { return whole(m.gaps(100)) }, show: report.Number},
	"gaps":           {ofMode: gaps, show: report.Number},

	"chanceFrom":      {ofMode: chanceFrom, show: report.Percent, needs: aFrom},
	"returnFrom":      {ofMode: returnFrom, show: report.Times, needs: anyFrom},
	"rtpFrom":         {ofMode: perCost(returnFrom), show: report.Percent, needs: anyFrom},
	"cvar":            {ofMode: cvar, show: report.Times, needs: aShare},
	"cvarPerCost":     {ofMode: perCost(cvar), show: report.Number, needs: aShare},
	"tailMean":        {ofMode: tailMean, show: report.Times, needs: aShare},
	"tailMeanPerCost": {ofMode: perCost(tailMean), show: report.Number, needs: aShare},

	"eventsBytes":   {ofMode: func(m mode, _ Rule) *big.Rat { return m.eventsBytes }, show: report.Number},
	"roundsOffStep": {flawsOfMode: roundsOffStep, show: report.Number, needs: aStep},
	"emptyRounds":   {flawsOfMode: func(m mode, _ Rule) *flaws { return m.ifRead(m.emptyRounds) }, show: report.Number},
	"eventsNotUTF8": {flawsOfMode: func(m mode, _ Rule) *flaws { return m.ifRead(m.eventsNotUTF8) }, show: report.Number},
	"tableNotPlain": {flawsOfMode: func(m mode, _ Rule) *flaws { return &m.tableNotPlain }, show: report.Number},

	"modes":        {ofBook: func(v Verdict) *big.Rat { return whole(len(v.index)) }, show: report.Number},
	"cheapestCost": {ofBook: func(v Verdict) *big.Rat { return times(slices.MinFunc(v.index, byCost).Cost) }, show: report.Times},
	"rtpSpread":    {ofBook: rtpSpread, show: report.Percent},
	"baseStd":      {ofBook: baseStd, show: report.Number},
	"largestBet":   {ofBook: func(v Verdict) *big.Rat { return v.bets[len(v.bets)-1].largest }, show: dollars},
	"oddFiles":     {flawsOfBook: func(v Verdict) *flaws { return &v.oddFiles }, show: report.Number},
}

func byCost(a, b book.Mode) int { return cmp.Compare(a.Cost, b.Cost) }

func perCost(inBets func(mode, Rule) *big.Rat) func(mode, Rule) *big.Rat {
	return func(m mode, r Rule) *big.Rat { return m.perCost(inBets(m, r)) }
}

func gaps(m mode, _ Rule) *big.Rat {
	wins := m.wins()
	if len(wins) == 0 {
		return whole(0)
	}
	return whole(m.gaps(wins[0].payout))
}

// roundsOffStep counts rounds of weight 0 too, as the platform reads every row.
func roundsOffStep(m mode, r Rule) *flaws {
	step := book.Multiple(min(math.Round(100*r.Step), 1e18))
	var off flaws
	for _, outcome := range m.listed {
		if outcome.payout%step != 0 {
			off.note(m.files.TablePath, 0, "it has a payout of "+outcome.payout.String()+"x")
			off.count += outcome.rounds - 1
		}
	}
	return &off
}

func chanceFrom(m mode, r Rule) *big.Rat { return m.chance(m.from(decimal(r.From))) }

func returnFrom(m mode, r Rule) *big.Rat {
	total := new(big.Rat)
	for _, from := range []*big.Rat{decimal(r.From), new(big.Rat).Mul(decimal(r.FromCosts), times(m.cost))} {
		if from.Sign() > 0 {
			total.Add(total, m.returned(m.from(from)))
		}
	}
	return total
}

func cvar(m mode, r Rule) *big.Rat {
	tail := m.tail(decimal(r.Share))
	return new(big.Rat).Quo(m.returned(tail), m.chance(tail))
}

// tailMean leaves out as much of the payout on the tail's edge as lies beyond the share.
func tailMean(m mode, r Rule) *big.Rat {
	share := decimal(r.Share)
	tail := m.tail(share)
	beyond := new(big.Rat).Sub(m.chance(tail), share)
	within := new(big.Rat).Sub(m.returned(tail), beyond.Mul(beyond, times(tail[0].payout)))
	return within.Quo(within, share)
}

func rtpSpread(v Verdict) *big.Rat {
	var rtps []*big.Rat
	for _, m := range v.modes {
		rtps = append(rtps, m.rtp())
	}
	return new(big.Rat).Sub(slices.MaxFunc(rtps, (*big.Rat).Cmp), slices.MinFunc(rtps, (*big.Rat).Cmp))
}

// baseStd is that of the steadiest of the cheapest modes, of those that were read.
func baseStd(v Verdict) *big.Rat {
	cheapest := slices.MinFunc(v.index, byCost).Cost
	var stds []*big.Rat
	for _, m := range v.modes {
		if m.cost == cheapest {
			stds = append(stds, m.std())
		}
	}
	if stds == nil {
		return nil
	}
	return slices.MinFunc(stds, (*big.Rat).Cmp)
}
