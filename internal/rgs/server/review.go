package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/downbeat/internal/rgs/ledger"
)

// Review compares the settings with the ledger before a start. It needs no Games.
// Its warnings are of what may be meant, as servers that share a ledger can have different operators.
func (c Config) Review(ctx context.Context) (warnings []string, err error) {
	roster, err := c.Ledger.Roster(ctx)
	if err != nil {
		return nil, err
	}
	for _, game := range c.Settings.Games {
		if err := checkLetterCase("game", game.ID, roster.Games); err != nil {
			return nil, err
		}
	}
	for _, operator := range c.Settings.Operators {
		if err := checkLetterCase("operator", operator.ID, roster.Operators); err != nil {
			return nil, err
		}
		if client := c.Keyring.wallets[operator.ID]; client != nil && client.Forgeable() {
			warnings = append(warnings, fmt.Sprintf(
				"the wallet of operator %q has the published test secret, so anyone can forge calls to it.", operator.ID))
		}
	}
	return append(warnings, c.strandedPlayers(roster.Operators)...), nil
}

// checkLetterCase refuses an id that is new to the ledger only by a slip of the shift key.
func checkLetterCase(noun, id string, known []string) error {
	i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(other, id) })
	if i < 0 || slices.Contains(known, id) {
		return nil
	}
	return fmt.Errorf("%s %q differs only in letter case from the ledger's %q, and would be another %[1]s; write id = %[3]q",
		noun, id, known[i])
}

// strandedPlayers warns of each operator that has players and is not listed.
func (c Config) strandedPlayers(withPlayers []string) (warnings []string) {
	served, listed := operatorsOf(c), c.Settings.Operators
	for _, id := range withPlayers {
		isListed := slices.ContainsFunc(listed, func(o OperatorSettings) bool { return o.ID == id })
		if isListed || id == ledger.DefaultOperator && len(listed) == 0 {
			continue
		}
		warning := fmt.Sprintf("the ledger has players of the operator %q, which is not in [[operators]]. ", id)
		if served[id] == nil {
			warning += "This server refuses their sessions. "
		}
		warnings = append(warnings, warning+fmt.Sprintf("Their money, limits and exclusions do not pass to any other operator, "+
			"even under the same playerID. If their casino is listed, give it id = %q.", id))
	}
	return warnings
}
