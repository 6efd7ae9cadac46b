package sim

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/history"
	"example.com/downbeat/internal/engine/schema"
)

// Former is a [Game] of any types: one that [Game.At] returns, or a copy of the
// code as it was. The Former of such a copy are kept too.
type Former interface{ erased() anygame.Game }

// At returns the game at a former version, on today's types and steps. Its steps find that
// version in [Tick.Version], and its fingerprints and snapshots are as they were then: without
// the fields that were [Added] since, and with the names of those that were [Renamed].
//
// Call it once Changes is set. Its Steps are a copy, so one may be replaced or taken out.
func (g Game[Setup, State, Input, Pulse]) At(version int) Game[Setup, State, Input, Pulse] {
	g.Version, g.Steps, g.Former, g.undone = version, slices.Clone(g.Steps), nil, 0
	for _, c := range g.Changes {
		if c.change.Version > version {
			g.undone++
		}
	}
	return g
}

// Change is one change to a struct in a game's types, and holds wherever that struct is used.
// Each is made with today's name for the struct, and the version that made the change.
type Change struct{ change history.Change }

// Added declares new fields. A save needs no such notice, but [Game.At] does.
func Added[Struct any](version int, fields ...string) Change {
	return changeTo[Struct](version, history.Change{Kind: history.Added, Fields: fields})
}

// Removed declares fields that are gone on purpose, so that a save of an earlier version does not report them as lost.
func Removed[Struct any](version int, fields ...string) Change {
	return changeTo[Struct](version, history.Change{Kind: history.Removed, Fields: fields})
}

// Renamed declares a field's new name. That alters no run, so the version need not be a new one.
func Renamed[Struct any](version int, from, to string) Change {
	return changeTo[Struct](version, history.Change{Kind: history.Renamed, Fields: []string{to}, Was: from})
}

// Converted declares that a field has a new type or unit, and how to get its value from the old one.
func Converted[Struct, From, To any](version int, field string, convert func(From) To) Change {
	return changeTo[Struct](version, history.Change{
		Kind: history.Converted, Fields: []string{field}, From: reflect.TypeFor[From](), To: reflect.TypeFor[To](),
		Apply: func(from, to any) { *to.(*To) = convert(*from.(*From)) },
	})
}

// Derived declares fields that are worked out from others, as when fields are joined, split or moved, or
// a new one should not start at zero. Old is a struct of the fields that derive reads, as they were just
// before, and Now one of those that it sets. The former stay: declare any that are gone as [Removed] next.
func Derived[Struct, Old, Now any](version int, derive func(old Old, now *Now)) Change {
	change := history.Change{
		Kind: history.Derived, From: reflect.TypeFor[Old](), To: reflect.TypeFor[Now](),
		Apply: func(old, now any) { derive(*old.(*Old), now.(*Now)) },
	}
	if change.To.Kind() == reflect.Struct {
		for _, field := range schema.View(nil).Fields(change.To) {
			change.Fields = append(change.Fields, field.Name)
		}
	}
	return changeTo[Struct](version, change)
}

func changeTo[Struct any](version int, change history.Change) Change {
	change.Version, change.Struct = version, reflect.TypeFor[Struct]()
	return Change{change}
}

func (g Game[Setup, State, Input, Pulse]) history() []history.Change {
	var changes []history.Change
	for _, c := range g.Changes {
		changes = append(changes, c.change)
	}
	return changes
}

// made returns how many of the Changes had been made by the game's version.
func (g Game[Setup, State, Input, Pulse]) made() int { return max(len(g.Changes)-g.undone, 0) }

func (g Game[Setup, State, Input, Pulse]) view() schema.View {
	if g.undone == 0 {
		return nil
	}
	return history.Undo(g.history()[g.made():])
}

func (g Game[Setup, State, Input, Pulse]) checkChanges() error {
	for i, c := range g.Changes[:g.made()] {
		if c.change.Version > g.Version {
			return fmt.Errorf("the game's Version is only %d, and Changes[%d] is of version %d", g.Version, i, c.change.Version)
		}
	}
	for i, former := range g.Former {
		switch kept, sameTypes := former.(Game[Setup, State, Input, Pulse]); {
		case former == nil:
			return fmt.Errorf("the game's Former[%d] is nil", i)
		case sameTypes && kept.Version > g.Version:
			return fmt.Errorf("the game's Version is only %d, and Former[%d] is version %d", g.Version, i, kept.Version)
		case sameTypes && kept.undone < g.At(kept.Version).undone:
			return fmt.Errorf("the game's Former[%d] lacks its Changes: call At once they are set", i)
		}
	}
	return history.Check(g.history(), reflect.TypeFor[Setup](), reflect.TypeFor[State](), reflect.TypeFor[Input](), reflect.TypeFor[Pulse]())
}
