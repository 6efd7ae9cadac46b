package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// DefaultOperator has the players of a ledger from before there were several.
const DefaultOperator = "default"

// Operator is the ledger as one operator sees it. No method reaches another's players, or play money.
type Operator struct {
	ledger *Ledger
	id     string
	person string
}

// Operator returns the view of the operator with an id.
func (l *Ledger) Operator(id string) Operator { return Operator{ledger: l, id: id} }

// By names the person who makes the changes, for the record.
func (o Operator) By(person string) Operator {
	o.person = person
	return o
}

// Player is one of an operator's players.
type Player struct {
	// Balance is what the ledger holds, and leaves out an operator's own wallet.
	Balance Balance
	Limits  Limits
}

func (p *player) public() Player { return Player{p.balance, p.limits()} }

// loadNamed never finds a demo player, who has no name.
func (c *call) loadNamed(operator, name string) error {
	return c.loadPlayer(ErrNoPlayer, `operator = $1 AND name = $2`, operator, name)
}

// create adds a player, unless the name is taken. A nil name makes a demo player.
func (c *call) create(operator string, name *string, currency string) (id int64, err error) {
	// The condition keeps SQLite's guard from firing, and ON CONFLICT settles a race on PostgreSQL.
	return c.returning(`INSERT INTO players (operator, name, currency, created_at) SELECT $1, $2, $3, $4
		WHERE NOT EXISTS (SELECT 1 FROM players WHERE operator = $1 AND name = $2)
		ON CONFLICT (operator, name) DO NOTHING RETURNING id`, operator, name, currency, c.nowMilli)
}

// CreatePlayer adds a player with no money. Creating them again changes nothing.
func (o Operator) CreatePlayer(ctx context.Context, name, currency string) (Player, error) {
	return change(ctx, o.ledger, needs{}, func(c *call) (Player, error) {
		if _, err := c.create(o.id, &name, currency); err != nil && !errors.Is(err, sql.ErrNoRows) {
			return Player{}, err
		}
		c.letStand() // only a player who was there already can be busy, or in another currency
		err := c.loadNamed(o.id, name)
		if err == nil && c.balance.Currency != currency {
			err = ErrWrongCurrency
		}
		return c.public(), err
	})
}

// Player returns a player by name.
func (o Operator) Player(ctx context.Context, name string) (Player, error) {
	c := o.ledger.read(ctx)
	err := c.loadNamed(o.id, name)
	return c.public(), err
}

func asNamed[Answer any](ctx context.Context, o Operator, name string, work func(*call) (Answer, error)) (Answer, error) {
	return change(ctx, o.ledger, needs{}, func(c *call) (answer Answer, err error) {
		if err := c.loadNamed(o.id, name); err != nil {
			return answer, err
		}
		return work(c)
	})
}

// OpenSession lets a player play a game for a time.
func (o Operator) OpenSession(ctx context.Context, name string, gameID int64, lifetime time.Duration) (Session, error) {
	return asNamed(ctx, o, name, func(c *call) (Session, error) { return c.openSession(gameID, lifetime) })
}
