// Package tomlfile reads the TOML files that people edit, and explains their slips.
package tomlfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// MaxBytes limits a file.
const MaxBytes = 1 << 20

// Decode reads text into a struct, whose tags or field names are the keys in any
// letter case. What the text leaves out stays as it was. A key with no field is an
// error, and so are too many keys, and a top-level "version" past the newest.
func Decode(text []byte, into any, newest int) error {
	found := surveyOf(text, reflect.TypeOf(into))
	// The version comes first, since a later one explains any unknown key.
	if found.version > int64(newest) {
		return fmt.Errorf("it has version %d, from a later release; this one reads up to %d", found.version, newest)
	}
	if found.fault != nil {
		return found.fault
	}
	err := toml.Unmarshal(text, into)
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := bad.Position()
		lines := bytes.Split(text, []byte("\n"))
		typed := string(lines[min(line, len(lines))-1])
		return fmt.Errorf("line %d, %.60q: %s", line, strings.TrimSpace(typed), cmp.Or(typingSlip(typed, column), reason(bad)))
	}
	return err
}

// wantedValues pairs a part of a Go type's name with what to type for it. The first that fits is taken.
var wantedValues = [][2]string{
	{"[]", "a list"},
	{"map[", "a table, such as { key = value }"},
	{".Range", "a figure, or a range such as { min = 8, max = 12 }"},
	{".Figure", `a figure, such as 0.5 or "1/3.5"`},
	{"float64", "a number"},
	{"string", "text in quotes"},
	{"int", "a whole number"},
}

// reason puts the library's talk of Go types into the reader's words.
func reason(err error) string {
	text := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(text, "cannot decode") || strings.Contains(text, "cannot be assigned") {
		for _, kind := range wantedValues {
			if words := strings.Fields(text); strings.Contains(words[len(words)-1], kind[0]) {
				return "the value must be " + kind[1]
			}
		}
	}
	return text
}
