package fix

import (
	"errors"
	"math"
	"strconv"
)

// MarshalJSON writes a decimal. Below 2²¹ in size, it reads back as the same Num.
//
//simvet:ignore it only prints
func (a Num) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, a.Float(), 'f', -1, 64), nil
}

// UnmarshalJSON reads a decimal as the nearest Num.
//
//simvet:ignore parsing, scaling by a power of two and rounding are the same on every processor
func (a *Num) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil // as package json has it
	}
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(math.Abs(value) < 1<<31) {
		return errors.New("fix: a Num is a plain number, from -2147483647 to 2147483647")
	}
	a.raw = int64(math.Round(value * one))
	return nil
}
