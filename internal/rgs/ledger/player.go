package ledger

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// player is a row of the players table.
type player struct {
	id      int64
	demo    bool
	balance Balance

	seedPair       int64
	epoch          int64 // that the pair is bound to
	seeds          fair.Seeds
	nextServerSeed string

	open   openWin
	limits Limits
	tally  tally // loaded only for a loss limit
}

// openWin is zero if there is none.
type openWin struct {
	roundID    int64
	payout     Micros
	sinceMilli int64
	resume     *string
}

// Caller is a player's request: whose it is, and whether it may be a repeat.
type Caller struct {
	Session string
	// RealOnly refuses a play-money session, for a server with demo play off.
	RealOnly bool
	Key      IdempotencyKey
}

// load reads a player and the game. In a transaction it locks the player, or fails with [playerBusy].
func (c *call) load(missing Refusal, where string, args ...any) error {
	p := &c.player
	var periodMilli, excludedMilli int64
	err := c.row(`SELECT id, name IS NULL, currency, balance_micros,
			seed_pair, epoch_id, server_seed, client_seed, next_nonce, next_server_seed,
			open_round_id, open_payout_micros, open_since, open_resume_event,
			loss_limit_micros, loss_period_millis, excluded_until, present_epoch, lineup_sha256
		FROM players, game WHERE `+where+c.lock, args...).
		Scan(&p.id, &p.demo, &p.balance.Currency, &p.balance.Amount,
			&p.seedPair, &p.epoch, &p.seeds.Server, &p.seeds.Client, &p.seeds.Nonce, &p.nextServerSeed,
			&p.open.roundID, &p.open.payout, &p.open.sinceMilli, &p.open.resume,
			&p.limits.Loss, &periodMilli, &excludedMilli, &c.game.epoch, &c.game.lineup)
	p.limits.LossPeriod, p.limits.ExcludedUntil = time.Duration(periodMilli)*time.Millisecond, time.UnixMilli(excludedMilli).UTC()

	if errors.Is(err, sql.ErrNoRows) && c.lock != "" {
		err = c.row(`SELECT id FROM players WHERE `+where, args...).Scan(&p.id)
		if err == nil {
			return playerBusy{p.id}
		}
	}
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return missing
	case err == nil && c.lock != "" && p.epoch > c.game.epoch:
		return playerBusy{p.id} // PostgreSQL locks a row's newest state, which may be newer than the game's as read
	}
	return err
}

func (c *call) loadCaller(caller Caller) error {
	err := c.load(ErrNoSession, `id = (SELECT player_id FROM sessions WHERE token_sha256 = $1 AND expires_at > $2)`,
		fair.Hash(caller.Session), c.nowMilli)
	if err == nil && c.demo && caller.RealOnly {
		return ErrNoSession
	}
	return err
}

// loadNamed never finds a demo player, who has no name. That keeps play money from the operator.
func (c *call) loadNamed(name string) error { return c.load(ErrNoPlayer, `name = $1`, name) }

// save writes what bets and transfers change.
func (c *call) save() error {
	var resume any
	if c.open.resume != nil {
		resume = []byte(*c.open.resume)
	}
	return c.exec(`UPDATE`+c.orFail+` players SET balance_micros = $1, next_nonce = $2,
			open_round_id = $3, open_payout_micros = $4, open_since = $5, open_resume_event = $6
		WHERE id = $7`, c.balance.Amount, c.seeds.Nonce, c.open.roundID, c.open.payout, c.open.sinceMilli, resume, c.id)
}

// asCaller changes a caller's account, once for each idempotency key.
func asCaller[Answer any](ctx context.Context, l *Ledger, caller Caller, work func(*call) (Answer, error)) (Answer, error) {
	return change(ctx, l, func(c *call) (answer Answer, err error) {
		if err := c.loadCaller(caller); err != nil {
			return answer, err
		}
		return idempotent(c, caller.Key, c.keyExpiryMilli(), work)
	})
}

func (c *call) keyExpiryMilli() int64 { return c.nowMilli + KeyLifetime.Milliseconds() }

// create adds a player, unless the name is taken. A nil name makes a demo player.
func (c *call) create(name *string, currency string) (id int64, err error) {
	// The condition keeps SQLite's guard from firing, and ON CONFLICT settles a race on PostgreSQL.
	return c.returning(`INSERT INTO players (name, currency, epoch_id, server_seed, client_seed, next_server_seed, created_at)
		SELECT $1, $2, present_epoch, $3, $4, $5, $6 FROM game WHERE NOT EXISTS (SELECT 1 FROM players WHERE name = $1)
		ON CONFLICT (name) DO NOTHING RETURNING id`,
		name, currency, fair.NewServerSeed(), []byte(firstClientSeed), fair.NewServerSeed(), c.nowMilli)
}

// Session lets a player play until it expires. Only the hash of its id is stored.
type Session struct {
	ID      string
	Expires time.Time
}

func (c *call) openSession(lifetime time.Duration) (Session, error) {
	session := Session{rand.Text(), time.UnixMilli(c.nowMilli).Add(lifetime).UTC()}
	return session, c.exec(`INSERT INTO sessions (token_sha256, player_id, expires_at) VALUES ($1, $2, $3)`,
		fair.Hash(session.ID), c.id, session.Expires.UnixMilli())
}

// Balance returns what a caller has.
func (l *Ledger) Balance(ctx context.Context, caller Caller) (Balance, error) {
	c := l.read(ctx)
	err := c.loadCaller(caller)
	return c.balance, err
}

// Account is how a player stands.
type Account struct {
	Balance Balance
	// Open is the round whose win has yet to be credited, or nil.
	Open *Round
	// Demo is true of play money.
	Demo bool
}

// Account returns a caller's.
func (l *Ledger) Account(ctx context.Context, caller Caller) (Account, error) {
	c := l.read(ctx)
	if err := c.loadCaller(caller); err != nil || c.open.roundID == 0 {
		return Account{Balance: c.balance, Demo: c.demo}, err
	}
	rounds, err := c.rounds(`r.id = $2`, c.open.roundID)
	if len(rounds) == 0 {
		return Account{}, cmp.Or(err, errors.New("the open round is missing"))
	}
	return Account{c.balance, &rounds[0], c.demo}, err
}
