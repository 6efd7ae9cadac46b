package ledger

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"example.com/downbeat/fair"
)

// Session lets a player play one game until it expires. Only the hash of its id is stored.
type Session struct {
	ID      string
	Expires time.Time
}

func (c *call) openSession(gameID int64, lifetime time.Duration) (Session, error) {
	if err := c.beginStanding(gameID); err != nil {
		return Session{}, err
	}
	session := Session{rand.Text(), time.UnixMilli(c.nowMilli).Add(lifetime).UTC()}
	return session, c.exec(`INSERT INTO sessions (token_sha256, player_id, game_id, expires_at) VALUES ($1, $2, $3, $4)`,
		fair.Hash(session.ID), c.id, gameID, session.Expires.UnixMilli())
}

// Named is one of an operator's players. It is zero for play money.
type Named struct{ Operator, Name string }

// Holder is whose a session is. It never changes.
type Holder struct {
	Named
	GameID   int64
	Currency string
}

// Demo is true of play money.
func (h Holder) Demo() bool { return h.Named == Named{} }

// Holder returns that of a session, or [ErrNoSession].
func (l *Ledger) Holder(ctx context.Context, session string) (Holder, error) {
	c := l.read(ctx)
	if err := c.loadCaller(fair.Hash(session)); err != nil {
		return Holder{}, err
	}
	return Holder{c.named, c.game.ID, c.balance.Currency}, nil
}

// Caller is a player's request: whose it is, and whether it may be a repeat.
type Caller struct {
	Session string
	Key     IdempotencyKey
}

func (caller Caller) needs() needs {
	return needs{brief: true, sessionHash: fair.Hash(caller.Session), keyHash: caller.Key.hash()}
}

// asCaller changes a caller's account, once for each idempotency key.
func asCaller[Answer any](ctx context.Context, l *Ledger, caller Caller, work func(*call) (Answer, error)) (Answer, error) {
	n := caller.needs()
	return change(ctx, l, n, func(c *call) (answer Answer, err error) {
		if err := c.loadCaller(n.sessionHash); err != nil {
			return answer, err
		}
		return idempotent(c, caller.Key, c.keyExpiryMilli(), work)
	})
}

// Purse is what a caller has in the ledger, and the names by which a wallet knows them.
type Purse struct {
	Balance      Balance
	Player, Game string
}

func (a *account) purse() Purse { return Purse{a.balance, a.named.Name, a.game.Name} }

// Purse returns a caller's.
func (l *Ledger) Purse(ctx context.Context, caller Caller) (Purse, error) {
	c := l.read(ctx)
	if err := c.loadCaller(fair.Hash(caller.Session)); err != nil {
		return Purse{}, err
	}
	return c.purse(), nil
}

// Balance returns what a caller has in the ledger.
func (l *Ledger) Balance(ctx context.Context, caller Caller) (Balance, error) {
	purse, err := l.Purse(ctx, caller)
	return purse.Balance, err
}

// Account is how a player stands in a session's game.
type Account struct {
	Purse
	// Open is the round whose win has yet to be credited, or nil.
	Open *Round
	// Demo is true of play money.
	Demo bool
}

// Account returns a caller's.
func (l *Ledger) Account(ctx context.Context, caller Caller) (Account, error) {
	c := l.read(ctx)
	if err := c.loadCaller(fair.Hash(caller.Session)); err != nil {
		return Account{}, err
	}
	a := Account{Purse: c.purse(), Demo: c.demo()}
	if c.open.roundID == 0 {
		return a, l.secure(c) // that the last bet is not open shows that it lost
	}
	rounds, err := l.rounds(c, `r.id = $2`, c.open.roundID)
	if len(rounds) == 0 {
		return Account{}, cmp.Or(err, errors.New("the open round is missing"))
	}
	a.Open = &rounds[0]
	a.Open.Open, a.Open.ResumeEvent = true, c.open.resumeEvent() // as of the balance, which was read first
	return a, nil
}

func (w openWin) resumeEvent() *string {
	if !w.resume.Valid {
		return nil
	}
	return &w.resume.String
}
