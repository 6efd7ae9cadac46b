package script

import (
	"fmt"
	"strings"
)

type enumeration interface {
	~uint8
	fmt.Stringer
}

// Named returns the one of an enumeration's first count values that a person
// has named, in any letter case.
func Named[E enumeration](name string, count E) (E, error) {
	for e := range count {
		if strings.EqualFold(name, e.String()) {
			return e, nil
		}
	}
	return 0, fmt.Errorf("%.40q is not %s", name, choices(count))
}

func choices[E enumeration](count E) string {
	var names []string
	for e := range count {
		names = append(names, e.String())
	}
	return "one of " + strings.Join(names, ", ")
}

// Archetype is a top's build.
type Archetype uint8

// The archetypes, in the order that the two-top form counts them.
const (
	Attack Archetype = iota
	Balance
	Stamina
	Defense
	Archetypes // how many there are
)

func (a Archetype) String() string { return [...]string{"Attack", "Balance", "Stamina", "Defense"}[a] }

// Kind tells the two sorts of beat apart.
type Kind uint8

// The kinds of beat.
const (
	Clash Kind = iota
	Death
)

func (k Kind) String() string { return [...]string{"Clash", "Death"}[k] }

// Tier is how well a strike landed.
type Tier uint8

// The tiers.
const (
	Miss Tier = iota
	Normal
	Critical
	Tiers // how many there are
)

func (t Tier) String() string { return [...]string{"Miss", "Normal", "Critical"}[t] }

// Outcome is what a clash tries to do to the struck top, besides taking power.
type Outcome uint8

// The outcomes.
const (
	PlainHit Outcome = iota
	OverHit
	BurstHit
	Outcomes // how many there are
)

func (o Outcome) String() string { return [...]string{"Normal", "Over", "Burst"}[o] }

// Finisher is how a top goes out.
type Finisher uint8

// The finishers.
const (
	Spin      Finisher = iota // it runs out of power
	Over                      // it is thrown from the bowl
	Burst                     // it breaks apart
	Finishers                 // how many there are
)

func (f Finisher) String() string { return [...]string{"Spin", "Over", "Burst"}[f] }

// Outcome returns the outcome of a blow that ends in this finisher.
func (f Finisher) Outcome() Outcome { return [...]Outcome{PlainHit, OverHit, BurstHit}[f] }
