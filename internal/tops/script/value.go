package script

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// value is a piece of decoded JSON that knows its own name. Reading it as the
// wrong thing records a fault and returns zero, so a parser can read straight
// through and look for the first fault at the end.
type value struct {
	name  string
	data  any
	fault *error
}

func (v value) refuse(wanted string) {
	if *v.fault != nil {
		return
	}
	var found string
	switch data := v.data.(type) {
	case nil:
		found = "missing"
	case []any:
		found = fmt.Sprintf("a list of %d", len(data))
	case map[string]any:
		found = "an object"
	case string:
		found = fmt.Sprintf("%.40q", data)
	default:
		found = fmt.Sprint(data)
	}
	*v.fault = fmt.Errorf("%s is %s, and must be %s", v.name, found, wanted)
}

func (v value) present() bool { return v.data != nil }

func (v value) key(name string) value {
	object, ok := v.data.(map[string]any)
	if !ok {
		v.refuse("an object")
	}
	return value{name, object[name], v.fault}
}

// list returns from least to most values, whatever the data holds.
func (v value) list(least, most int) []value {
	items, _ := v.data.([]any)
	if len(items) < least || len(items) > most {
		wanted := fmt.Sprintf("a list of %d to %d", least, most)
		if least == most {
			wanted = fmt.Sprintf("a list of %d", least)
		}
		v.refuse(wanted)
		items = make([]any, least)
	}
	values := make([]value, len(items))
	for i, item := range items {
		values[i] = value{v.name + "[" + strconv.Itoa(i) + "]", item, v.fault}
	}
	return values
}

func (v value) boolean() bool {
	truth, ok := v.data.(bool)
	if !ok {
		v.refuse("true or false")
	}
	return truth
}

func (v value) number(most int64) float64 {
	number, ok := v.data.(float64)
	if !ok || number < 0 || number > float64(most) {
		v.refuse(fmt.Sprintf("a number from 0 to %d", most))
		return 0
	}
	return number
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
func oneOf[E interface {
	~uint8
	fmt.Stringer
}](v value, count E) E {
	for e := range count {
		if v.data == e.String() {
			return e
		}
	}
	var names []string
	for e := range count {
		names = append(names, e.String())
	}
	v.refuse("one of " + strings.Join(names, ", "))
	return 0
}

func pairOf[T any](v value, read func(value) T) [2]T {
	items := v.list(2, 2)
	return [2]T{read(items[0]), read(items[1])}
}
