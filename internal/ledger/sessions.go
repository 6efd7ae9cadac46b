package ledger

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// OpenDemo creates a player with play money, and returns a session for them.
// Only the session's hash is stored.
func (l *Ledger) OpenDemo(ctx context.Context, grant Balance, lifetime time.Duration) (session string, err error) {
	session = rand.Text()
	return session, l.transact(ctx, func(t *transaction) error {
		err := t.row(`INSERT INTO players (currency, demo, balance_micros, next_server_seed, created_at)
			VALUES ($1, 1, 0, $2, $3) RETURNING id`, grant.Currency, fair.NewServerSeed(), t.nowMilli).Scan(&t.playerID)
		if err != nil {
			return err
		}
		if err := t.startSeedPair(fair.NewServerSeed(), firstClientSeed); err != nil {
			return err
		}
		if err := t.transfer("grant", grant.Amount, nil); err != nil {
			return err
		}
		return t.exec(`INSERT INTO sessions (token_sha256, player_id, expires_at) VALUES ($1, $2, $3)`,
			fair.Hash(session), t.playerID, t.nowMilli+lifetime.Milliseconds())
	})
}

// asPlayer runs a transaction for a session's player, and returns their balance after it.
func (l *Ledger) asPlayer(ctx context.Context, session string, work func(*transaction) error) (balance Balance, err error) {
	err = l.transact(ctx, func(t *transaction) error {
		err := t.row(`SELECT id, balance_micros, currency FROM sessions JOIN players ON id = player_id
			WHERE token_sha256 = $1 AND expires_at > $2`, fair.Hash(session), t.nowMilli).
			Scan(&t.playerID, &t.balance.Amount, &t.balance.Currency)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoSession
		} else if err != nil {
			return err
		}
		err = work(t)
		balance = t.balance
		return err
	})
	return balance, err
}

// Account returns a player's balance, and their open round or nil.
func (l *Ledger) Account(ctx context.Context, session string) (balance Balance, open *Round, err error) {
	balance, err = l.asPlayer(ctx, session, func(t *transaction) (err error) {
		open, err = t.openRound()
		return err
	})
	return balance, open, err
}
