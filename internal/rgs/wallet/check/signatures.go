package check

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
)

const forgeryCost = "Anyone who can reach the wallet could pay themselves, or empty a player's account."

var signatureCases = []hardCase{{
	name: "a missing signature",
	need: "Any call that lacks the three webhook- headers is turned away, as with status 401, and moves nothing.",
	cost: forgeryCost,
	run: turnsAway(signing{"none", func(_, _ string, body []byte) (http.Header, []byte, error) {
		return nil, body, nil
	}}),
}, {
	name: "a wrong signature",
	need: "Any call that is signed with another secret is turned away, as with status 401, and moves nothing.",
	cost: forgeryCost,
	run: turnsAway(signing{"by another secret", func(_, id string, body []byte) (http.Header, []byte, error) {
		return sign(id, body, 0, strangeSecret())
	}}),
}, {
	name: "an altered body",
	need: "The signature is verified against the body of the call that it came with.",
	cost: "Anyone who saw one call could send others under its signature.",
	run: turnsAway(signing{"of another body", func(secret, id string, body []byte) (http.Header, []byte, error) {
		signature, _, err := sign(id, []byte("{}"), 0, secret)
		return signature, body, err
	}}),
}, {
	name: "a stale signature",
	need: "Any call whose webhook-timestamp is far from the present is turned away. Five minutes is the usual tolerance.",
	cost: "A call that was captured could be sent at any later time.",
	run: turnsAway(signing{"a day old", func(secret, id string, body []byte) (http.Header, []byte, error) {
		return sign(id, body, 24*time.Hour, secret)
	}}),
}, {
	name: "two signatures",
	need: "webhook-signature is a list, parted by spaces, and a call is good if any one signature in it is.",
	cost: "Every call would fail while a secret is being rotated.",
	run: accepts(signing{"a good one, then another secret's", func(secret, id string, body []byte) (http.Header, []byte, error) {
		return sign(id, body, 0, secret, strangeSecret())
	}}, signing{"another secret's, then a good one", func(secret, id string, body []byte) (http.Header, []byte, error) {
		return sign(id, body, 0, strangeSecret(), secret)
	}}),
}, {
	name: "a signature of the raw body",
	need: "The signature is verified against the bytes as they came, and not against JSON that was parsed and written again.",
	cost: "Calls would fail for any player whose id the two sides escape differently.",
	run: accepts(signing{"good, of a body with spaces in it", func(secret, id string, body []byte) (http.Header, []byte, error) {
		var spaced bytes.Buffer
		if err := json.Indent(&spaced, body, "", " "); err != nil {
			return nil, nil, err
		}
		return sign(id, spaced.Bytes(), 0, secret)
	}}),
}}

// turnsAway forges each of the four calls. But for its signature, each is one that the wallet should carry out.
func turnsAway(forgery signing) func(*trial) {
	return func(t *trial) {
		won, undone := t.debit(t.StakeMicros), t.debit(t.StakeMicros)
		t.succeed(won)
		t.succeed(undone)
		for _, m := range []message{t.debit(t.StakeMicros), won.credit(won.Amount), undone.rollback(), t.enquiry()} {
			if t.send(m.signed(forgery)).succeeded() {
				t.fail("A %s call succeeded, though its signature was %s.", m.call, forgery.how)
			}
			t.expect(-2*t.StakeMicros, "a forged "+string(m.call)+" call")
		}
	}
}

func accepts(ways ...signing) func(*trial) {
	return func(t *trial) {
		for _, way := range ways {
			bet := t.debit(t.StakeMicros)
			for _, m := range []message{t.enquiry(), bet, bet.credit(bet.Amount)} {
				t.succeed(m.signed(way))
			}
		}
		t.expect(0, "rounds that paid back their stakes")
	}
}

func sign(id string, body []byte, age time.Duration, secrets ...string) (http.Header, []byte, error) {
	signature, err := wallet.Sign(secrets, id, time.Now().Add(-age), body)
	return signature, body, err
}

func strangeSecret() string { return base64.StdEncoding.EncodeToString([]byte(rand.Text())) }
