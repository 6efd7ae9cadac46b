package book

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/downbeat/internal/support/rawjson"
	"example.com/downbeat/internal/support/textfile"
)

// label is what the targets of one weighing must know of a round, beside its payout.
type label struct {
	groups uint64 // a bit for each
	built  Multiple
}

// sieve labels rounds.
type sieve struct {
	keys      []string // that any group asks for
	selectors []selector
	built     func(events []byte) Multiple
}

// selector is a group, ready to be tried on millions of rounds.
type selector struct {
	least, most Multiple
	values      []rawjson.Value // for each of the sieve's keys, or nil
	event       rawjson.Value
	where       func(Round) bool
}

// newSieve takes targets that have been checked.
func newSieve(targets Targets) sieve {
	s := sieve{built: targets.Built}
	for _, group := range targets.Groups {
		s.keys = slices.AppendSeq(s.keys, maps.Keys(group.Key))
	}
	slices.Sort(s.keys)
	s.keys = slices.Compact(s.keys)
	for _, group := range targets.Groups {
		ready := selector{where: group.Where}
		ready.least, ready.most = payoutsIn(group.Payout)
		for _, key := range s.keys {
			ready.values = append(ready.values, literalOf(group.Key[key]))
		}
		if group.Event != "" {
			ready.event = literalOf(group.Event)
		}
		s.selectors = append(s.selectors, ready)
	}
	return s
}

// payoutsIn returns the least and the most of the payouts in a range.
func payoutsIn(r Range) (least, most Multiple) {
	hundredths := func(times *big.Rat, up bool) Multiple {
		whole, rest := new(big.Int).QuoRem(new(big.Int).Mul(times.Num(), big.NewInt(100)), times.Denom(), new(big.Int))
		if up && rest.Sign() > 0 {
			whole.Add(whole, big.NewInt(1))
		}
		if !whole.IsUint64() {
			return math.MaxUint64
		}
		return Multiple(whole.Uint64())
	}
	ends, _ := r.read()
	least, most = hundredths(cmp.Or(ends.least, new(big.Rat)), true), math.MaxUint64
	if ends.most != nil {
		most = hundredths(ends.most, false)
	}
	return least, most
}

func (s sieve) labelOf(round Round) label {
	var values []rawjson.Value
	if len(s.keys) > 0 {
		values = rawjson.Value(round.Text).Pick(s.keys)
	}
	return s.label(round, values)
}

// parse is parseRound and labelOf, in one pass over the line.
func (s sieve) parse(line textfile.Line) (Round, label, error) {
	var few [4]rawjson.Value // spares most rounds an allocation
	values := slices.Grow(few[:0], len(s.keys))[:len(s.keys)]
	round, err := parseRound(line, func(key []byte, value rawjson.Value) {
		for i := range s.keys {
			if s.keys[i] == string(key) && values[i] == nil {
				values[i] = value
			}
		}
	})
	if err != nil {
		return round, label{}, err
	}
	return round, s.label(round, values), nil
}

// label takes the round's value for each of the keys.
func (s sieve) label(round Round, values []rawjson.Value) (l label) {
	for i, selector := range s.selectors {
		if selector.has(round, values) {
			l.groups |= 1 << i
		}
	}
	if s.built != nil {
		l.built = s.built(round.Events)
	}
	return l
}

func (s selector) has(round Round, values []rawjson.Value) bool {
	if round.Payout < s.least || round.Payout > s.most {
		return false
	}
	for i, wanted := range s.values {
		if wanted != nil && !values[i].Equal(wanted) {
			return false
		}
	}
	return (s.event == nil || hasEvent(round.Events, s.event)) && (s.where == nil || s.where(round))
}

func hasEvent(events, eventType rawjson.Value) bool {
	// A search is many times quicker than parsing, and with no escapes there is one way to write a name.
	if !bytes.ContainsRune(events, '\\') && !bytes.ContainsRune(eventType, '\\') && !bytes.Contains(events, eventType[1:]) {
		return false
	}
	return events.AnyHas("type", eventType)
}
