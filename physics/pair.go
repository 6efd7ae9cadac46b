package physics

import "slices"

// pair is two indexes, the first in the high half, so that pairs sort by it.
type pair int64

// inScenery is added to the index of a part that is the scenery's. It is always a pair's second.
const inScenery = 1 << 30

// lastPair comes after any other.
const lastPair pair = inScenery << 32

func pairOf(a, b int32) pair { return pair(a)<<32 | pair(b) }

func (p pair) split() (a, b int32) { return int32(p >> 32), int32(p) }

func isAmong(p pair, sorted []pair) bool {
	_, found := slices.BinarySearch(sorted, p)
	return found
}
