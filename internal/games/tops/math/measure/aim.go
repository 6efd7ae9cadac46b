package measure

import "bytes"

// Aim counts the player's strikes, counters among them, and those that land.
// An event's keys may come in any order, with any spacing.
func Aim(events []byte) (landed, strikes int) {
	// A clash has no object inside it, so it lies whole between two closing braces.
	for event := range bytes.SplitSeq(events, []byte("}")) {
		tops, tiers := pairAfter(event, `"tops"`), pairAfter(event, `"tiers"`)
		for side, top := range tops {
			if string(top) != "0" || tiers[side] == nil {
				continue
			}
			strikes++
			if string(tiers[side]) != `"Miss"` {
				landed++
			}
		}
	}
	return landed, strikes
}

// pairAfter returns the two items of the list that follows a key, or nils.
func pairAfter(event []byte, key string) [2][]byte {
	_, rest, _ := bytes.Cut(event, []byte(key))
	_, rest, _ = bytes.Cut(rest, []byte("["))
	list, _, _ := bytes.Cut(rest, []byte("]"))
	first, second, _ := bytes.Cut(list, []byte(","))
	return [2][]byte{bytes.TrimSpace(first), bytes.TrimSpace(second)}
}
