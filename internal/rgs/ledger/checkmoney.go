package ledger

import (
	"maps"
	"slices"
)

// audited is a player's money, as a check adds it up.
type audited struct {
	demo, expired    bool
	balance, entered Micros
	// unmatched is the player's side of a movement, until the other side is read.
	unmatched *entry
}

type entry struct {
	id, playerID, roundID int64
	why                   reason
	account               string
	amount                Micros
}

func (k *checking) players() error {
	var id int64
	var a audited
	return k.each(`SELECT id, name IS NULL, name IS NULL AND player_id IS NULL, balance_micros
		FROM players LEFT JOIN (SELECT DISTINCT player_id FROM sessions) s ON player_id = id`,
		nil, []any{&id, &a.demo, &a.expired, &a.balance}, func() error {
			k.Players++
			k.accounts[id] = new(a)
			return nil
		})
}

// movements replays every entry. A player's entries are written under their lock, so their ids are in order.
func (k *checking) movements() error {
	var e entry
	err := k.each(`SELECT id, player_id, coalesce(round_id, 0), reason, account, amount_micros FROM entries ORDER BY id`,
		nil, []any{&e.id, &e.playerID, &e.roundID, &e.why, &e.account, &e.amount}, func() error {
			k.Entries++
			switch a := k.accounts[e.playerID]; {
			case a == nil:
				k.playerFault(e.playerID, "there is no such player, for entry %d", e.id)
			case e.account == "player":
				k.playersSide(a, e)
			default:
				k.otherSide(a, e)
			}
			return nil
		})
	for _, id := range slices.Sorted(maps.Keys(k.accounts)) {
		a := k.accounts[id]
		k.expectMatched(a)
		if a.balance != a.entered {
			k.playerFault(id, "the balance is %d, and the entries give %d", a.balance, a.entered)
		}
	}
	return err
}

func (k *checking) playersSide(a *audited, e entry) {
	k.expectMatched(a)
	a.unmatched = &e
	gives := e.amount > 0 && (e.why == win || e.why == credit)
	takes := e.amount < 0 && (e.why == bet || e.why == debit)
	if !gives && !takes {
		k.playerFault(e.playerID, "entry %d, of %d, cannot be a %.20q", e.id, e.amount, e.why)
	}
	a.entered += e.amount
	if a.entered < 0 { // an overflow too
		k.playerFault(e.playerID, "entry %d leaves a balance below zero", e.id)
	}
}

func (k *checking) otherSide(a *audited, e entry) {
	first := a.unmatched
	a.unmatched = nil
	switch wanted := counterparty(e.why, a.demo); {
	case first == nil || first.roundID != e.roundID || first.why != e.why:
		k.playerFault(e.playerID, "entry %d has no other side", e.id)
	case first.amount+e.amount != 0:
		k.playerFault(e.playerID, "entries %d and %d sum to %d, and not to zero", first.id, e.id, first.amount+e.amount)
	case (e.account == "demo") != a.demo:
		k.playerFault(e.playerID, "entry %d mixes play money with real money", e.id)
	case e.account != wanted:
		k.playerFault(e.playerID, "entry %d is against %.20q, and not %q", e.id, e.account, wanted)
	}
}

func (k *checking) expectMatched(a *audited) {
	if e := a.unmatched; e != nil {
		k.playerFault(e.playerID, "entry %d has no other side", e.id)
	}
}
