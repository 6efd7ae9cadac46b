package check

import (
	"encoding/json"
	"fmt"
	"net/http"
)

var basicCases = []hardCase{{
	name: "balance",
	need: `A signed POST to /balance gets status 200 and {"balance": N}, where N is a JSON integer of millionths. ` +
		"The wallet must have the same secret as this check, and know the player in that currency.",
	cost:  "No game would open.",
	basic: true,
	run: func(t *trial) {
		if t.opening/leastStakes < t.StakeMicros {
			t.fail("The player has %d, and the check needs %d times its stake of %d. Give them more, or change --player or --stake.",
				t.opening, leastStakes, t.StakeMicros)
		}
		t.expect(0, "asking twice")
	},
}, {
	name: "a win",
	need: "A debit takes its amount, and a credit with the same roundID and a transactionID of its own adds its amount. " +
		`Each is answered with status 200 and {"balance": N}, where N is a JSON integer of millionths.`,
	cost:  "No bet could be played and paid.",
	basic: true,
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.expect(-bet.Amount, "a debit")
		t.succeed(bet.credit(2 * bet.Amount))
		t.expect(bet.Amount, "a credit")
	},
}, {
	name:  "a rollback",
	need:  "A rollback gives back the amount of the debit whose transactionID is its debitID.",
	cost:  "After each timeout, a player would have paid for a bet that was never played.",
	basic: true,
	run: func(t *trial) {
		undone, kept := t.debit(t.StakeMicros), t.debit(2*t.StakeMicros)
		t.succeed(undone)
		t.succeed(kept)
		t.succeed(undone.rollback())
		t.expect(-kept.Amount, "two debits and the rollback of the first")
	},
}, {
	name: "a credit of 0",
	need: "A lost round ends with a credit of 0, which succeeds and moves nothing.",
	cost: "Every lost round would be retried for ever, and listed as stuck.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros)
		t.succeed(bet)
		t.succeed(bet.credit(0))
		t.expect(-bet.Amount, "a lost round")
	},
}, {
	name: "one millionth",
	need: "Amounts are kept to the millionth, and never rounded.",
	cost: "Payouts can hold fractions of a cent, so the wallet's books and the game server's would drift apart.",
	run: func(t *trial) {
		bet := t.debit(t.StakeMicros + 1)
		t.succeed(bet)
		t.expect(-bet.Amount, "a debit with an odd millionth")
		t.succeed(bet.credit(1))
		t.expect(1-bet.Amount, "a credit of one millionth")
	},
}, {
	name: "the balance in an answer",
	need: "The first answer to a debit, a credit or a rollback has the balance after it.",
	cost: "The game shows that figure, so players would see a wrong balance.",
	run: func(t *trial) {
		won, undone := t.debit(t.StakeMicros), t.debit(t.StakeMicros)
		for _, m := range []message{won, won.credit(won.Amount), undone, undone.rollback()} {
			answered := t.succeed(m)
			if actual := t.balance(); answered != actual {
				t.fail("The %s was answered with a balance of %d, and /balance then gave %d.", m.call, answered, actual)
			}
		}
	},
}}

var growthCases = []hardCase{{
	name: "an unknown key",
	need: "A key that the wallet does not know should be ignored, in any call.",
	cost: "Calls would fail if a later release of the game server added a key.",
	run: func(t *trial) {
		won, undone := t.debit(t.StakeMicros), t.debit(t.StakeMicros)
		for _, m := range []message{t.enquiry(), won, won.credit(won.Amount), undone, undone.rollback()} {
			got := t.send(m.signed(withUnknownKey))
			if !got.succeeded() {
				t.warning = fmt.Sprintf("A %s call with one more key did not succeed: %v", m.call, got.err)
				return
			}
		}
		t.expect(0, "calls with one more key")
	},
}}

var withUnknownKey = signing{"good, of a body with one more key", func(secret, id string, body []byte) (http.Header, []byte, error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(body, &keys); err != nil {
		return nil, nil, err
	}
	keys["addedLater"] = json.RawMessage("true")
	longer, err := json.Marshal(keys)
	if err != nil {
		return nil, nil, err
	}
	return sign(id, longer, 0, secret)
}}
