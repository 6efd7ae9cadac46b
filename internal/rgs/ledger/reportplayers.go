package ledger

import (
	"context"
	"time"
)

// ListedPlayer is a player whom a search found.
type ListedPlayer struct {
	Name, Currency string
	Created        time.Time
}

func (p *ListedPlayer) fields() []any { return []any{&p.Name, &p.Currency, (*unixMilli)(&p.Created)} }

// FindPlayers returns the first few players whose names begin with a text, in the same letter case.
func (o Operator) FindPlayers(ctx context.Context, start string, most int) ([]ListedPlayer, error) {
	// Names are ASCII, all of which sorts before omega, both by bytes and by a language's rules.
	// By the latter the range holds other names too, such as those in another case. Without the
	// coalesce, PostgreSQL expects so few matches that it reads and sorts the whole range.
	return readRows[ListedPlayer](o.ledger.read(ctx), `SELECT name, currency, created_at FROM players
		WHERE operator = $1 AND name >= $2 AND name < $3 AND coalesce(substr(name, 1, length($2)) = $2, FALSE)
		ORDER BY name LIMIT $4`,
		o.id, start, start+"ω", most)
}

// namedPlayer is the id of the player $2 of the operator $1.
const namedPlayer = `(SELECT id FROM players WHERE operator = $1 AND name = $2)`
