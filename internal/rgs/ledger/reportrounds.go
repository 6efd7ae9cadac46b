package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"iter"
	"sort"
	"time"

	"example.com/downbeat/book"
)

// Payment is what has become of a round's result.
type Payment string

// The payments.
const (
	Lost       Payment = "lost"
	Uncredited Payment = "open"
	Unanswered Payment = "pending" // the wallet has yet to take its credit
	Paid       Payment = "paid"
	PaidByHand Payment = "resolved"
	NeverPaid  Payment = "unpaid" // by a person's decision
)

// ListedRound is a round, and what became of its money. It holds no seed.
type ListedRound struct {
	ID                           int64
	Played                       time.Time
	Player, Game, Mode, Currency string
	// Cost is what the bet took, which in a mode that costs 2x is twice its amount.
	Cost, Payout   Micros
	PayoutMultiple book.Multiple
	Payment        Payment
	// Credited is when a win was paid, or resolved as paid.
	Credited time.Time
	// DebitID and CreditID name a wallet's transactions, and EntryID the payment of a win in this ledger.
	DebitID, CreditID string
	EntryID           int64
}

func (r *ListedRound) fields() []any {
	return []any{
		&r.ID, (*unixMilli)(&r.Played), &r.Player, &r.Game, &r.Mode, &r.Currency, &r.Cost, &r.Payout, &r.PayoutMultiple,
		&r.Payment, (*unixMilli)(&r.Credited), &r.DebitID, &r.CreditID, &r.EntryID,
	}
}

// listedRounds is followed by a condition, which must join players p to rounds r.
const listedRounds = `SELECT r.id, r.played_at, p.name,
		(SELECT name FROM games WHERE id = r.game_id), (SELECT mode FROM editions WHERE id = r.edition_id),
		p.currency, r.debit_micros, r.payout_micros, r.payout_multiple,
		CASE WHEN r.payout_micros = 0 THEN 'lost'
			WHEN e.id IS NOT NULL OR c.state = 'done' THEN 'paid' ELSE coalesce(c.state, 'open') END,
		CASE WHEN r.payout_micros = 0 OR c.state = 'unpaid' THEN NULL ELSE coalesce(e.created_at, c.ended_at) END,
		coalesce(d.transaction_id, ''), coalesce(c.transaction_id, ''), coalesce(e.id, 0)
	FROM rounds r CROSS JOIN players p
	LEFT JOIN wallet_transactions d ON d.round_id = r.id AND d.step = 1
	LEFT JOIN wallet_transactions c ON c.round_id = r.id AND c.step = 2
	LEFT JOIN entries e ON e.round_id = r.id AND e.reason = 'win' AND e.account = 'player'
	WHERE `

// ListedRound returns one round, or [ErrNoRound].
func (o Operator) ListedRound(ctx context.Context, id int64) (ListedRound, error) {
	rounds, err := readRows[ListedRound](o.ledger.read(ctx),
		listedRounds+`p.id = r.player_id AND p.operator = $1 AND r.id = $2`, o.id, id)
	if len(rounds) == 0 {
		return ListedRound{}, cmp.Or(err, error(ErrNoRound))
	}
	return rounds[0], err
}

// OpenWins returns a player's wins that have yet to be credited. A game has at most one.
func (o Operator) OpenWins(ctx context.Context, name string) ([]ListedRound, error) {
	return readRows[ListedRound](o.ledger.read(ctx), listedRounds+`p.id = r.player_id
		AND r.id IN (SELECT open_round_id FROM standings WHERE player_id = `+namedPlayer+`) ORDER BY r.id DESC`, o.id, name)
}

// RoundSearch narrows a page of a player's rounds.
type RoundSearch struct {
	Page
	// Until leaves out the rounds from that time on, unless it is zero.
	Until    time.Time
	WinsOnly bool
}

// PlayerRounds returns some of a player's rounds in all games, newest first.
func (o Operator) PlayerRounds(ctx context.Context, name string, search RoundSearch) ([]ListedRound, error) {
	c := o.ledger.read(ctx)
	var playerID, before int64
	err := c.row(`SELECT id, coalesce((SELECT ordinal FROM rounds WHERE id = $3 AND player_id = p.id), rounds_played)
		FROM players p WHERE operator = $1 AND name = $2`, o.id, name, search.Before).Scan(&playerID, &before)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoPlayer
	}
	if err == nil && !search.Until.IsZero() {
		before, err = c.playedBefore(playerID, before, search.Until)
	}
	if err != nil {
		return nil, err
	}
	leastPayout := 0
	if search.WinsOnly {
		leastPayout = 1
	}
	return readRows[ListedRound](c, listedRounds+`p.id = r.player_id AND r.id IN (SELECT id FROM rounds
			WHERE player_id = $1 AND ordinal < $2 AND payout_micros >= $3 ORDER BY ordinal DESC LIMIT $4)
		ORDER BY r.ordinal DESC`, playerID, before, leastPayout, search.Size)
}

// playedBefore returns how many of a player's first rounds were played before a time, by a binary search.
func (c *call) playedBefore(playerID, rounds int64, until time.Time) (int64, error) {
	var err error
	count := sort.Search(int(rounds), func(ordinal int) bool {
		var playedMilli int64
		if err == nil {
			err = c.row(`SELECT played_at FROM rounds WHERE player_id = $1 AND ordinal = $2`, playerID, ordinal).Scan(&playedMilli)
		}
		return playedMilli >= until.UnixMilli()
	})
	return int64(count), err
}

// AllPlayerRounds yields all of a player's rounds, newest first.
func (o Operator) AllPlayerRounds(ctx context.Context, name string) iter.Seq2[ListedRound, error] {
	return inPages(func(after ListedRound) ([]ListedRound, error) {
		ctx, cancel := context.WithTimeout(ctx, longestScan)
		defer cancel()
		return o.PlayerRounds(ctx, name, RoundSearch{Page: Page{Before: after.ID, Size: reportPageRows}})
	})
}

// AllRounds yields the rounds from one time until before another, oldest first.
func (o Operator) AllRounds(ctx context.Context, from, until time.Time) iter.Seq2[ListedRound, error] {
	hours := func() ([]busyHour, error) { return o.busyHours(ctx, from.UnixMilli(), until.UnixMilli()) }
	return inTurn(hours, func(hour busyHour) iter.Seq2[ListedRound, error] {
		return inPages(func(after ListedRound) ([]ListedRound, error) {
			hour.firstID = max(hour.firstID, after.ID+1)
			return scan[ListedRound](ctx, o.ledger, listedRounds+playedInHour+` ORDER BY r.id LIMIT $6`,
				append(o.during(hour), reportPageRows)...)
		})
	})
}
