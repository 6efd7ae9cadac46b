package script

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-faster/jx"

	"example.com/downbeat/internal/support/rawjson"
)

// value is a piece of JSON that knows its own name. Reading it as the
// wrong thing records a fault and returns zero, so a parser can read straight
// through and look for the first fault at the end.
type value struct {
	label
	data  rawjson.Value // nil if missing
	fault *error
}

// label is a key, or one item of its list. It becomes text only in an error.
type label struct {
	name     string
	position int
}

const noItem = -1

func (l label) String() string {
	if l.position == noItem {
		return l.name
	}
	return fmt.Sprintf("%s[%d]", l.name, l.position)
}

func (v value) present() bool { return v.data != nil && v.data.Type() != jx.Null }

func (v value) refuse(wanted string) {
	if *v.fault != nil {
		return
	}
	var found string
	switch v.data.Type() {
	case jx.Invalid, jx.Null:
		found = "missing"
	case jx.Array:
		found = fmt.Sprintf("a list of %d", v.data.Len())
	case jx.Object:
		found = "an object"
	case jx.String:
		found = fmt.Sprintf("%.40q", v.data.Name())
	default:
		found = fmt.Sprintf("%.40s", v.data)
	}
	*v.fault = fmt.Errorf("%v is %s, and must be %s", v.label, found, wanted)
}

// object is the members of a value that a parser will ask for. Any others cost no memory.
type object struct {
	keys    []string
	members []rawjson.Value
	fault   *error
}

func (v value) object(keys ...string) object {
	if v.data.Type() != jx.Object {
		v.refuse("an object")
	}
	return object{keys, v.data.Pick(keys), v.fault}
}

// key panics if the name is not among the object's keys.
func (o object) key(name string) value {
	return value{label{name, noItem}, o.members[slices.Index(o.keys, name)], o.fault}
}

// list returns from least to most items, whatever the data holds.
func (v value) list(least, most int) []value {
	items := make([]value, 0, least)
	for data := range v.data.Items() {
		items = append(items, value{label{v.name, len(items)}, data, v.fault})
		if len(items) > most {
			break
		}
	}
	if len(items) >= least && len(items) <= most {
		return items
	}
	wanted := fmt.Sprintf("a list of %d to %d", least, most)
	if least == most {
		wanted = fmt.Sprintf("a list of %d", least)
	}
	v.refuse(wanted)
	return slices.Repeat([]value{{fault: v.fault}}, least)
}

func (v value) boolean() bool {
	if v.data.Type() != jx.Bool {
		v.refuse("true or false")
	}
	return string(v.data) == "true"
}

func (v value) number(most int64) float64 {
	if number, ok := v.data.Number(); ok && number >= 0 && number <= float64(most) {
		return number
	}
	v.refuse(fmt.Sprintf("a number from 0 to %d", most))
	return 0
}

func (v value) whole(most int64) int64 {
	number := v.number(most)
	if number != math.Trunc(number) {
		v.refuse("a whole number")
	}
	return int64(number)
}

func (v value) time() Micros { return Micros(math.Round(v.number(MaxSeconds) * float64(Second))) }

// meter reads a figure that is only ever shown, to the nearest whole number.
func (v value) meter() int32 { return int32(math.Round(v.number(1e9))) }

const maxMultiplier = 1_000_000

// multiplier forgives the error that a float gathers, as in 0.30000000000000004.
func (v value) multiplier() Hundredths {
	hundredths := v.number(maxMultiplier) * 100
	if math.Abs(hundredths-math.Round(hundredths)) > 1e-4 {
		v.refuse("a whole number of hundredths")
	}
	return Hundredths(math.Round(hundredths))
}

// oneOf reads the name of one of an enumeration's first count values.
func oneOf[E enumeration](v value, count E) E {
	name := v.data.Name()
	for e := range count {
		if string(name) == e.String() {
			return e
		}
	}
	v.refuse(choices(count))
	return 0
}

func pairOf[T any](v value, read func(value) T) [2]T {
	items := v.list(2, 2)
	return [2]T{read(items[0]), read(items[1])}
}
