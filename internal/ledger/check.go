package ledger

import (
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
)

// Proof is the outcome of [Ledger.Check].
type Proof struct {
	Players, Entries, Rounds int64
	// Faults holds the first few of FaultCount.
	Faults     []string
	FaultCount int
}

// Drawer returns the row of a table that some seeds draw.
type Drawer func(fair.Seeds) book.Row

// Check proves the ledger as it stands at one moment, so servers may go on
// running: entries sum to zero, balances equal their entries, no bet is
// missing, and each round is the draw of its seeds and paid what its book says.
func (l *Ledger) Check(ctx context.Context, drawerOf func(Edition) (Drawer, error)) (Proof, error) {
	snapshot, err := l.snapshot(ctx)
	if err != nil {
		return Proof{}, err
	}
	defer snapshot.Rollback() //nolint:errcheck // it has only read
	k := checking{call: &call{querier: snapshot, ctx: ctx}, books: map[int64]checkedBook{}}
	if err := k.openBooks(l, drawerOf); err != nil {
		return Proof{}, err
	}
	if err := k.sums(); err != nil {
		return Proof{}, err
	}
	err = k.rounds()
	return k.Proof, err
}

type checking struct {
	*call
	Proof
	books map[int64]checkedBook // by edition
}

type checkedBook struct {
	cost book.Multiple
	draw Drawer
}

func (k *checking) fault(format string, args ...any) {
	const listed = 20
	if k.FaultCount++; k.FaultCount <= listed {
		k.Faults = append(k.Faults, fmt.Sprintf(format, args...))
	}
}

func (k *checking) openBooks(l *Ledger, drawerOf func(Edition) (Drawer, error)) error {
	editions, err := k.editions(`id IN (SELECT edition_id FROM rounds)`)
	for _, e := range editions {
		draw, err := drawerOf(e)
		switch err = errors.Join(err, l.CopyFile(k.ctx, io.Discard, e.EventsSHA256)); {
		case k.ctx.Err() != nil:
			return k.ctx.Err()
		case err != nil:
			k.fault("the book %s of %s: %v", e.Digest, e.Mode, err)
		case fair.Digest(e.TableSHA256, e.EventsSHA256) != e.Digest:
			k.fault("the book %s of %s: its files have another digest", e.Digest, e.Mode)
		default:
			k.books[e.ID] = checkedBook{e.Cost, draw}
		}
	}
	return err
}

// discrepancies are queries that find nothing in a sound ledger. Each row gives its message three numbers.
var discrepancies = []struct{ message, query string }{
	{
		"player %d: the entries of round %d (0 is none) sum to %d, and not to zero",
		`SELECT player_id, coalesce(round_id, 0), sum(amount_micros) FROM entries GROUP BY player_id, round_id, reason HAVING sum(amount_micros) <> 0`,
	}, {
		"player %d: the balance is %d, and the entries give %d",
		`SELECT coalesce(id, player_id), coalesce(balance_micros, 0), coalesce(total, 0) FROM players
		FULL JOIN (SELECT player_id, sum(amount_micros) total FROM entries WHERE account = 'player' GROUP BY 1) e ON player_id = id
		WHERE id IS NULL OR balance_micros <> coalesce(total, 0)`,
	}, {
		"player %d: entry %d, of %d, mixes play money with real money",
		`SELECT p.id, e.id, amount_micros FROM entries e JOIN players p ON p.id = player_id WHERE account <> 'player' AND (account = 'demo') <> (name IS NULL)`,
	}, {
		"player %d: entry %d, of %d, is for no round of theirs",
		`SELECT e.player_id, e.id, e.amount_micros FROM entries e LEFT JOIN rounds r ON r.id = round_id AND r.player_id = e.player_id
		WHERE CASE WHEN reason IN ('bet', 'win') THEN r.id IS NULL ELSE round_id IS NOT NULL END`,
	}, {
		"player %d: the open win, %[3]d, is not that of round %[2]d",
		`SELECT p.id, open_round_id, open_payout_micros FROM players p LEFT JOIN rounds r ON r.id = open_round_id AND player_id = p.id
		WHERE open_payout_micros <> coalesce(payout_micros, 0)`,
	}, {
		"player %d: seed pair %d does not have one round for each of its %d nonces",
		`SELECT s.player_id, s.seed_pair, bets FROM (SELECT player_id, seed_pair, bets FROM revealed_seeds UNION ALL SELECT id, seed_pair, next_nonce FROM players) s
		LEFT JOIN rounds r ON r.player_id = s.player_id AND r.seed_pair = s.seed_pair
		GROUP BY 1, 2, 3 HAVING count(r.id) <> bets OR coalesce(min(nonce), 0) <> 0 OR coalesce(max(nonce), -1) <> bets - 1`,
	},
}

func (k *checking) sums() error {
	for _, d := range discrepancies {
		var a, b, c int64
		if err := k.each(d.query, nil, []any{&a, &b, &c}, func() error { k.fault(d.message, a, b, c); return nil }); err != nil {
			return err
		}
	}
	return k.row(`SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM entries)`).Scan(&k.Players, &k.Entries)
}

func (k *checking) rounds() error {
	var (
		id, editionID, bookID, multiple int64
		seeds                           fair.Seeds
		amount, cost, payout            Micros
		taken, paid                     Micros
		open                            bool
	)
	const entered = `coalesce((SELECT amount_micros FROM entries WHERE round_id = r.id AND account = 'player' AND reason = '%s'), 0)`
	query := `SELECT r.id, edition_id, book_id, payout_multiple, coalesce(s.server_seed, p.server_seed), coalesce(s.client_seed, p.client_seed), nonce,
			amount_micros, debit_micros, payout_micros, -` + fmt.Sprintf(entered, bet) + `, ` + fmt.Sprintf(entered, win) + `, open_round_id = r.id
		FROM rounds r JOIN players p ON p.id = r.player_id LEFT JOIN revealed_seeds s ON s.player_id = r.player_id AND s.seed_pair = r.seed_pair`
	fields := []any{&id, &editionID, &bookID, &multiple, &seeds.Server, &seeds.Client, &seeds.Nonce, &amount, &cost, &payout, &taken, &paid, &open}
	return k.each(query, nil, fields, func() error {
		k.Rounds++
		b, known := k.books[editionID]
		if !known {
			k.fault("round %d: its book is missing", id)
			return nil
		}
		row := b.draw(seeds)
		wantedCost, costErr := amount.times(b.cost)
		wantedPayout, payoutErr := amount.times(row.Payout)
		switch {
		case row.ID != uint64(bookID) || row.Payout != book.Multiple(multiple):
			k.fault("round %d: it is the book's %d, paying %vx, and its seeds draw %d, paying %vx", id, uint64(bookID), book.Multiple(multiple), row.ID, row.Payout)
		case costErr != nil || cost != wantedCost || taken != wantedCost:
			k.fault("round %d: %d was taken and %d recorded, for a bet that costs %d", id, taken, cost, wantedCost)
		case payoutErr != nil || payout != wantedPayout || open && paid != 0 || !open && paid != wantedPayout:
			k.fault("round %d: %d was paid and %d recorded, for a win of %d", id, paid, payout, wantedPayout)
		}
		return nil
	})
}
