package migrate

import (
	"errors"
	"reflect"

	"example.com/downbeat/internal/engine/dynamic"
	"example.com/downbeat/internal/engine/schema"
)

// loadPool keeps each entity in its slot and generation, so that handles stay good. An empty slot stays zero.
func (l *Loader) loadPool(into reflect.Value, from dynamic.Value) {
	field := func(of reflect.Value, i int) reflect.Value {
		return schema.Unlocked(of, l.structOf(of.Type()).fields[i])
	}
	storedSlots, storedFree := from.Pool()
	if !isSound(storedSlots, storedFree) {
		l.err = errors.New(l.place() + " is a pool whose free list is not its empty slots")
		return
	}
	slots := schema.Unwrap(field(into, 0))
	if !l.grow(slots, storedSlots.Len()) {
		return
	}
	for i, slot := range storedSlots.Elements() {
		generation, entity, live := slot.Slot()
		field(slots.Index(i), 0).SetUint(uint64(generation))
		if live {
			l.loadAt(step{index: i}, field(slots.Index(i), 1), entity)
		}
	}
	l.loadAt(step{name: "free"}, field(into, 1), storedFree)
}

// isSound reports whether a free list names each empty slot once, and no other. If
// it did not, the pool would panic or overwrite an entity, long after it was loaded.
func isSound(slots, free dynamic.Value) bool {
	unlisted, count := make([]bool, slots.Len()), 0
	for i, slot := range slots.Elements() {
		if _, _, live := slot.Slot(); !live {
			unlisted[i] = true
			count++
		}
	}
	for _, index := range free.Elements() {
		if index.Uint() >= uint64(len(unlisted)) || !unlisted[index.Uint()] {
			return false
		}
		unlisted[index.Uint()] = false
	}
	return count == free.Len()
}
