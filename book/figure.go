package book

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"
)

// tolerance is how far weighing may miss a target, as a part of it.
const tolerance = 1e-6

// Figure is an exact number as a designer writes it: 0.965, 96.5%, 1e-6, 1/3.5 or 1 in 200.
type Figure string

// decimalForm has a short exponent, as the number is kept in full.
var decimalForm = regexp.MustCompile(`^\+?(\d+\.?\d*|\.\d+)([eE][-+]?0*\d\d?)?$`)

// thousandsForm is how much of Europe writes 2000 or 2500, and how nobody writes 2 or 2.5.
var thousandsForm = regexp.MustCompile(`^\s*[1-9]\d{0,2}\.\d\d0\s*$`)

// Rat returns the figure's value, which is never negative.
func (f Figure) Rat() (*big.Rat, error) {
	const maxBytes = 80
	text, percent := strings.CutSuffix(strings.TrimSpace(string(f)), "%")
	over, under, fraction := strings.Cut(strings.Replace(text, " in ", "/", 1), "/")
	if !fraction {
		under = "1"
	}
	if thousandsForm.MatchString(under) {
		return nil, fmt.Errorf("in %q the point may be one between thousands: leave it out, or leave out the last 0", string(f))
	}
	var parts [2]big.Rat
	for i, part := range []string{over, under} {
		part = strings.ReplaceAll(strings.TrimSpace(part), "_", "")
		if len(f) > maxBytes || !decimalForm.MatchString(part) {
			return nil, fmt.Errorf("%.40q is not a figure such as 0.965, 96.5%% or 1/3.5, with no sign or comma", string(f))
		}
		parts[i].SetString(part)
	}
	if percent {
		parts[1].Mul(&parts[1], big.NewRat(100, 1))
	}
	if parts[1].Sign() == 0 {
		return nil, fmt.Errorf("%q divides by zero", string(f))
	}
	return parts[0].Quo(&parts[0], &parts[1]), nil
}

// UnmarshalText lets a settings file give a figure as a plain number too.
func (f *Figure) UnmarshalText(text []byte) error {
	*f = Figure(text)
	_, err := f.Rat()
	return err
}

// Range is the figures from Min to Max, both included. An empty end is open, so
// the zero Range holds nothing. In TOML it is one figure, or a table with either end or both.
type Range struct{ Min, Max Figure }

// Exactly returns the range of one figure.
func Exactly(figure Figure) Range { return Range{figure, figure} }

// UnmarshalText reads the range of one figure.
func (r *Range) UnmarshalText(text []byte) error {
	err := r.Min.UnmarshalText(text)
	r.Max = r.Min
	return err
}

// String returns the range in words, such as "8 to 12" or "at most 1/2000".
func (r Range) String() string {
	switch {
	case r.Min == r.Max:
		return string(r.Min)
	case r.Max == "":
		return "at least " + string(r.Min)
	case r.Min == "":
		return "at most " + string(r.Max)
	default:
		return string(r.Min + " to " + r.Max)
	}
}

// Holds reports whether a value meets the range, to one part in a million. None meets a range that cannot be read.
func (r Range) Holds(value float64) bool {
	ends, err := r.read()
	return err == nil && ends.floats().holds(value)
}

// exactRange has nil for an open end.
type exactRange struct{ least, most *big.Rat }

func (r Range) read() (ends exactRange, err error) {
	if r.Min != "" {
		if ends.least, err = r.Min.Rat(); err != nil {
			return ends, err
		}
	}
	if r.Max != "" {
		if ends.most, err = r.Max.Rat(); err != nil {
			return ends, err
		}
	}
	if ends.least != nil && ends.most != nil && ends.least.Cmp(ends.most) > 0 {
		return ends, fmt.Errorf("its min, %s, is above its max, %s", r.Min, r.Max)
	}
	return ends, nil
}

func (r Range) onlyZero() bool {
	ends, _ := r.read()
	return ends.floats().most == 0
}

// only returns the one figure in the range, or nil if there are more.
func (e exactRange) only() *big.Rat {
	if e.least == nil || e.most == nil || e.least.Cmp(e.most) != 0 {
		return nil
	}
	return e.least
}

func (e exactRange) floats() interval {
	ends := anything
	if e.least != nil {
		ends.least, _ = e.least.Float64()
	}
	if e.most != nil {
		ends.most, _ = e.most.Float64()
	}
	return ends
}

// interval is a range as the solver takes it. No figure is negative, so 0 is an open lower end.
type interval struct{ least, most float64 }

var anything = interval{0, math.Inf(1)}

func (i interval) holds(value float64) bool {
	return value >= i.least*(1-tolerance) && value <= i.most*(1+tolerance)
}
