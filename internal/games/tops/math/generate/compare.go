package generate

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/support/rawjson"
)

// compare names the first value of the wanted events that the found ones lack.
func compare(foundText []byte, wantedList rawjson.Value) error {
	if len(foundText) > script.MaxBytes {
		return fmt.Errorf("a round may be at most %d MiB", script.MaxBytes>>20)
	}
	foundList, err := rawjson.Parse(foundText)
	if err != nil {
		return fmt.Errorf("%.200w", err)
	}
	wanted, count := slices.Collect(wantedList.Items()), 0
	for found := range foundList.Items() {
		if count < len(wanted) {
			if d := firstDifference(found, wanted[count]); d != nil {
				return fmt.Errorf("event %d: %v", count, d)
			}
		}
		count++
	}
	if count != len(wanted) {
		return fmt.Errorf("it has %d events, and the rules give %d", count, len(wanted))
	}
	return nil
}

// difference is a place in an event, such as .rpm[0], and the two values there.
type difference struct {
	path          string
	found, wanted rawjson.Value
}

func (d *difference) String() string {
	found := d.found
	if found == nil {
		found = []byte("missing")
	}
	return fmt.Sprintf("%s is %.60s, and the rules give %s", cmp.Or(strings.TrimPrefix(d.path, "."), "it"), found, d.wanted)
}

// firstDifference is nil if found has all that is wanted.
func firstDifference(found, wanted rawjson.Value) *difference {
	switch {
	case bytes.Equal(found, wanted):
		return nil
	case found.Type() == jx.Object && wanted.Type() == jx.Object:
		return memberDifference(found, wanted)
	case found.Type() == jx.Array && wanted.Type() == jx.Array && found.Len() == wanted.Len():
		return itemDifference(found, wanted)
	case found.Type() == jx.String && wanted.Type() == jx.String && bytes.Equal(found.Name(), wanted.Name()):
		return nil
	case sameNumber(found, wanted):
		return nil
	}
	return &difference{found: found, wanted: wanted}
}

func memberDifference(found, wanted rawjson.Value) *difference {
	const usualKeys = 10 // of a clash
	keys, members := make([]string, 0, usualKeys), make([]rawjson.Value, 0, usualKeys)
	_ = rawjson.Members(wanted, func(key []byte, member rawjson.Value) { // we wrote it
		keys, members = append(keys, string(key)), append(members, member)
	})
	for i, member := range found.Pick(keys) {
		if d := firstDifference(member, members[i]); d != nil {
			d.path = "." + keys[i] + d.path
			return d
		}
	}
	return nil
}

func itemDifference(found, wanted rawjson.Value) *difference {
	items := slices.Collect(wanted.Items())
	for i, item := range slices.Collect(found.Items()) {
		if d := firstDifference(item, items[i]); d != nil {
			d.path = fmt.Sprintf("[%d]%s", i, d.path)
			return d
		}
	}
	return nil
}

//simvet:ignore it only compares
func sameNumber(a, b rawjson.Value) bool {
	first, firstIsNumber := a.Number()
	second, secondIsNumber := b.Number()
	return firstIsNumber && secondIsNumber && first == second
}
