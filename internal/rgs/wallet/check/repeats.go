package check

import (
	"cmp"
	"slices"

	"example.com/downbeat/internal/rgs/wallet"
)

const (
	racingNeed = "Looking for the transactionID, moving the money and recording the id are one atomic step, as under a unique index. " +
		"A copy that arrives in the meantime may be turned away, as with status 409."
	repeatedDebitNeed = "A debit whose transactionID has succeeded before moves nothing, and succeeds again. " +
		"The balance in its answer may be the first one or the present one."
)

var repeatCases = []hardCase{{
	name: "a repeated debit",
	need: repeatedDebitNeed,
	cost: "When a proxy repeats a request, a player would pay twice, or pay for a bet that is not played.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.repeatDebit(bet)
		t.expect(-bet.Amount, "a debit and its repeat")
	},
}, {
	name: "a repeated credit",
	need: "A credit whose transactionID has been seen moves nothing, and succeeds again, with status 200 and a balance.",
	cost: "The game server sends a credit until it succeeds. After one lost answer, a win would be paid twice or stay stuck.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		win := bet.credit(bet.Amount)
		t.succeed(bet)
		t.succeed(win)
		t.succeed(win)
		t.expect(0, "a credit and its repeat")
	},
}, {
	name: "a repeated credit of 0",
	need: "A credit of 0 is like any other: its repeat succeeds again, with status 200 and a balance.",
	cost: "Most credits are of 0. After one lost answer, a lost round would be retried for ever, and listed as stuck.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		loss := bet.credit(0)
		t.succeed(bet)
		t.succeed(loss)
		t.succeed(loss)
		t.expect(-bet.Amount, "a credit of 0 and its repeat")
	},
}, {
	name: "a repeated rollback",
	need: "A rollback whose transactionID has been seen moves nothing, and succeeds again, with status 200 and a balance.",
	cost: "The game server sends a rollback until it succeeds. After one lost answer, a stake would be refunded twice or stay stuck.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		undo := bet.rollback()
		t.succeed(bet)
		t.succeed(undo)
		t.succeed(undo)
		t.expect(0, "a rollback and its repeat")
	},
}, {
	name: "repeats after the balance has fallen",
	need: "A repeat moves nothing, even when other transactions have come between.",
	cost: "Retries come up to a minute apart. One that came after the player's next bet would move money again.",
	run: func(t *trial) {
		first, second := t.debit(t.StakeMicros), t.debit(3*t.StakeMicros)
		win := first.credit(2 * first.Amount)
		t.succeed(first)
		t.succeed(win)
		t.succeed(second)
		t.repeatDebit(first)
		t.expect(-2*t.StakeMicros, "the repeat of an earlier round's debit")
		t.succeed(win)
		t.expect(-2*t.StakeMicros, "the repeat of an earlier round's credit")
	},
}, {
	name: "a debit, sent again as a credit",
	need: "A signature does not cover the path, so a transactionID that has been seen at one path moves nothing at another.",
	cost: "Anyone who captured a debit, as from a log, could have its stake paid back within the next few minutes.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.send(message{call: wallet.Credit, Request: bet.Request})
		if t.balance() != t.opening-bet.Amount {
			t.warning = "A debit's body and signature were sent to /credit, and moved money."
			return
		}
		t.send(bet.credit(bet.Amount))
	},
}, {
	name: "racing repeats of a debit",
	need: racingNeed,
	cost: "When a proxy repeats a slow request, a player would pay twice, or pay for a bet that is not played.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		replies := t.raceCopies(bet)
		if !slices.ContainsFunc(replies, reply.succeeded) {
			t.succeed(bet)
		}
		if slices.ContainsFunc(replies, reply.refused) {
			t.fail("One copy of a debit succeeded, and another was refused, which says that it moved nothing.")
		}
		t.expect(-bet.Amount, "copies of one debit, sent at once,")
	},
}, {
	name: "racing repeats of a credit",
	need: racingNeed,
	cost: "When a slow credit is retried, a win would be paid twice.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.raceUntilDone(bet.credit(bet.Amount))
		t.expect(0, "copies of one credit, sent at once,")
	},
}, {
	name: "racing repeats of a rollback",
	need: racingNeed,
	cost: "When a slow rollback is retried, a stake would be refunded twice.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.raceUntilDone(bet.rollback())
		t.expect(0, "copies of one rollback, sent at once,")
	},
}}

// repeatDebit sends again a debit that has succeeded. An answer of unknown fate loses no money, as it brings a rollback.
func (t *trial) repeatDebit(bet message) {
	got := t.send(bet)
	switch {
	case got.refused():
		t.fail("A debit that had succeeded was refused with %v when repeated, which says that it moved nothing.", got.err)
	case got.unknown():
		t.warning = cmp.Or(t.warning, "The repeat of a debit did not succeed. No money is lost, but that bet would be rolled back.")
	}
}

func (t *trial) raceCopies(m message) []reply { return t.race(slices.Repeat([]message{m}, racers)...) }

// raceUntilDone races copies of a credit or rollback, and then retries it if the game server would.
func (t *trial) raceUntilDone(m message) {
	if !slices.ContainsFunc(t.raceCopies(m), reply.succeeded) {
		t.succeed(m)
	}
}
