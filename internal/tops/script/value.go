package script

import (
	"fmt"
	"math"

	"github.com/valyala/fastjson"
)

// value is a piece of decoded JSON that knows its own name. Reading it as the
// wrong thing records a fault and returns zero, so a parser can read straight
// through and look for the first fault at the end.
type value struct {
	label
	data  *fastjson.Value // nil if missing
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

func (v value) is(kind fastjson.Type) bool { return v.data != nil && v.data.Type() == kind }

func (v value) present() bool { return v.data != nil && !v.is(fastjson.TypeNull) }

func (v value) refuse(wanted string) {
	if *v.fault != nil {
		return
	}
	var found string
	switch {
	case !v.present():
		found = "missing"
	case v.is(fastjson.TypeArray):
		found = fmt.Sprintf("a list of %d", len(v.data.GetArray()))
	case v.is(fastjson.TypeObject):
		found = "an object"
	case v.is(fastjson.TypeString):
		found = fmt.Sprintf("%.40q", v.text())
	default:
		found = fmt.Sprintf("%.40s", v.data)
	}
	*v.fault = fmt.Errorf("%v is %s, and must be %s", v.label, found, wanted)
}

func (v value) key(name string) value {
	member := value{label: label{name, noItem}, fault: v.fault}
	if v.is(fastjson.TypeObject) {
		member.data = v.data.Get(name)
	} else {
		v.refuse("an object")
	}
	return member
}

// items returns from least to most items, whatever the data holds.
func (v value) items(least, most int) []*fastjson.Value {
	items := v.data.GetArray()
	if len(items) >= least && len(items) <= most {
		return items
	}
	wanted := fmt.Sprintf("a list of %d to %d", least, most)
	if least == most {
		wanted = fmt.Sprintf("a list of %d", least)
	}
	v.refuse(wanted)
	return make([]*fastjson.Value, least)
}

func (v value) item(position int, data *fastjson.Value) value {
	return value{label{v.name, position}, data, v.fault}
}

func (v value) list(least, most int) []value {
	items := v.items(least, most)
	values := make([]value, len(items))
	for i, item := range items {
		values[i] = v.item(i, item)
	}
	return values
}

// text is empty for anything but a string.
func (v value) text() string { return string(v.data.GetStringBytes()) }

func (v value) boolean() bool {
	if !v.is(fastjson.TypeTrue) && !v.is(fastjson.TypeFalse) {
		v.refuse("true or false")
	}
	return v.is(fastjson.TypeTrue)
}

func (v value) number(most int64) float64 {
	if v.present() {
		if number, err := v.data.Float64(); err == nil && number >= 0 && number <= float64(most) {
			return number
		}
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
	name := v.data.GetStringBytes()
	for e := range count {
		if string(name) == e.String() {
			return e
		}
	}
	v.refuse(choices(count))
	return 0
}

func pairOf[T any](v value, read func(value) T) [2]T {
	items := v.items(2, 2)
	return [2]T{read(v.item(0, items[0])), read(v.item(1, items[1]))}
}
