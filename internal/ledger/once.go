package ledger

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// KeyLifetime is how long the answer to a player's idempotency key is kept.
const KeyLifetime = 24 * time.Hour

// Once makes a call safe to repeat. With no Key it does nothing.
type Once struct {
	// Key names the call among one player's.
	Key string
	// Request is what was asked, in any form. A repeat must ask the same.
	Request string
}

// stored is an answer as the table keeps it, so its fields' names are part of the ledger's format.
type stored[Answer any] struct {
	Answer  Answer
	Refusal *Refusal
}

// once returns the first answer to a key, or else does the work and keeps its
// answer in the same transaction. The player's lock makes racing repeats take turns.
func once[Answer any](c *call, o Once, expiresMilli int64, work func(*call) (Answer, error)) (Answer, error) {
	if o.Key == "" {
		return work(c)
	}
	var first stored[Answer]
	var request string
	var text []byte
	switch err := c.row(`SELECT request_sha256, answer FROM answers WHERE player_id = $1 AND key_sha256 = $2`, c.id, fair.Hash(o.Key)).Scan(&request, &text); {
	case errors.Is(err, sql.ErrNoRows):
		return firstTime(c, o, expiresMilli, work)
	case err != nil:
		return first.Answer, err
	case request != fair.Hash(o.Request):
		return first.Answer, ErrKeyReused
	}
	if err := json.Unmarshal(text, &first); err != nil || first.Refusal == nil {
		return first.Answer, err
	}
	return first.Answer, *first.Refusal
}

func firstTime[Answer any](c *call, o Once, expiresMilli int64, work func(*call) (Answer, error)) (Answer, error) {
	answer, outcome := work(c)
	first := stored[Answer]{Answer: answer}
	if refusal, isRefusal := errors.AsType[Refusal](outcome); isRefusal && !c.wrote {
		first = stored[Answer]{Refusal: &refusal}
	} else if outcome != nil {
		return answer, outcome
	}
	text, err := json.Marshal(first)
	if err != nil {
		return answer, err
	}
	// This goes round exec, because a refusal is committed only if it counts as having written nothing.
	_, err = c.ExecContext(c.ctx, `INSERT INTO answers (player_id, key_sha256, request_sha256, answer, expires_at) VALUES ($1, $2, $3, $4, $5)`,
		c.id, fair.Hash(o.Key), fair.Hash(o.Request), text, expiresMilli)
	return answer, cmp.Or(err, outcome)
}
