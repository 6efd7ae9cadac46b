package app

import (
	"cmp"

	"example.com/downbeat/internal/cli"
)

// Kinds is a way to sort rounds, such as by the feature that they trigger.
type Kinds struct {
	// Name is a lower-case word such as "feature". It gives "book find" the flag --feature.
	Name string
	// Values lists the kinds.
	Values []string
	// Of returns one of them, or "", for a round of this game's books. It is called from several goroutines.
	Of func(mode string, events []byte) string
	// JSONKey is where "book stats" puts the wins by kind. The default is "kinds".
	JSONKey string
}

func (g Game) kinds() cli.Kinds {
	return cli.Kinds{
		Name: g.Kinds.Name, Values: g.Kinds.Values, Of: g.Kinds.Of, JSONKey: cmp.Or(g.Kinds.JSONKey, "kinds"),
		Applies: func(dir string) error {
			f, err := g.open(dir)
			return cmp.Or(err, f.foreign)
		},
	}
}
