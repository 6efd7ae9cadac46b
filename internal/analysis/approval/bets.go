package approval

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Rating is the caps on a game with so many stars, in dollars, by the number of classes of risk that it fails.
type Rating struct {
	Stars int
	// WinCaps is on the maximum win times the largest bet, and CostCaps on the highest cost times it.
	WinCaps, CostCaps []float64
}

func (r Rules) checkRatings() error {
	if len(r.Ratings) == 0 {
		return nil
	}
	if r.Version < newestVersion {
		return errors.New("ratings need version = 2")
	}
	if !isMoney(r.Templates.Least) || !isMoney(r.Templates.Most) || r.Templates.Least > r.Templates.Most || r.Templates.Most == 0 {
		return errors.New("ratings need templates, with least and most in dollars")
	}
	classes := map[string]bool{}
	for _, rule := range r.Rules {
		if rule.Kind == Risk {
			classes[rule.class()] = true
		}
	}
	stars := 0
	for i, rating := range r.Ratings {
		switch {
		case rating.Stars <= stars:
			return fmt.Errorf("rating %d must have more stars than %d", i+1, stars)
		case min(len(rating.WinCaps), len(rating.CostCaps)) <= len(classes):
			return fmt.Errorf("rating %d: winCaps and costCaps each need a cap for 0 to %d failed classes", i+1, len(classes))
		case slices.ContainsFunc(slices.Concat(rating.WinCaps, rating.CostCaps), func(limit float64) bool { return !isMoney(limit) }):
			return fmt.Errorf("rating %d: a cap must be a number of dollars, from 0 up", i+1)
		}
		stars = rating.Stars
	}
	return nil
}

func isMoney(dollars float64) bool { return dollars >= 0 && !math.IsInf(dollars, 0) }

// bet is what a book is allowed at one rating.
type bet struct {
	stars  int
	failed []string // classes
	// largest is in dollars, rounded down to a cent. With fits, some template is at or below it.
	largest *big.Rat
	fits    bool
}

func (v Verdict) betAt(position int) bet {
	rating := v.rules.Ratings[position]
	b := bet{stars: rating.Stars, failed: []string{}, largest: decimal(v.rules.Templates.Most)}
	for _, rule := range v.rules.Rules {
		if rule.Kind == Risk && !slices.Contains(b.failed, rule.class()) && len(v.judge(rule).at(position).breaches()) > 0 {
			b.failed = append(b.failed, rule.class())
		}
	}
	hold := func(limit float64, bets *big.Rat) {
		if bets.Sign() > 0 {
			b.largest = slices.MinFunc([]*big.Rat{b.largest, new(big.Rat).Quo(decimal(limit), bets)}, (*big.Rat).Cmp)
		}
	}
	for _, m := range v.modes {
		hold(rating.WinCaps[len(b.failed)], times(m.maxWin().payout))
	}
	hold(rating.CostCaps[len(b.failed)], times(slices.MaxFunc(v.index, byCost).Cost))

	cents := new(big.Int).Mul(b.largest.Num(), big.NewInt(100))
	b.largest = new(big.Rat).SetFrac(cents.Quo(cents, b.largest.Denom()), big.NewInt(100))
	b.fits = b.largest.Cmp(decimal(v.rules.Templates.Least)) >= 0
	return b
}

func dollars(amount float64) string {
	english := message.NewPrinter(language.English)
	if amount == math.Trunc(amount) {
		return english.Sprintf("$%.0f", amount)
	}
	return english.Sprintf("$%.2f", amount)
}
