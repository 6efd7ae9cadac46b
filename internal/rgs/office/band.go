package office

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/ledger"
)

const (
	// bandDeviations makes a band that holds 99% of a normal distribution.
	bandDeviations = 2.576
	// mostSkew is that of a sum which is near enough to normal. It is Cochran's rule: 25 times a round's skew squared, in rounds.
	mostSkew = 0.2
	// fewestRounds holds for a book with no skew.
	fewestRounds = 30
)

// odds are the moments of what a round pays for a cost of 1. They are zero if its book could not be read.
type odds struct {
	known                      bool
	rtp, variance, thirdMoment float64
}

func oddsOf(stats book.Stats) odds {
	o := odds{known: true, rtp: stats.RTP, variance: stats.Std * stats.Std}
	for _, outcome := range stats.Outcomes {
		o.thirdMoment += outcome.Chance * math.Pow(float64(outcome.Payout)/float64(stats.Cost)-stats.RTP, 3)
	}
	return o
}

func (o *office) editionOdds(ctx context.Context, edition ledger.Edition) odds {
	if kept, found := o.odds.Load(edition.ID); found {
		return kept.(odds)
	}
	table := o.table(ctx, edition)
	if table == nil {
		return odds{}
	}
	described := oddsOf(book.Describe(table.Rows, edition.Cost))
	o.odds.Store(edition.ID, described)
	return described
}

// play is some rounds in one currency, and what their books predict of their wins.
type play struct {
	ledger.Turnover
	// Unpredicted says that one of the books could not be read.
	Unpredicted                     bool
	expected, variance, thirdMoment float64
}

func newPlay(name ledger.Turnover) *play {
	name.Bet, name.Won = new(big.Int), new(big.Int)
	return &play{Turnover: name}
}

func (p *play) add(t ledger.Total, o odds) {
	p.Rounds += t.Rounds
	p.Bet.Add(p.Bet, t.Bet)
	p.Won.Add(p.Won, t.Won)
	p.Unpredicted = p.Unpredicted || !o.known

	p.expected += o.rtp * approximately(t.Bet)
	p.variance += o.variance * t.BetSquares
	p.thirdMoment += o.thirdMoment * t.BetCubes
}

// addTo adds a total to the play that has a name's currency, game and mode, or else to a new one.
func addTo(plays []*play, name ledger.Turnover, t ledger.Total, o odds) []*play {
	place, found := slices.BinarySearchFunc(plays, name, func(p *play, name ledger.Turnover) int { return p.Compare(name) })
	if !found {
		plays = slices.Insert(plays, place, newPlay(name))
	}
	plays[place].add(t, o)
	return plays
}

func approximately(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

// Revenue is bets less wins, which the trade calls gross gaming revenue.
func (p *play) Revenue() *big.Int { return new(big.Int).Sub(p.Bet, p.Won) }

func (p *play) RTP() float64      { return approximately(p.Won) / approximately(p.Bet) }
func (p *play) Expected() float64 { return p.expected / approximately(p.Bet) }
func (p *play) Low() float64      { return max(p.Expected()-p.margin(), 0) }
func (p *play) High() float64     { return p.Expected() + p.margin() }

// margin has a little room for rounding, which is all the width there is if every round pays the same.
func (p *play) margin() float64 {
	return bandDeviations*math.Sqrt(p.variance)/approximately(p.Bet) + 1e-9
}

// RoundsNeeded is about how many rounds like these it takes for the band to mean much.
func (p *play) RoundsNeeded() int64 {
	if p.variance == 0 {
		return 1
	}
	skew := p.thirdMoment / math.Pow(p.variance, 1.5)
	return max(int64(float64(p.Rounds)*skew*skew/(mostSkew*mostSkew)), fewestRounds)
}

// Verdict is unknown, few, below, above or inside.
func (p *play) Verdict() string {
	switch {
	case p.Unpredicted:
		return "unknown"
	case p.Rounds < p.RoundsNeeded():
		return "few"
	case p.RTP() < p.Low():
		return "below"
	case p.RTP() > p.High():
		return "above"
	}
	return "inside"
}
