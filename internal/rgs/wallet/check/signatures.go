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

const (
	forgeryCost = "Anyone who can reach the wallet could pay themselves, or empty a player's account."
	timelyNeed  = "Any call whose webhook-timestamp is far from now, either way, is turned away. Five minutes is the usual tolerance."
)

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
	need: timelyNeed,
	cost: "A call that was captured could be sent long afterwards.",
	run:  turnsAway(aged("65 minutes old", 65*time.Minute)),
}, {
	name: "a signature from the future",
	need: timelyNeed,
	cost: "A call that was signed by a wrong clock would stay good until that time came.",
	run:  turnsAway(aged("65 minutes ahead", -65*time.Minute)),
}, {
	name: "a tolerance of five minutes",
	need: "A call whose webhook-timestamp is more than five minutes from the present should be turned away, as is usual.",
	cost: "A call that was captured would be of use for longer than it need be.",
	run: func(t *trial) {
		for _, way := range []signing{aged("10 minutes old", 10*time.Minute), aged("10 minutes ahead", -10*time.Minute)} {
			if t.send(t.enquiry().signed(way)).succeeded() {
				t.warning = "A balance call succeeded, though its signature was " + way.how + "."
			}
		}
	},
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

// aged signs properly, but at another time.
func aged(how string, age time.Duration) signing {
	return signing{how, func(secret, id string, body []byte) (http.Header, []byte, error) { return sign(id, body, age, secret) }}
}

func sign(id string, body []byte, age time.Duration, secrets ...string) (http.Header, []byte, error) {
	signature, err := wallet.Sign(secrets, id, time.Now().Add(-age), body)
	return signature, body, err
}

func strangeSecret() string { return base64.StdEncoding.EncodeToString([]byte(rand.Text())) }
