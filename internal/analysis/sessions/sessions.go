// Package sessions simulates players who bring a bankroll to one mode, and bet the
// same until it or their rounds run out.
package sessions

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"example.com/downbeat/book"
)

// Plan is what to simulate. The same plan and table give the same result on every machine.
type Plan struct {
	Bankroll        book.Multiple
	Rounds, Players int
	Seed            uint64
}

// Only so many players' balances are kept for plots, each at so many moments after the start.
const (
	followedPlayers = 1000
	moments         = 100
)

// Result is how the players of a mode fared. Amounts are in bets.
type Result struct {
	Name     string  `json:"name"`
	Cost     float64 `json:"cost"`
	Bankroll float64 `json:"bankroll"`
	// Ruin is being left with less than a round costs. Profit is ending above the
	// bankroll, and Doubled is having held twice the bankroll at any time.
	Ruin    Estimate `json:"ruin"`
	Profit  Estimate `json:"profit"`
	Doubled Estimate `json:"doubled"`
	// MeanLoss is the house's edge on the mean length. By Wald's identity that is the mean of
	// what players lose, and unlike their own mean it does not swing with a few rare wins.
	MeanLoss float64 `json:"meanLoss"`
	// Length is in rounds, and Balance is at the end.
	Length  Spread `json:"length"`
	Balance Spread `json:"balance"`
	// LosingStreak is a session's longest run of rounds that pay less than they cost, and
	// DryStreak its longest of rounds that pay nothing.
	LosingStreak Spread `json:"losingStreak"`
	DryStreak    Spread `json:"dryStreak"`

	plan    Plan
	lengths []float64   // in order
	paths   [][]float64 // of the followed players' balances
}

// Simulate plays a mode. Each round is drawn afresh by the table's chances.
func (p Plan) Simulate(ctx context.Context, name string, mode book.Stats) (Result, error) {
	table := newTable(mode, p.Seed)
	result := Result{Name: name, Cost: bets(mode.Cost), Bankroll: bets(p.Bankroll), plan: p}
	var ruined, ahead, doubled int
	var balances, losing, dry []float64
	for player := range p.Players {
		if ctx.Err() != nil {
			return Result{}, ctx.Err()
		}
		s := session{balance: p.Bankroll, peak: p.Bankroll}
		path := make([]float64, moments+1)
		for moment := range path {
			s.playUntil(p.roundAt(moment), table)
			path[moment] = bets(s.balance)
		}
		if player < followedPlayers {
			result.paths = append(result.paths, path)
		}
		ruined += count(s.balance < mode.Cost)
		ahead += count(s.balance > p.Bankroll)
		doubled += count(s.peak/2 >= p.Bankroll)
		result.lengths, balances = append(result.lengths, float64(s.rounds)), append(balances, bets(s.balance))
		losing, dry = append(losing, float64(s.losing.longest)), append(dry, float64(s.dry.longest))
	}
	result.Ruin, result.Profit, result.Doubled = estimate(ruined, p.Players), estimate(ahead, p.Players), estimate(doubled, p.Players)
	result.Length, result.Balance = spreadOf(result.lengths), spreadOf(balances)
	result.LosingStreak, result.DryStreak = spreadOf(losing), spreadOf(dry)
	result.MeanLoss = result.Length.Mean * result.Cost * (1 - mode.RTP)
	slices.Sort(result.lengths)
	return result, nil
}

func (p Plan) roundAt(moment int) int { return p.Rounds * moment / moments }

func bets(amount book.Multiple) float64 { return float64(amount) / 100 }

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// table draws payouts.
type table struct {
	book.Stats
	running []float64 // the sum of the outcomes' chances, up to and with each
	random  *rand.Rand
}

func newTable(mode book.Stats, seed uint64) *table {
	t := &table{Stats: mode, random: rand.New(rand.NewPCG(seed, 1))}
	var total float64
	for _, outcome := range mode.Outcomes {
		total += outcome.Chance
		t.running = append(t.running, total)
	}
	return t
}

func (t *table) draw() book.Multiple {
	point := t.random.Float64() * t.running[len(t.running)-1]
	if point < t.running[0] { // mostly the loss, which is likelier than all the rest
		return t.Outcomes[0].Payout
	}
	return t.Outcomes[sort.SearchFloat64s(t.running, point)].Payout
}

// session is one player's, so far.
type session struct {
	balance, peak book.Multiple
	rounds        int
	losing, dry   streak
}

func (s *session) playUntil(round int, table *table) {
	for ; s.rounds < round && s.balance >= table.Cost; s.rounds++ {
		payout := table.draw()
		s.balance -= table.Cost
		s.balance += min(payout, math.MaxUint64-s.balance)
		s.peak = max(s.peak, s.balance)
		s.losing.note(payout < table.Cost)
		s.dry.note(payout == 0)
	}
}

type streak struct{ present, longest int }

func (s *streak) note(goesOn bool) {
	s.present = (s.present + 1) * count(goesOn)
	s.longest = max(s.longest, s.present)
}
