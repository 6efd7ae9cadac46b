package settings

import (
	"cmp"
	"fmt"
	"math/big"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/analysis/kinds"
	"example.com/downbeat/internal/games/tops/math/measure"
)

// fewestLimitedRounds is where the limit on a round's chance starts to hold.
// A smaller book is a trial, with too few losses to share out their chance.
const fewestLimitedRounds = 200

// ownTargets returns the figures that a format states for the whole of a mode.
func (f Format) ownTargets() book.Targets {
	return book.Targets{
		RTP: f.RTP, HitRate: f.HitRate, MaxWinChance: f.MaxWinChance, Std: f.Std,
		RoundChanceLimit: f.RoundChanceLimit, RiskStars: f.RiskStars,
	}
}

// targets returns all that the weights of a format's modes must give.
func (s Settings) targets(c checker, f Format) book.Targets {
	t := f.ownTargets()
	t.RTP, t.RoundChanceLimit = cmp.Or(t.RTP, s.RTP), cmp.Or(t.RoundChanceLimit, s.RoundChanceLimit)
	t.Built = measure.Built
	groups, err := kinds.Resolve(f.Groups, measure.FinisherNames(), measure.FinisherName)
	c.report(err)
	t.Groups = groups
	for _, band := range f.Bands {
		if band.Hold {
			t.Groups = append(t.Groups, band.group())
		}
	}
	c.report(t.Check())
	if s.Rounds < fewestLimitedRounds || valueOf(t.RoundChanceLimit) == 1 {
		t.RoundChanceLimit = ""
	}
	return t
}

// group returns the target that holds a band's chance.
func (b Band) group() book.Group {
	least, most := book.Figure(decimal(b.Min)), book.Figure(decimal(b.Max))
	return book.Group{
		Name:   fmt.Sprintf("the band from %sx to %sx", least, most),
		Payout: book.Range{Min: least, Max: most}, Chance: book.Exactly(b.Chance),
	}
}

// lossesToCarry returns how many rounds could carry the whole chance of a loss, with each under the limit.
func lossesToCarry(t book.Targets) int {
	limit, err := t.RoundChanceLimit.Rat()
	if err != nil {
		return 1 // there is no limit
	}
	leastHitRate, _ := t.HitRate.Min.Rat()
	rounds := big.NewRat(1, 1)
	rounds.Sub(rounds, cmp.Or(leastHitRate, new(big.Rat))).Quo(rounds, limit)
	return int(new(big.Int).Quo(rounds.Num(), rounds.Denom()).Int64()) + 1
}

// valueOf is 0 for a figure that is empty or cannot be read.
func valueOf(figure book.Figure) float64 {
	exact, err := figure.Rat()
	if err != nil {
		return 0
	}
	value, _ := exact.Float64()
	return value
}
