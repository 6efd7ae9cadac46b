package ledger

import (
	"context"
	"fmt"
	"math"
	"time"
)

// Limits protect a player from their own play.
type Limits struct {
	// Loss, unless nil, is the most that bets less wins may come to in any stretch of up to LossPeriod.
	Loss       *Micros
	LossPeriod time.Duration
	// ExcludedUntil is when they may bet again.
	ExcludedUntil time.Time
}

// Limit is one of a player's limits. Stored answers hold these words.
type Limit string

// The limits.
const (
	LossLimit Limit = "loss"
	Exclusion Limit = "exclusion"
)

// Breach says what a limit that refused a bet still allows.
type Breach struct {
	Limit Limit `json:"limit"`
	// LargestBet is the most that may be bet now in the same mode, or 0.
	LargestBet Micros `json:"largestBet"`
	// Lifts is when this limit will allow the refused bet, if none is made before.
	// It is zero if the bet is larger than the limit.
	Lifts time.Time `json:"lifts,omitzero"`
}

// SetLossLimit sets a player's loss limit, or with nil removes it. It covers all games, and rounds that are already played count.
func (o Operator) SetLossLimit(ctx context.Context, name string, loss *Micros, period time.Duration) (Player, error) {
	needsRecount := func(old Limits) bool { return loss != nil && (old.Loss == nil || period > old.LossPeriod) }
	// The search is made outside the transaction, so that no other call waits for it.
	// If a race makes it needed after all, counting from the player's first round is only slower.
	var first int64
	reader := o.ledger.read(ctx)
	err := reader.loadNamed(o.id, name)
	if err == nil && needsRecount(reader.limits()) {
		first, err = reader.firstRoundWithin(period)
	}
	if err != nil {
		return Player{}, err
	}
	player, err := asNamed(ctx, o, name, func(c *call) (Player, error) {
		if needsRecount(c.limits()) {
			if err := c.setTally(tally{next: first}); err != nil {
				return Player{}, err
			}
		}
		was := c.lossLimitText()
		c.lossLimit, c.lossPeriodMillis = loss, period.Milliseconds()
		err := c.exec(`UPDATE players SET loss_limit_micros = $1, loss_period_millis = $2, loss_bound_micros = $3 WHERE id = $4`,
			loss, c.lossPeriodMillis, unbounded, c.id)
		if err == nil {
			err = c.logChange(o, 0, "loss limit", c.lossLimitText()+"; was "+was)
		}
		return c.public(), err
	})
	if err == nil && loss != nil {
		// This spares the next bet a wait. That bet does whatever is left, so a failure here is none.
		_, _ = asNamed(ctx, o, name, (*call).worstLoss)
	}
	return player, err
}

func (p *player) lossLimitText() string {
	if p.lossLimit == nil {
		return "none"
	}
	hours := p.limits().LossPeriod.Hours()
	return fmt.Sprintf("%s %s in %.6g h", p.lossLimit.inUnits(), p.balance.Currency, hours)
}

// Exclude keeps a player from betting until a time. They can still collect a win.
func (o Operator) Exclude(ctx context.Context, name string, until time.Time) (Player, error) {
	return asNamed(ctx, o, name, func(c *call) (Player, error) {
		if until.Before(c.limits().ExcludedUntil) {
			return Player{}, ErrExclusionCut
		}
		c.excludedMilli = until.UnixMilli()
		err := c.exec(`UPDATE players SET excluded_until = $1 WHERE id = $2`, c.excludedMilli, c.id)
		if err == nil {
			err = c.logChange(o, 0, "exclusion", "until "+until.UTC().Format(time.RFC3339))
		}
		return c.public(), err
	})
}

// A player's row keeps a bound on their worst loss: the last count of it, with each later round added, and
// nothing taken off for rounds that have left the period. While that is far from the limit, a bet need not count.
const (
	unbounded Micros = math.MaxInt64
	// mostUncounted keeps the count short when it comes.
	mostUncounted = 100
)

// boundLoss adds what a round that was within the limits has lost.
func (p *player) boundLoss(lost Micros) {
	if p.lossLimit != nil {
		p.lossBound = max(p.lossBound+lost, 0)
	}
}

// withinLimits refuses a bet that, if it were lost, would pass the player's limit.
func (c *call) withinLimits(b Bet, cost Micros) error {
	if until := c.limits().ExcludedUntil; c.nowMilli < c.excludedMilli {
		return Refusal{
			OverLimit, "the player has excluded themselves from play until " + until.Format(time.RFC3339),
			Breach{Limit: Exclusion, Lifts: until},
		}
	}
	if c.lossLimit == nil {
		return nil
	}
	limit := *c.lossLimit
	if cost <= limit-c.lossBound && c.played-c.tally.next < mostUncounted {
		return nil
	}
	lost, err := c.worstLoss()
	if err != nil {
		return err
	}
	c.lossBound = lost
	if cost <= limit-lost {
		return nil
	}
	room := max(limit-lost, 0)
	breach := Breach{Limit: LossLimit, LargestBet: b.RoundDown(c.balance.Currency, room.over(b.Book.Edition().Cost))}
	if cost <= limit {
		if breach.Lifts, err = c.whenLossFallsTo(limit - cost); err != nil {
			return err
		}
	}
	return Refusal{OverLimit, "this bet could pass the loss limit", breach}
}
