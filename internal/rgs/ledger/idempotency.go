package ledger

import (
	"cmp"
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

// idempotent returns the first answer to a key, or else does the work and keeps its
// answer in the same transaction. The player's lock makes racing repeats take turns.
func idempotent[Answer any](c *call, key IdempotencyKey, expiresMilli int64, work func(*call) (Answer, error)) (Answer, error) {
	if key.Value == "" {
		return work(c)
	}
	var first stored[Answer]
	var request string
	var text []byte
	err := c.row(`SELECT request_sha256, answer FROM answers WHERE player_id = $1 AND key_sha256 = $2`,
		c.id, fair.Hash(key.Value)).Scan(&request, &text)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return firstTime(c, key, expiresMilli, work)
	case err != nil:
		return first.Answer, err
	case !key.repeats(request):
		return first.Answer, ErrKeyReused
	}
	err = json.Unmarshal(text, &first)
	switch {
	case first.Version > answerVersion:
		return first.Answer, fmt.Errorf("a stored answer has version %d, and this release reads up to %d",
			first.Version, answerVersion)
	case err != nil || first.Refusal == nil:
		return first.Answer, err
	}
	return first.Answer, *first.Refusal
}

func firstTime[Answer any](c *call, key IdempotencyKey, expiresMilli int64, work func(*call) (Answer, error)) (Answer, error) {
	answer, outcome := work(c)
	first := stored[Answer]{Version: answerVersion, Answer: answer}
	if outcome != nil {
		refusal, isRefusal := errors.AsType[Refusal](outcome)
		if !isRefusal || refusal.Kind == Unavailable || c.wrote {
			return answer, outcome
		}
		first = stored[Answer]{Version: answerVersion, Refusal: &refusal}
	}
	text, err := json.Marshal(first)
	if err != nil {
		return answer, err
	}
	err = c.tidy(`INSERT`+c.orFail+` INTO answers (player_id, key_sha256, request_sha256, answer, expires_at)
		VALUES ($1, $2, $3, $4, $5)`,
		c.id, fair.Hash(key.Value), fair.Hash(key.Request), text, expiresMilli)
	return answer, cmp.Or(err, outcome)
}

// keepUnclaimed notes that a key's first answer was [ErrNoPlayer], in case the name is ever given to one.
func (c *call) keepUnclaimed(name string, key IdempotencyKey) error {
	text, err := json.Marshal(stored[Balance]{Version: answerVersion, Refusal: &ErrNoPlayer})
	if err != nil {
		return err
	}
	return c.exec(`INSERT INTO unclaimed_answers (player_name, key_sha256, request_sha256, answer)
		VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		name, fair.Hash(key.Value), fair.Hash(key.Request), text)
}

// claimAnswer gives the player any answer that a key got before they existed.
func (c *call) claimAnswer(name string, key IdempotencyKey) error {
	return c.tidy(`INSERT INTO answers (player_id, key_sha256, request_sha256, answer, expires_at)
		SELECT $1, key_sha256, request_sha256, answer, $2 FROM unclaimed_answers WHERE player_name = $3 AND key_sha256 = $4
		ON CONFLICT DO NOTHING`, c.id, int64(forEver), name, fair.Hash(key.Value))
}
