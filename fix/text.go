package fix

import (
	"strconv"
	"strings"
)

// MarshalText writes the shortest decimal that [Parse] reads back as a.
// Packages flag and go-toml use it, and so do the keys of a JSON object.
func (a Num) MarshalText() ([]byte, error) { return []byte(a.decimal()), nil }

// UnmarshalText reads what [Parse] does. After an error, a is as it was.
func (a *Num) UnmarshalText(text []byte) error {
	number, err := Parse(string(text[:min(len(text), mostTextBytes+1)]))
	if err == nil {
		*a = number
	}
	return err
}

// MarshalJSON writes a number, with the digits of [Num.MarshalText].
func (a Num) MarshalJSON() ([]byte, error) { return a.MarshalText() }

// UnmarshalJSON reads a number, bare or in quotes. It leaves a as it is for null, and
// for {}, which is all that the first release wrote of a Num.
func (a *Num) UnmarshalJSON(text []byte) error {
	if len(text) > mostTextBytes {
		return a.UnmarshalText(text) // which refuses it
	}
	value := string(text)
	if value == "null" || strings.HasPrefix(value, "{") && strings.TrimSpace(value[1:]) == "}" {
		return nil
	}
	if strings.HasPrefix(value, `"`) {
		unquoted, err := strconv.Unquote(value)
		if err == nil {
			text = []byte(unquoted)
		}
	}
	return a.UnmarshalText(text)
}

// decimal returns the shortest that is nearer to a than to any other Num.
func (a Num) decimal() string {
	size := magnitude(a.raw)
	text := strconv.FormatUint(size/one, 10)
	if a.raw < 0 {
		text = "-" + text
	}
	fraction := size % one
	if fraction == 0 {
		return text
	}
	for scale := uint64(10); ; scale *= 10 {
		digits := unsignedProduct(fraction, scale).add(wide{low: one / 2}).dropFraction().low
		readBack := unsignedProduct(digits, one).add(wide{low: scale / 2}).over(scale)
		if readBack == fraction {
			return text + "." + strconv.FormatUint(scale+digits, 10)[1:] // adding the scale keeps leading zeros
		}
	}
}
