package ledger

import (
	"github.com/jackc/pgx/v5"
)

// queueReads adds the queries for a group's needs to a batch. Once that has run, handOut gives each job its
// part, and returns those that can go on. A player's second job must wait for the next group, to see what the first did.
func queueReads(batch *pgx.Batch, group []*job) (handOut func() (now, later []*job)) {
	var sessions, keyed, keys []string
	rounds := 0
	for _, j := range group {
		if j.sessionHash != "" {
			sessions = append(sessions, j.sessionHash)
		}
		if j.keyHash != "" {
			keyed, keys = append(keyed, j.sessionHash), append(keys, j.keyHash)
		}
		if j.roundID {
			rounds++
		}
	}
	r := groupReads{locked: map[int64]bool{}, accounts: map[string]*readAhead{}, answers: map[[2]string]*keptAnswer{}}
	// The locks are a statement of their own, so that the others see all that their last holders committed.
	if sessions != nil {
		batch.Queue(`SELECT p.id FROM sessions JOIN players p ON p.id = player_id WHERE token_sha256 = ANY($1)
			FOR NO KEY UPDATE OF p SKIP LOCKED`, sessions).Query(r.readLocks)
		batch.Queue(`SELECT token_sha256, `+accountsBySession+` WHERE token_sha256 = ANY($1)`, sessions).Query(r.readAccounts)
	}
	if keyed != nil {
		batch.Queue(`SELECT token_sha256, key_sha256, request_sha256, answer
			FROM unnest($1::text[], $2::text[]) asked (token_sha256, key_sha256) JOIN sessions s USING (token_sha256),
			LATERAL (SELECT request_sha256, answer FROM answers WHERE player_id = s.player_id AND key_sha256 = asked.key_sha256 LIMIT 1) a`,
			keyed, keys).Query(r.readAnswers)
	}
	if rounds > 0 {
		batch.Queue(`SELECT nextval((SELECT pg_get_serial_sequence('rounds', 'id')::regclass)) FROM generate_series(1, $1::int)`,
			rounds).Query(r.readRoundIDs)
	}
	return func() (now, later []*job) { return r.handOut(group) }
}

type groupReads struct {
	locked   map[int64]bool            // by player
	accounts map[string]*readAhead     // by session
	answers  map[[2]string]*keptAnswer // by session and key
	roundIDs []int64
}

func (r *groupReads) readLocks(rows pgx.Rows) error {
	var id int64
	_, err := pgx.ForEachRow(rows, []any{&id}, func() error {
		r.locked[id] = true
		return nil
	})
	return err
}

func (r *groupReads) readAccounts(rows pgx.Rows) error {
	var session string
	var ahead readAhead
	_, err := pgx.ForEachRow(rows, append([]any{&session}, ahead.sessionFields(&ahead.expiresMilli)...), func() error {
		r.accounts[session] = new(ahead)
		return nil
	})
	return err
}

func (r *groupReads) readAnswers(rows pgx.Rows) error {
	var asked [2]string
	var answer keptAnswer
	_, err := pgx.ForEachRow(rows, []any{&asked[0], &asked[1], &answer.requestHash, &answer.text}, func() error {
		r.answers[asked] = new(answer)
		return nil
	})
	return err
}

func (r *groupReads) readRoundIDs(rows pgx.Rows) (err error) {
	r.roundIDs, err = pgx.CollectRows(rows, pgx.RowTo[int64])
	return err
}

func (r *groupReads) handOut(group []*job) (now, later []*job) {
	taken := map[int64]bool{}
	for _, j := range group {
		found := r.accounts[j.sessionHash]
		switch {
		case j.sessionHash == "":
		case found == nil:
			j.ahead = &readAhead{err: ErrNoSession}
		case !r.locked[found.id]:
			j.ahead = &readAhead{err: playerBusy{id: found.id}}
		case taken[found.id]:
			later = append(later, j)
			continue
		default:
			taken[found.id], j.ahead = true, found
			found.answer = r.answers[[2]string{j.sessionHash, j.keyHash}]
			if j.roundID {
				found.roundID, r.roundIDs = r.roundIDs[0], r.roundIDs[1:]
			}
		}
		now = append(now, j)
	}
	return now, later
}
