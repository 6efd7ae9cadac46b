package ledger

import (
	"fmt"
	"strings"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// recorded is a round, with its seeds and what its entries or its wallet transactions moved.
type recorded struct {
	id, playerID, editionID, bookID, multiple int64
	mode                                      string
	seeded, open                              bool
	seeds                                     fair.Seeds
	amount, cost, payout                      Micros
	taken, paid                               Micros
}

func (k *checking) rounds() error {
	entered := func(why reason) string {
		return `(SELECT coalesce(sum(amount_micros), 0) FROM entries
			WHERE round_id = r.id AND account = 'player' AND reason = '` + string(why) + `')`
	}
	asked := func(kind TransactionKind) string {
		return `(SELECT coalesce(sum(amount_micros), 0) FROM wallet_transactions
			WHERE round_id = r.id AND kind = '` + string(kind) + `')`
	}
	var r recorded
	return k.each(k.asNewest()+`SELECT r.id, r.player_id, edition_id, book_id, payout_multiple, mode,
			s.player_id IS NOT NULL OR t.player_id IS NOT NULL,
			EXISTS (SELECT 1 FROM standings WHERE player_id = r.player_id AND open_round_id = r.id),
			coalesce(s.server_seed, t.server_seed, ''), coalesce(s.client_seed, t.client_seed, ''), nonce,
			amount_micros, debit_micros, payout_micros, `+asked(Debit)+` - `+entered(bet)+`, `+asked(Credit)+` + `+entered(win)+`
		FROM rounds r LEFT JOIN standings t ON t.player_id = r.player_id AND t.seed_pair = r.seed_pair
		LEFT JOIN revealed_seeds s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair`, nil, []any{
		&r.id, &r.playerID, &r.editionID, &r.bookID, &r.multiple, &r.mode,
		&r.seeded, &r.open,
		&r.seeds.Server, &r.seeds.Client, &r.seeds.Nonce,
		&r.amount, &r.cost, &r.payout, &r.taken, &r.paid,
	}, func() error {
		k.Rounds++
		if fault := k.judge(r); fault != "" {
			k.playerFault(r.playerID, "round %d: %s", r.id, fault)
		}
		return nil
	})
}

// judge says what is wrong with a round, if anything.
func (k *checking) judge(r recorded) string {
	b, known := k.books[r.editionID]
	switch {
	case !r.seeded:
		return "its pair of seeds does not exist"
	case !known:
		return "its book is missing"
	case !strings.EqualFold(r.mode, b.Mode):
		return fmt.Sprintf("it is of the mode %.40q, and its book of %s", r.mode, b.Mode)
	}
	row := b.draw(r.seeds)
	cost, costErr := r.amount.times(b.Cost)
	payout, payoutErr := r.amount.times(row.Payout)
	due := payout
	if r.open {
		due = 0
	}
	switch {
	case row.ID != uint64(r.bookID) || row.Payout != book.Multiple(r.multiple):
		return fmt.Sprintf("it is the book's %d, paying %vx, and its seeds draw %d, paying %vx",
			uint64(r.bookID), book.Multiple(r.multiple), row.ID, row.Payout)
	case costErr != nil || cost == 0 || r.cost != cost || r.taken != cost:
		return fmt.Sprintf("%d was taken and %d recorded, for a bet that costs %d", r.taken, r.cost, cost)
	case payoutErr != nil || r.payout != payout || r.paid != due:
		return fmt.Sprintf("%d was paid and %d recorded, for a win of %d", r.paid, r.payout, payout)
	}
	return ""
}
