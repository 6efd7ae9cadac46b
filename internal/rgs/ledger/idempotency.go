package ledger

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"example.com/downbeat/fair"
)

// KeyLifetime is how long the answer to a player's idempotency key is kept.
const KeyLifetime = 24 * time.Hour

// forEver is the expiry of a transfer's key.
const forEver = math.MaxInt64

// IdempotencyKey makes a call safe to repeat. With no Value it does nothing.
type IdempotencyKey struct {
	// Value names the call among one player's.
	Value string
	// Request is what was asked, in any form. A repeat must ask the same.
	Request string
	// Plain is the key as its sender wrote it, which may be any bytes. A transfer keeps it, to be matched by.
	Plain string
}

// stored is an answer as the table keeps it. The JSON tags of everything in it
// are part of the ledger's format. Version 1 has no version key, and has the
// same names in other capitals, which encoding/json reads alike.
type stored[Answer any] struct {
	Version int      `json:"version"`
	Answer  Answer   `json:"answer,omitzero"`
	Refusal *Refusal `json:"refusal,omitzero"`
}

const answerVersion = 2

// anyRequest is what [Ledger.Cancel] asks, since it speaks for whichever bet has its key.
const anyRequest = "*"

// repeats reports whether a key comes with the request that it first came with, whose hash is given.
func (key IdempotencyKey) repeats(requestHash string) bool {
	return key.Request == anyRequest || requestHash == fair.Hash(anyRequest) || requestHash == fair.Hash(key.Request)
}

// hash is empty for no key.
func (key IdempotencyKey) hash() string {
	if key.Value == "" {
		return ""
	}
	return fair.Hash(key.Value)
}

func (c *call) keyExpiryMilli() int64 { return c.nowMilli + KeyLifetime.Milliseconds() }

// idempotent returns the first answer to a key, or else does the work and keeps its
// answer in the same transaction. The player's lock makes racing repeats take turns.
func idempotent[Answer any](c *call, key IdempotencyKey, expiresMilli int64, work func(*call) (Answer, error)) (Answer, error) {
	if first, repeats, err := recall[Answer](c, key); repeats || err != nil {
		return first, err
	}
	answer, outcome := work(c)
	return answer, remember(c, key, expiresMilli, answer, outcome)
}

// keptAnswer is a row of the answers table.
type keptAnswer struct {
	requestHash string
	text        []byte
}

// keptAnswer returns nil for a key that is new.
func (c *call) keptAnswer(playerID int64, keyHash string) (*keptAnswer, error) {
	switch {
	case keyHash == "":
		return nil, nil
	case c.ahead != nil:
		return c.ahead.answer, nil
	}
	var kept keptAnswer
	err := c.row(`SELECT request_sha256, answer FROM answers WHERE player_id = $1 AND key_sha256 = $2`,
		playerID, keyHash).Scan(&kept.requestHash, &kept.text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return &kept, err
}

// recall returns a key's first answer or refusal, if it has had one.
func recall[Answer any](c *call, key IdempotencyKey) (_ Answer, repeats bool, err error) {
	var first stored[Answer]
	kept, err := c.keptAnswer(c.id, key.hash())
	if kept == nil || err != nil {
		return first.Answer, false, err
	}
	if !key.repeats(kept.requestHash) {
		return first.Answer, true, ErrKeyReused
	}
	err = json.Unmarshal(kept.text, &first)
	switch {
	case first.Version > answerVersion:
		err = fmt.Errorf("a stored answer has version %d, and this release reads up to %d", first.Version, answerVersion)
	case err == nil && first.Refusal != nil:
		err = *first.Refusal
	}
	return first.Answer, true, err
}

// remember keeps a key's first answer, or its refusal if that is a verdict on the request. It returns the outcome.
func remember[Answer any](c *call, key IdempotencyKey, expiresMilli int64, answer Answer, outcome error) error {
	if key.Value == "" {
		return outcome
	}
	first := stored[Answer]{Version: answerVersion, Answer: answer}
	if outcome != nil {
		refusal, isRefusal := errors.AsType[Refusal](outcome)
		if !isRefusal || refusal.Kind == Unavailable || refusal.Kind == WalletDown || c.wrote {
			return outcome
		}
		first = stored[Answer]{Version: answerVersion, Refusal: &refusal}
	}
	text, err := json.Marshal(first)
	if err != nil {
		return err
	}
	c.put(newAnswer, c.id, key.hash(), fair.Hash(key.Request), text, expiresMilli)
	if outcome != nil {
		c.letStand()
	}
	return outcome
}

// keepUnclaimed notes that a key's first answer was [ErrNoPlayer], in case the name is ever given to one.
func (c *call) keepUnclaimed(nobody Named, key IdempotencyKey) error {
	text, err := json.Marshal(stored[Balance]{Version: answerVersion, Refusal: &ErrNoPlayer})
	if err != nil {
		return err
	}
	return c.exec(`INSERT INTO unclaimed_answers (operator, player_name, key_sha256, request_sha256, answer)
		VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		nobody.Operator, nobody.Name, key.hash(), fair.Hash(key.Request), text)
}

// claimAnswer gives the player any answer that a key got before they existed.
func (c *call) claimAnswer(key IdempotencyKey) error {
	return c.tidy(`INSERT INTO answers (player_id, key_sha256, request_sha256, answer, expires_at)
		SELECT $1, key_sha256, request_sha256, answer, $2 FROM unclaimed_answers
		WHERE operator = $3 AND player_name = $4 AND key_sha256 = $5
		ON CONFLICT DO NOTHING`, c.id, int64(forEver), c.named.Operator, c.named.Name, key.hash())
}
