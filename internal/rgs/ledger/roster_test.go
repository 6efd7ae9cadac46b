package ledger

import (
	"slices"
	"testing"
)

func TestRoster(t *testing.T) {
	onBoth(t, map[string]func(*fixture){"has each operator with players, once": func(f *fixture) {
		f.enrol("bea")
		for _, player := range []Named{{Operator: "acme", Name: "ann"}, {Operator: "acme", Name: "bea"}, {Operator: "Zed", Name: "ann"}} {
			f.must(f.Operator(player.Operator).CreatePlayer(f.Context(), player.Name, "EUR"))
		}
		roster, err := f.Roster(f.Context())
		slices.Sort(roster.Operators)
		if err != nil || !slices.Equal(roster.Operators, []string{"Zed", "acme", DefaultOperator}) {
			f.Errorf("got %+v, %v", roster, err)
		}
	}})
}
