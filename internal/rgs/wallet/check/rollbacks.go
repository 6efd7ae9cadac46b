package check

import "time"

var rollbackCases = []hardCase{{
	name: "a rollback of an unseen debit",
	need: "A rollback of a debit that never arrived succeeds, with status 200 and a balance, and moves nothing.",
	cost: "Each bet that was made while the wallet was out of reach would be retried for ever, and listed as stuck.",
	run: func(t *trial) {
		t.succeed(t.debit(t.StakeMicros).rollback())
		t.expect(0, "the rollback of a debit that was never sent")
	},
}, {
	name: "a repeated rollback of an unseen debit",
	need: "The repeat of such a rollback succeeds too, and moves nothing, though its debit is barred by then.",
	cost: "A wallet that was out of reach often loses an answer as it comes back. That rollback would stay stuck.",
	run: func(t *trial) {
		undo := t.debit(t.StakeMicros).rollback()
		t.succeed(undo)
		t.succeed(undo)
		t.expect(0, "the rollback of a debit that was never sent, and its repeat,")
	},
}, {
	name: "a rollback of a refused debit",
	need: "A rollback of a debit that was refused succeeds, and moves nothing.",
	cost: "When a refusal is lost on its way, a player would be given a stake that they never paid, or the rollback would stick.",
	run: func(t *trial) {
		bet := t.debit(t.opening + t.StakeMicros)
		t.send(bet)
		t.succeed(bet.rollback())
		t.expect(0, "the rollback of a debit over the balance")
	},
}, {
	name: "a debit after its rollback",
	need: "A rollback of an unseen debit bars that debit: if it arrives later, it moves nothing. Any answer will do.",
	cost: "A debit that was held up on its way would take a player's money, with no round and no rollback to follow.",
	run: func(t *trial) {
		late := t.debit(t.StakeMicros)
		t.succeed(late.rollback())
		t.send(late)
		t.expect(0, "a rollback and then its debit")
	},
}, {
	name: "several debits after their rollbacks",
	need: "A debit stays barred, whatever calls come in the meantime. Any answer to it will do.",
	cost: "An outage holds up several debits of one player. All but the last would take money, with no round and no rollback to follow.",
	run: func(t *trial) {
		late := []message{t.debit(t.StakeMicros), t.debit(t.StakeMicros), t.debit(t.StakeMicros)}
		for _, bet := range late {
			t.succeed(bet.rollback())
		}
		played := t.debit(t.StakeMicros)
		t.succeed(played)
		t.succeed(played.credit(played.Amount))
		for _, bet := range late {
			t.send(bet)
		}
		t.expect(0, "three rollbacks, a round that paid back its stake, and then the three debits")
	},
}, {
	name: "a second rollback of one debit",
	need: "A debit should be given back only once, even if a rollback of it comes under a new transactionID. Any answer will do.",
	cost: "The game server never sends one, but a rollback that staff sent by hand would refund the stake twice.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.succeed(bet.rollback())
		t.send(bet.rollback())
		if t.balance() != t.opening {
			t.warning = "A debit was rolled back twice, under different transactionIDs, and the second moved money."
		}
	},
}, {
	name: "a repeated debit after its rollback",
	need: "A debit's transactionID is still remembered after its rollback, so that a repeat moves nothing. Any answer will do.",
	cost: "A late copy of a debit would take a player's money again, with no round and no rollback to follow.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.succeed(bet.rollback())
		t.send(bet)
		t.expect(0, "a debit, its rollback and the debit again")
	},
}, {
	name: "a debit racing its rollback",
	need: "A debit and its rollback take turns, as under a lock on the player, so that in either order they move nothing.",
	cost: "A debit is rolled back just when it is slow, so this race is common. The player would lose the stake.",
	run: func(t *trial) {
		// The rollback must arrive while the debit is at work, which takes each wallet a different time.
		for lag := 250 * time.Microsecond; lag < 20*time.Millisecond; lag *= 2 {
			bet := t.debit(t.StakeMicros)
			undo := bet.rollback()
			undo.lag = lag
			if !t.race(bet, undo)[1].succeeded() {
				t.succeed(undo)
			}
			t.expect(0, "a debit and its rollback, sent at once,")
		}
	},
}}
