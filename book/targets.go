package book

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// maxGroups lets one word say which groups a round is in.
const maxGroups = 64

// highestRTP keeps 96.5 from being taken for 9650%.
const highestRTP = 2

// Targets is all that the weights of a mode must give. What is left out is not held.
// It can be a field of a game's own settings, where its keys are those of [ReadTargets].
type Targets struct {
	// RTP is the mean payout over the cost.
	RTP Range
	// HitRate is the chance of any win, and MaxWinChance that of the largest payout.
	HitRate, MaxWinChance Range
	// Std is the standard deviation of the payout, over the cost.
	Std Range
	// RoundChanceLimit is a chance that no single round may reach. It is at least 1/1000.
	RoundChanceLimit Figure
	// RiskStars, if it is 2 or 3, keeps the mode within Stake Engine's risk
	// limits for a game of so many stars, as they stood in December 2026.
	RiskStars int
	// Groups may overlap. There can be 64.
	Groups []Group

	// Built, if set, returns the most that a round shows as built up before it is won or
	// lost. Then, among the rounds that build at least m, the chance of a win never falls
	// as m rises. For that the losses alone are moved, once the other targets are met.
	// It is called from several goroutines, and must not keep the bytes.
	Built func(events []byte) Multiple `toml:"-"`
}

// Check refuses targets that are wrong whatever the rounds are.
func (t Targets) Check() error {
	err := cmp.Or(
		checkRange("rtp", t.RTP, highestRTP), checkRange("hitRate", t.HitRate, 1),
		checkRange("maxWinChance", t.MaxWinChance, 1), checkRange("std", t.Std, 0),
		checkRange("roundChanceLimit", Exactly(t.RoundChanceLimit), 1),
	)
	limit, _ := t.RoundChanceLimit.Rat()
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc([]Range{t.RTP, t.HitRate, t.MaxWinChance, t.Std}, Range.onlyZero):
		return errors.New("rtp, hitRate, maxWinChance and std must be above 0")
	case limit != nil && limit.Cmp(big.NewRat(1, 1000)) < 0:
		return fmt.Errorf("roundChanceLimit is %s, and must be from 0.001 to 1", t.RoundChanceLimit)
	case t.RiskStars != 0 && t.RiskStars != 2 && t.RiskStars != 3:
		return fmt.Errorf("riskStars is %d, and must be 2 or 3", t.RiskStars)
	case len(t.Groups) > maxGroups:
		return fmt.Errorf("there are %d groups, and the limit is %d in a mode", len(t.Groups), maxGroups)
	}
	for i, group := range t.Groups {
		sameName := func(other Group) bool { return strings.EqualFold(other.Name, group.Name) }
		switch {
		case strings.TrimSpace(group.Name) == "" || len(group.Name) > 200 || strings.ContainsFunc(group.Name, unicode.IsControl):
			return fmt.Errorf("group %d needs a name, on one line and of at most 200 bytes", i+1)
		case slices.ContainsFunc(t.Groups[:i], sameName):
			return fmt.Errorf("two groups are named %q", group.Name)
		}
		err := cmp.Or(group.checkSelectors(), checkRange("chance", group.Chance, 1), checkRange("rtp", group.RTP, highestRTP))
		if err != nil {
			return fmt.Errorf("group %q: %w", group.Name, err)
		}
	}
	return nil
}

// ready is Check, for targets that are about to be met.
func (t Targets) ready() error {
	err := t.Check()
	for _, group := range t.Groups {
		err = cmp.Or(err, group.checkKind())
	}
	return err
}

// checkRange takes 0 for no highest figure.
func checkRange(key string, r Range, highest int64) error {
	ends, err := r.read()
	if top := cmp.Or(ends.most, ends.least); err == nil && highest > 0 && top != nil && top.Cmp(big.NewRat(highest, 1)) > 0 {
		err = fmt.Errorf(`it must be from 0 to %d; a percentage is written "50%%", and odds "1/200"`, highest)
	}
	if err != nil {
		return fmt.Errorf("%s is %.80s: %w", key, r, err)
	}
	return nil
}

// plain returns the [Target] that says the same, Built aside, if there is one.
func (t Targets) plain() (Target, bool) {
	plain := t.Std == Range{} && t.RiskStars == 0
	for _, group := range t.Groups {
		plain = plain && group.Chance == Range{} && group.RTP == Range{}
	}
	// Weigh's errors do not shrink with a figure, so under some least one they would pass the tolerance.
	only := func(r Range, least float64) *big.Rat {
		ends, _ := r.read()
		plain = plain && (r == Range{} || ends.only() != nil && ends.floats().least >= least)
		return ends.only()
	}
	target := Target{only(t.RTP, 1e-3), only(t.HitRate, 1e-9), only(t.MaxWinChance, 1e-9), only(Exactly(t.RoundChanceLimit), 0)}
	return target, plain && target.RTP != nil
}
