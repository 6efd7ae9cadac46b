package ledger

import "context"

// Roster has the ids under which a ledger has filed things, for a server to compare with its settings.
type Roster struct {
	// Operators are those that have players.
	Operators []string
	// Games are those that have been in a list.
	Games []string
}

// Roster takes one step in an index for each operator, however many players there are.
func (l *Ledger) Roster(ctx context.Context) (roster Roster, err error) {
	c := l.read(ctx)
	for operator := ""; ; { // which is play money's
		const next = `SELECT coalesce((SELECT operator FROM players WHERE operator > $1 ORDER BY operator LIMIT 1), '')`
		if err := c.row(next, operator).Scan(&operator); err != nil {
			return Roster{}, err
		}
		if operator == "" {
			break
		}
		roster.Operators = append(roster.Operators, operator)
	}
	games, err := c.games()
	for _, g := range games {
		if g.listed {
			roster.Games = append(roster.Games, g.Name)
		}
	}
	return roster, err
}
