package ledger

import (
	"context"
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

// SetLossLimit sets a player's loss limit, or with nil removes it. Rounds that are already played count.
func (l *Ledger) SetLossLimit(ctx context.Context, name string, loss *Micros, period time.Duration) (Player, error) {
	needsRecount := func(old Limits) bool { return loss != nil && (old.Loss == nil || period > old.LossPeriod) }
	// The search is made outside the transaction, so that no other call waits for it.
	// If a race makes it needed after all, counting from the player's first round is only slower.
	var first place
	reader := l.read(ctx)
	err := reader.loadNamed(name)
	if err == nil && needsRecount(reader.limits) {
		first, err = reader.firstRoundWithin(period)
	}
	if err != nil {
		return Player{}, err
	}
	player, err := asNamed(ctx, l, name, func(c *call) (Player, error) {
		if needsRecount(c.limits) {
			if err := c.setTally(tally{next: first}); err != nil {
				return Player{}, err
			}
		}
		c.limits.Loss, c.limits.LossPeriod = loss, period
		err := c.exec(`UPDATE players SET loss_limit_micros = $1, loss_period_millis = $2 WHERE id = $3`,
			loss, period.Milliseconds(), c.id)
		return Player{c.balance, c.limits}, err
	})
	if err == nil && loss != nil {
		// This spares the next bet a wait. That bet does whatever is left, so a failure here is none.
		_, _ = asNamed(ctx, l, name, (*call).worstLoss)
	}
	return player, err
}

// Exclude keeps a player from betting until a time. They can still collect a win.
func (l *Ledger) Exclude(ctx context.Context, name string, until time.Time) (Player, error) {
	return asNamed(ctx, l, name, func(c *call) (Player, error) {
		if until.Before(c.limits.ExcludedUntil) {
			return Player{}, ErrExclusionCut
		}
		c.limits.ExcludedUntil = time.UnixMilli(until.UnixMilli()).UTC()
		return Player{c.balance, c.limits}, c.exec(`UPDATE players SET excluded_until = $1 WHERE id = $2`,
			until.UnixMilli(), c.id)
	})
}

// withinLimits refuses a bet that, if it were lost, would pass the player's limit.
func (c *call) withinLimits(b Bet, cost Micros) error {
	if until := c.limits.ExcludedUntil; c.nowMilli < until.UnixMilli() {
		return Refusal{
			OverLimit, "the player has excluded themselves from play until " + until.Format(time.RFC3339),
			Breach{Limit: Exclusion, Lifts: until},
		}
	}
	if c.limits.Loss == nil {
		return nil
	}
	limit := *c.limits.Loss
	lost, err := c.worstLoss()
	if err != nil || cost <= limit-lost {
		return err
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
