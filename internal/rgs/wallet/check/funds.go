package check

var fundsCases = []hardCase{{
	name: "a debit over the balance",
	need: `It moves nothing, and is refused with status 400 and {"error": "INSUFFICIENT_FUNDS"}, or LIMIT or BLOCKED.`,
	cost: "Players could bet money that they lack, or would be told of a fault when they are only out of funds.",
	run:  func(t *trial) { t.overdraw(t.opening + t.StakeMicros) },
}, {
	name: "amounts past 32 bits",
	need: "Amounts are 64-bit integers, so a debit of any size over the balance gets a proper refusal, and moves nothing.",
	cost: "2^31 millionths is only 2,147.48. A larger win would stay stuck, or be paid wrongly.",
	run: func(t *trial) {
		// A wallet that allows an overdraft stops here. One that keeps 32 bits reads the others as a stake, or minus one.
		t.overdraw(t.opening + t.StakeMicros)
		wrapsToZero := ((t.opening+t.StakeMicros)>>32 + 1) << 32
		if wrapsToZero > 0 { // or else the balance is at the very end of 64 bits
			t.overdraw(wrapsToZero + t.StakeMicros)
			t.overdraw(wrapsToZero - t.StakeMicros)
		}
	},
}, {
	name: "racing debits and credits",
	need: "Each change to a balance is atomic, as under a lock on the player's row.",
	cost: "A round's credit often meets the next round's debit. One would overwrite the other, and money would be made or lost.",
	run: func(t *trial) {
		var wins []message
		for _, bet := range t.raceDebits(t.StakeMicros) {
			wins = append(wins, bet.credit(bet.Amount))
		}
		if len(wins) == 0 {
			t.fail("None of %d debits succeeded when they were sent at once.", racers)
		}
		t.expect(-int64(len(wins))*t.StakeMicros, "several debits, sent at once,")
		for i, got := range t.race(wins...) {
			if !got.succeeded() {
				t.succeed(wins[i])
			}
		}
		t.expect(0, "several credits, sent at once,")
	},
}, {
	name:         "a refused debit, repeated",
	need:         "A refusal is for good: it is remembered, and a repeat is refused even if the player can now afford it.",
	cost:         "If a proxy repeated a refused debit just as money arrived, it would be taken, and never refunded.",
	wholeBalance: true,
	run: func(t *trial) {
		won, tooLarge := t.debit(t.StakeMicros), t.debit(t.opening)
		t.succeed(won)
		refused := t.send(tooLarge).refused()
		t.succeed(won.credit(won.Amount))
		if refused {
			t.send(tooLarge)
		}
		if refused && t.balance() != t.opening {
			t.warning = "A debit was refused, and its repeat moved money once the player could afford it."
		}
	},
}, {
	name:         "racing debits for the last of the money",
	need:         "Looking at the balance and taking from it are one atomic step.",
	cost:         "A player with several games open could spend the same money in each.",
	wholeBalance: true,
	run: func(t *trial) {
		taken := int64(len(t.raceDebits(t.opening)))
		if taken > 1 {
			t.fail("%d debits succeeded, each of them for the whole balance.", taken)
		}
		t.expect(-taken*t.opening, "several debits of the whole balance, sent at once,")
	},
}, {
	name:         "a repeat of the debit that took the last of the money",
	need:         "The transactionID is looked for before the balance is looked at. " + repeatedDebitNeed,
	cost:         "When a proxy repeats a player's last bet, it would be refused though paid for, and never refunded.",
	wholeBalance: true,
	run: func(t *trial) {
		bet := t.debit(t.opening)
		if !t.send(bet).succeeded() {
			t.warning = "The wallet would not take a debit of the whole balance, so this was not tried. Try a player with less."
			return
		}
		t.repeatDebit(bet)
		t.expect(-bet.Amount, "a debit of the whole balance and its repeat")
	},
}}

// overdraw sends a debit of more than the balance, which must be refused.
func (t *trial) overdraw(amount int64) {
	got := t.send(t.debit(amount))
	switch {
	case got.succeeded():
		t.fail("A debit of %d, which is more than the balance, succeeded.", amount)
	case got.unknown():
		t.fail("A debit of %d, which is more than the balance, got no proper refusal: %v", amount, got.err)
	}
	t.expect(0, "a refused debit")
}

// raceDebits sends different debits at once, rolls back those of unknown fate, and returns those that succeeded.
func (t *trial) raceDebits(amount int64) (taken []message) {
	bets := make([]message, racers)
	for i := range bets {
		bets[i] = t.debit(amount)
	}
	for i, got := range t.race(bets...) {
		switch {
		case got.succeeded():
			taken = append(taken, bets[i])
		case got.unknown():
			t.succeed(bets[i].rollback())
		}
	}
	return taken
}
