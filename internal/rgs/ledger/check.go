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
// running. It trusts no trigger, key or index to have kept anything out.
// docs/ledger.md lists what it proves, and what it cannot.
func (l *Ledger) Check(ctx context.Context, drawerOf func(Edition) (Drawer, error)) (Proof, error) {
	snapshot, err := l.snapshot(ctx)
	if err != nil {
		return Proof{}, err
	}
	defer snapshot.Rollback() //nolint:errcheck // it has only read
	return check(&call{querier: snapshot, ctx: ctx}, l, drawerOf)
}

func check(c *call, in store, drawerOf func(Edition) (Drawer, error)) (Proof, error) {
	k := checking{call: c, store: in, drawerOf: drawerOf, accounts: map[int64]*audited{}, books: map[int64]checkedBook{}}
	for _, part := range []func() error{k.pages, k.tables, k.openBooks, k.players, k.movements, k.structure, k.rounds} {
		if err := part(); err != nil {
			return Proof{}, err
		}
	}
	return k.Proof, nil
}

type checking struct {
	*call
	Proof
	version  int64
	store    store
	drawerOf func(Edition) (Drawer, error)
	accounts map[int64]*audited    // by player
	books    map[int64]checkedBook // by edition
}

type checkedBook struct {
	Edition
	draw Drawer
}

func (k *checking) fault(format string, args ...any) {
	const listed = 20
	k.FaultCount++
	if k.FaultCount <= listed {
		k.Faults = append(k.Faults, fmt.Sprintf(format, args...))
	}
}

// playerFault passes over expired play money, which may be half erased.
func (k *checking) playerFault(playerID int64, format string, args ...any) {
	if a := k.accounts[playerID]; a == nil || !a.expired {
		k.fault("player %d: %s", playerID, fmt.Sprintf(format, args...))
	}
}

func (k *checking) pages() error {
	damage, err := k.store.damage(k.call)
	for _, found := range damage {
		k.fault("the database is damaged: %s", found)
	}
	return err
}

// tables fails for a missing one, as a restore that stopped halfway leaves. The other parts read the rest.
func (k *checking) tables() (err error) {
	if k.version, err = storedVersion(k.ctx, k); err != nil {
		return err
	}
	tables := "answers"
	if k.version >= 2 {
		tables += ", unclaimed_answers, loss_marks, heartbeats, expired_players"
	}
	if k.version >= 3 {
		tables += ", ledger, wallet_calls, changes"
	}
	_, err = column[int](k.call, `SELECT 1 FROM `+tables+` WHERE FALSE`)
	return err
}

func (k *checking) openBooks() error {
	editions, err := k.editions(`TRUE`)
	for _, e := range editions {
		draw, err := k.drawerOf(e)
		err = errors.Join(err, k.copyFile(io.Discard, e.EventsSHA256))
		switch {
		case k.ctx.Err() != nil:
			return k.ctx.Err()
		case err != nil:
			k.fault("the book %s of %s: %v", e.Digest, e.Mode, err)
		case fair.Digest(e.TableSHA256, e.EventsSHA256) != e.Digest:
			k.fault("the book %s of %s: its files have another digest", e.Digest, e.Mode)
		default:
			k.books[e.ID] = checkedBook{e, draw}
		}
	}
	return err
}
