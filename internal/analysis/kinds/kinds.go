// Package kinds lets a group of rounds select by one of its game's own kinds of win.
package kinds

import (
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/book"
)

// Resolve returns the groups with a Where for each Kind. Of gives a round's kind, which is one of the values.
func Resolve(groups []book.Group, values []string, of func(events []byte) string) ([]book.Group, error) {
	groups = slices.Clone(groups)
	for i, group := range groups {
		if group.Kind == "" || group.Where != nil {
			continue
		}
		isWanted := func(kind string) bool { return strings.EqualFold(kind, group.Kind) }
		if !slices.ContainsFunc(values, isWanted) {
			return nil, fmt.Errorf("group %.60q: the kind %.60q is not one of %s", group.Name, group.Kind, strings.Join(values, ", "))
		}
		groups[i].Where = func(round book.Round) bool { return round.Payout > 0 && isWanted(of(round.Events)) }
	}
	return groups, nil
}
